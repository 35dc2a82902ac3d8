"""From opening a tournament to its draw."""

import pytest

from tests.support.host import sync
from tests.support.tournament import gathering
from truco_server.runtime.limits import Limits


def teams(state):
    return [each["names"] for each in state["teams"]]


async def test_people_come_together_or_alone_and_the_left_over_get_a_bot(host):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.enter("Ana", "Caro", "Dani")
    await evening.enter("Beto", partner="ana")
    await evening.order("add", names=["Eli"])
    await evening.order("add", names=["Fede", "Gabi"])
    assert (await evening.state())["left_over"] == ["Eli"]
    assert await evening.refusal("start") == "left_over"
    await evening.order("add", names=[], bot="easy")
    await evening.order("start")
    state = await evening.state()
    assert teams(state)[:2] == [["Ana", "Beto"], ["Fede", "Gabi"]]
    assert sorted(teams(state)[2] + teams(state)[3]) == ["Bot 1", "Caro", "Dani", "Eli"]
    await evening.people["Ana"].sync()
    told = evening.people["Ana"].received("tournament")[-1]
    assert told["you"] == {"name": "Ana", "team": 1, "is_organiser": False, "is_spare": False}
    assert told["state"]["fixtures"] == state["fixtures"]


async def test_a_second_tap_or_a_second_ana_signs_nobody_up_again(host):
    evening = await gathering(host, 0, start=False)
    await evening.enter("Ana")
    await evening.people["Ana"].ok("tournament_enter", tournament=evening.code.lower())
    assert await evening.refusal("enter", by=await host.player("ANA")) == "name_taken"
    assert await evening.refusal("enter", by=await host.player("Olga")) == "name_taken"
    assert await evening.refusal("start") == "too_few_teams"
    assert teams(await evening.state()) == [["Ana"]]


@pytest.mark.parametrize("has_a_device", [False, True])
async def test_someone_who_is_in_it_brings_a_phone_only_if_the_organiser_agrees(host, has_a_device):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.enter(*["Juan"] * has_a_device)
    await evening.order("add", names=["Pedro", "Juan"])
    before, juan = await evening.state(), await host.player("JUAN")
    enter = {"type": "tournament_enter", "tournament": evening.code}
    refusal = await juan.send(**enter)
    assert (refusal["code"], refusal["names"]) == ("name_taken", ["Juan", "Pedro"])
    for answer in "his own removal", "a no", "a yes":
        await juan.ok(**enter, is_me=True)
        assert juan.received("tournament")[-1]["you"]["is_spare"]
        swap = {"tournament": evening.code, "name": "Juan", "by": "JUAN"}
        assert await juan.refused("tournament_replace", **swap) == "not_owner"
        if answer == "a yes":
            break
        sender = juan if answer == "his own removal" else evening.organiser
        await sender.ok(
            "tournament_remove", tournament=evening.code, name="Juan", spare=sender is not juan
        )
        assert await evening.state() == before
    await evening.organiser.ok("tournament_replace", **swap)
    (team,) = (await evening.state())["teams"]
    assert (team["names"], team["no_device"]) == (["Pedro", "JUAN"], ["Pedro"])
    assert (await juan.ok("tournament_watch", tournament=evening.code))["you"]["team"] == team[
        "team"
    ]


async def test_the_organiser_plays_from_a_second_device(host):
    evening = await gathering(host, 0, start=False)
    await evening.enter("Olga", is_me=True)
    await evening.order("replace", name="Olga", by="Olga")
    assert teams(await evening.state()) == [["Olga"]]
    assert await evening.refusal("cancel", by=evening.people["Olga"]) == "not_owner"


async def test_names_that_only_look_alike_are_two_people_unless_one_is_forged(host):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.order("add", names=["Lara", "Peña"])
    await evening.enter("Iara")
    await evening.order("add", names=["Iara", "Pena"])
    assert teams(await evening.state()) == [["Lara", "Peña"], ["Iara", "Pena"]]
    refusal = await (await host.player("1ara")).send("tournament_enter", tournament=evening.code)
    assert refusal["code"] == "name_taken" and "names" not in refusal


async def test_the_controls_go_to_whoever_signed_up_and_never_to_one_of_two_namesakes(host):
    evening = await gathering(host, 0, start=False)
    watchers = [await host.player(name) for name in ("Ana", "Beto", "Beto")]
    for each in watchers:
        await each.ok("tournament_watch", tournament=evening.code)
    await evening.enter("Ana")
    assert await evening.refusal("hand_controls", name="Beto") == "name_taken"
    await evening.order("hand_controls", name="Ana")
    assert await evening.refusal("cancel", by=watchers[0]) == "not_owner"
    await evening.people["Ana"].ok("tournament_cancel", tournament=evening.code)


async def test_you_can_take_off_only_your_own_name(host):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.enter("Ana")
    await evening.enter("Beto", partner="Ana")
    assert await evening.refusal("remove", by=evening.people["Ana"], name="Beto") == "not_owner"
    await evening.people["Ana"].ok("tournament_remove", tournament=evening.code, name="Ana")
    state = await evening.state()
    assert (state["teams"], state["unpaired"]) == ([], [["Beto"]])


async def test_seeding_gives_the_bye_to_the_best(host):
    people = await host.seated(2)
    for _ in range(5):
        await people[0].ok("start")
        await people[0].ok("concede")
    for _ in range(4):
        evening = await gathering(host, 0, start=False, seeded=True)
        for name in "Ana", "Caro", "Beto":
            await evening.order("add", names=[name])
        await evening.order("start")
        assert [each["teams"] for each in (await evening.state())["fixtures"]] == [
            [2, 1],
            [3, None],
        ]


async def test_the_limits_refuse_at_once(new_host):
    evening = await gathering(await new_host(limits=Limits(tournaments=1)), 0, False, "league")
    for number in range(32):
        await evening.order("add", names=[f"Name {number}"])
    assert await evening.refusal("add", names=["One more"]) == "tournament_full"
    another = {"type": "tournament_create", "format": "league", "players": 2}
    assert await evening.organiser.refused(**another) == "server_full"
    await evening.order("cancel")
    assert await evening.refusal("watch") == "no_such_tournament"
    await evening.organiser.ok(**another)


async def test_a_pin_keeps_its_people_its_tables_and_its_past_from_strangers(host):
    evening, stranger = await gathering(host, 2, pin="1234"), await host.player("Zoe")
    (fixture,) = await evening.open_fixtures()
    for what in "watch", "enter":
        assert await evening.refusal(what, by=stranger) == "wrong_pin"
    for what in "watch", "join":
        assert await stranger.refused(what, table=fixture["table"]) == "wrong_pin"
    assert (await stranger.ok("tables"))["tournaments"][0]["locked"]
    (match,) = (await evening.finish())["fixtures"][0]["matches"]
    history = await stranger.ok("history")
    assert history["matches"] == history["past_tournaments"] == []
    assert await stranger.refused("replay", match=match) == "no_such_match"
    assert await stranger.refused("person", name="Name 2") == "no_such_person"
    assert "Name" not in str(stranger.messages)
    await stranger.ok("tournament_watch", tournament=evening.code, pin="1234")
    await stranger.ok("replay", match=match)


async def test_a_name_that_is_listed_twice_breaks_up_no_team(host):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.enter("Caro", "Dani")
    for names in ["Ana", "Beto"], ["Eli"], ["Caro", "Dani"], ["Dani", "Caro"]:
        await evening.order("add", names=names)
    for names in ["Ana", "Fede"], ["ana"], ["Eli"], ["Caro", "Eli"]:
        assert await evening.refusal("add", names=names) == "name_taken"
    state = await evening.state()
    assert (teams(state), state["teams"][1]["team"]) == ([["Ana", "Beto"], ["Caro", "Dani"]], 2)


async def test_a_crowd_is_told_a_little_at_a_time_and_all_end_with_the_latest(host):
    evening = await gathering(host, 30)
    await evening.state()
    host.clock.advance(1)
    await evening.order("withdraw", team=1)
    assert evening.organiser.received("tournament")[-1]["state"]["teams"][0]["withdrawn"]

    async def told():
        await sync(evening.people.values())
        states = (each.received("tournament")[-1]["state"] for each in evening.people.values())
        return sum(each["teams"][0]["withdrawn"] for each in states)

    assert 0 < await told() < 30
    host.clock.advance(1)
    assert await told() == 30
