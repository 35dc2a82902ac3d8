"""A fair bracket, results that say what happened and can be undone, and their text."""

from hashlib import sha256

import pytest

from tests.support.tournament import gathering
from truco_server.tournaments.runner import LIVE_SECONDS, SERIES_PAUSE_SECONDS


async def on_paper(host, teams, **settings):
    """Nobody has a device."""
    evening = await gathering(host, people=0, start=False, **settings)
    for number in range(teams):
        await evening.order("add", names=[f"Name {number + 2}"])
    await evening.order("start")
    return evening


async def play_the_groups(evening):
    """The lower number always wins."""
    for each in (await evening.state())["fixtures"]:
        if each["group"]:
            await evening.enter_result(each, each["teams"].index(min(each["teams"])))


async def rounds_of(evening):
    viewer = evening.host.client("Tele")
    viewer.guided = True
    reply = await (await viewer.connect()).ok("tournament_watch", tournament=evening.code)
    return [each["es"] for each in reply["words"]["rounds"].values()]


@pytest.mark.parametrize(
    ("format", "teams", "rounds"),
    [
        ("groups", 20, "Octavos Cuartos Semifinal Final"),
        ("knockout", 33, "32avos Dieciseisavos Octavos Cuartos Semifinal Final"),
    ],
)
async def test_rounds_have_their_names(host, format, teams, rounds):
    assert await rounds_of(await on_paper(host, teams, format=format)) == rounds.split()


async def test_the_losers_of_the_semi_finals_play_for_third_place(host):
    evening = await gathering(host, people=3, third_place=True)
    assert len((await evening.state())["fixtures"]) == 2
    await evening.enter("Late")
    await evening.order("add", names=["Late"])
    assert await rounds_of(evening) == ["Semifinal", "Final", "Tercer puesto"]
    semis = await evening.open_fixtures()
    for each in semis:
        await evening.enter_result(each)
    final, third = await evening.open_fixtures()
    assert third["for_third"] and set(third["teams"]) == {each["teams"][1] for each in semis}
    await evening.enter_result(final)
    state = await evening.state()
    assert (state["phase"], state["podium"]) == ("playing", final["teams"])
    await evening.win(third, side=1)
    state = await evening.state()
    assert (state["phase"], state["podium"]) == ("finished", [*final["teams"], third["teams"][1]])


@pytest.mark.parametrize("withdraws_first", [False, True])
async def test_the_next_of_the_group_can_take_the_place_of_one_that_goes_home(
    host, withdraws_first
):
    evening = await on_paper(host, 4, format="groups")
    assert await evening.refusal("withdraw", team=1, send_next=True) == "no_such_team"
    await play_the_groups(evening)
    assert not await evening.listed("send_next", team=3)
    if withdraws_first:
        await evening.order("withdraw", team=1)
        assert (await evening.state())["champion"] == 2
    assert await evening.press("send_next", team=1) == "¿Pasa Name 4 en lugar de Name 2?"
    assert [each["teams"] for each in await evening.open_fixtures()] == [[3, 2]]
    await evening.press("reinstate", team=1)
    assert [each["teams"] for each in await evening.open_fixtures()] == [[1, 2]]


@pytest.mark.parametrize("score", [None, (30, 4)], ids=["walkover", "wrong row"])
async def test_a_cleared_result_gets_its_table_back_and_is_played(host, score):
    evening = await gathering(host)
    one, other = await evening.open_fixtures()
    assert await evening.refusal("clear", fixture=one["fixture"]) == "no_match"
    await evening.enter_result(one, score=score)
    await evening.win(other)
    await evening.seat(*await evening.open_fixtures())
    assert await evening.refusal("clear", by=evening.people["Name 2"], fixture=1) == "not_owner"
    assert await evening.refusal("clear", fixture=one["fixture"]) == "would_lose"
    assert "sale del cuadro" in await evening.press("clear", fixture=one["fixture"])
    await host.restart()
    await evening.reconnect()
    (again,) = await evening.open_fixtures()
    assert (again["teams"], again["winner"]) == (one["teams"], None)
    await evening.win(again, side=1)
    assert one["teams"][1] in (await evening.open_fixtures())[0]["teams"]


@pytest.mark.parametrize(
    ("best_of", "score", "reason"),
    [
        (1, [51, 10], "past_the_target"),
        (1, [15, 15], "past_the_target"),
        (3, [15, 10], "past_the_series"),
        (3, [2, 2], "past_the_series"),
        (3, [1, 0], "series_cut_short"),
    ],
)
async def test_a_score_that_cannot_be_is_refused(host, best_of, score, reason):
    evening = await on_paper(host, 2, target=15, best_of=best_of)
    fields = {"fixture": 1, "winner": (await evening.fixture(1))["teams"][0], "score": score}
    reply = await evening.organiser.send("tournament_result", tournament=evening.code, **fields)
    assert reply["reason"] == reason
    assert (await evening.fixture(1))["winner"] is None


@pytest.mark.parametrize(("best_of", "score"), [(1, [12, 10]), (3, [1, 0])])
async def test_one_that_stopped_short_is_asked_about_and_says_so(host, best_of, score):
    evening = await on_paper(host, 2, target=15, best_of=best_of)
    assert "quedó sin terminar" in await evening.press("result", {"score": score}, fixture=1)
    assert (await evening.fixture(1))["ending"] == "stopped"


async def test_each_ending_says_what_happened(host):
    evening = await gathering(host, people=8)
    conceded, walkover, withdrawal, both = await evening.open_fixtures()
    await evening.win(conceded)
    await evening.enter_result(walkover, score=None)
    for team in withdrawal["teams"][0], *both["teams"]:
        await evening.order("withdraw", team=team)
    endings = [each.get("ending") for each in (await evening.state())["fixtures"]]
    assert endings == [
        "conceded",
        "walkover",
        "withdrawal",
        "both_withdrew",
        None,
        "withdrawal",
        None,
    ]


async def test_withdrawing_from_a_league_says_that_it_strikes_what_was_played(host):
    evening = await on_paper(host, 4, format="league")
    played, other = await evening.open_fixtures()
    for each in played, other:
        await evening.enter_result(each)
    asked = await evening.press("withdraw_team", team=played["teams"][0])
    assert "lo que ya jugaron (1) deja de contar" in asked
    assert (await evening.fixture(played["fixture"]))["ending"] == "struck"
    assert "ending" not in await evening.fixture(other["fixture"])


async def test_the_organiser_keeps_the_sheet_of_people_with_no_device_and_confirms_it(host):
    host.guides = True
    evening = await on_paper(host, 2, target=15)
    olga, (fixture,) = evening.organiser, await evening.open_fixtures()
    await olga.ok("watch", table=fixture["table"])
    await olga.until(lambda: olga.table["phase"] == "playing")
    await olga.ok("mark", seen=olga.version, team=1, points=15)
    host.clock.advance(LIVE_SECONDS)
    words = (await evening.order("watch"))["words"]
    assert words["statuses"]["1"]["es"] == "Mesa 1 · Falta que Olga confirme"
    (confirm,) = (each for each in words["guide"]["actions"] if each["name"] == "confirm")
    await olga.ok(**confirm["command"])
    assert (await evening.state())["champion"] == fixture["teams"][1]
    assert (await olga.ok("history"))["matches"][0]["names"].count("Olga") == 0


async def test_a_sheet_in_a_series_waits_so_that_its_last_mark_can_be_taken_back(host):
    evening = await gathering(host, people=2, real_cards=True, best_of=3, target=15)
    ana, beto = await evening.seat(*await evening.open_fixtures())
    assert await ana.refused("start") == "match_running"
    await ana.ok("mark", seen=ana.version, team=0, points=15)
    host.clock.advance(10 * SERIES_PAUSE_SECONDS)
    await evening.state()
    await ana.ok("unmark", seen=ana.version)
    assert ana.table["series"] == [0, 0]
    for _ in range(2):
        await ana.ok("mark", seen=ana.version, team=1, points=15)
        reply = await beto.send("start")
        await ana.sync()
    assert reply["code"] == "not_owner" and ana.table["series"] == [0, 2]


async def test_a_cancellation_leaves_nobody_at_a_table(host):
    evening = await gathering(host)
    over, in_play = await evening.open_fixtures()
    people = [*await evening.win(over), *await evening.seat(in_play)]
    await people[-1].drop()
    await evening.order("cancel")
    for each in people[:-1]:
        await each.until(lambda each=each: each.received("left"))
        assert each.received("left")[0]["cause"] == "cancelled"
    assert "table" not in (await people[-1].connect()).greeting


async def test_others_are_told_that_it_has_opened_and_the_listing_has_their_call(host):
    host.guides = True
    (ana,) = await host.seated(2, people=1)
    evening = await gathering(host, people=2, pin="1234")
    await ana.sync()
    assert [e["tournament"]["organiser"] for e in ana.received("tournament_opened")] == ["Olga"]
    assert not evening.organiser.received("tournament_opened")
    comes, late = await evening.players_of(fixture := await evening.fixture(1))
    await comes.ok("join", table=fixture["table"])
    await evening.state()
    (listed,) = (await ana.ok("tables"))["tournaments"]
    assert listed["called"] == {sha256(late.token.encode()).hexdigest()[:12]: 1}


async def test_its_results_are_a_text_for_whoever_is_past_its_pin(host):
    evening = await on_paper(host, 3, format="groups", pin="1234")
    await play_the_groups(evening)
    await evening.enter_result(*await evening.open_fixtures(), side=1, score=None)
    text = (await evening.organiser.ok("results_text", tournament=evening.code))["text"]["es"]
    assert text.splitlines()[1:] == [
        *("", "🏆 Name 3", "🥈 Name 2"),
        *("", "Final", "Name 3 contra Name 2: Ganó sin jugar"),
        *("", "Grupo 1", "1. Name 2: ganó 2 de 2 (+40)"),
        *("2. Name 3: ganó 1 de 2 (+0)", "3. Name 4: ganó 0 de 2 (-40)"),
    ]
    stranger = await host.player("Zoe")
    assert await stranger.refused("results_text", tournament=evening.code) == "wrong_pin"


async def test_so_are_a_nights_for_whoever_may_see_its_matches(host):
    ana, *_ = await host.playing(players=4, pin="1234")
    await ana.ok("concede")
    text = (await ana.ok("results_text"))["text"]["en"]
    assert "Beto and Dani v Ana and Caro: 0-0 · Conceded" in text and "Dani: won 1 of 1" in text
    assert await (await host.player("Zoe")).refused("results_text") == "no_such_match"
