"""What a table promises those who take turns at it. The random walk holds it to the same."""

import pytest

from tests.support.deals import FOUR, TWO
from tests.support.places import in_line, names
from tests.support.sheets import sheet, write
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.people.presence_keeper import RETURN_SECONDS
from truco_server.table.timer import RESULT_SECONDS


async def with_gala_next(host):
    """Beto and Dani have lost, and Gala has been told."""
    people = await host.playing(FOUR, winners_stay=True)
    (gala,) = await in_line(host, people[0], "Gala")
    await people[1].ok("concede")
    await gala.until(lambda: gala.table["next_up"] == ["Gala"])
    return *people, gala


@pytest.mark.parametrize("even", [False, True])
async def test_the_teams_are_drawn_with_whoever_plays_next(host, even):
    ana, *_ = await with_gala_next(host)
    await ana.ok("shuffle", even=even)
    await ana.ok("start")
    assert (sorted(names(ana)), ana.table["queue"]) == (["Ana", "Caro", "Dani", "Gala"], ["Beto"])


async def test_a_loser_in_a_winners_free_seat_is_still_a_loser(host):
    ana, beto, caro, _, _ = await with_gala_next(host)
    await in_line(host, ana, "Hugo", "Inés")
    await caro.ok("leave")
    await beto.ok("join", table=ana.table["table"], seat=2)
    await ana.ok("start")
    assert sorted(names(ana)) == ["Ana", "Gala", "Hugo", "Inés"]


async def test_no_newcomer_is_let_in_ahead_of_whoever_plays_next(host):
    ana, beto, _, dani = await host.playing(FOUR, winners_stay=True)
    await in_line(host, ana, "Gala", "Hugo")
    await beto.drop()
    zoe = await host.player("Zoe")
    await zoe.ok("claim", table=ana.table["table"], seat=1)
    await dani.ok("concede")
    refusal = await dani.send("answer_claim", seat=1, allow=True)
    assert refusal["reason"] == "due_to_the_line"
    assert (await zoe.send("claim", table=ana.table["table"], seat=3))["reason"] == refusal[
        "reason"
    ]


async def test_a_turn_is_not_lost_to_someone_who_was_away_when_it_came(host):
    ana, beto = await host.playing(TWO, winners_stay=True)
    gala, _hugo = await in_line(host, ana, "Gala", "Hugo")
    await gala.drop()
    await ana.until(lambda: ana.table["away"] == ["Gala"])
    await beto.ok("concede")
    await gala.connect()
    await ana.ok("start")
    assert (names(ana), ana.table["queue"]) == (["Ana", "Hugo"], ["Gala", "Beto"])


@pytest.mark.parametrize("returns", [True, False])
async def test_a_turn_waits_a_while_for_its_person_after_a_restart(host, returns):
    ana, *_, gala = await with_gala_next(host)
    hugo, ines = await in_line(host, ana, "Hugo", "Inés")
    await host.restart()
    for each in ines, hugo:
        await each.connect()
    assert hugo.table["next_up"] == ["Hugo"]
    if returns:
        await gala.connect()
    host.clock.advance(RETURN_SECONDS)
    await hugo.sync()
    assert sorted(hugo.table["next_up"]) == (["Gala", "Hugo"] if returns else ["Hugo", "Inés"])


@pytest.mark.parametrize("mishap", ["loses", "changes device", "leaves"])
async def test_an_accepted_offer_stands_whatever_becomes_of_its_giver(host, mishap):
    ana, beto = await host.playing(TWO, winners_stay=True)
    gala, hugo = await in_line(host, ana, "Gala", "Hugo")
    await beto.ok("offer_seat", name="Hugo")
    await hugo.ok("answer_offer", accept=True)
    if mishap == "loses":
        await beto.ok("concede")
        await ana.ok("start")
    elif mishap == "leaves":
        await beto.ok("leave")
    else:
        code = (await beto.ok("seat_code"))["code"]
        await (await host.player("Beto")).ok("claim", table=ana.table["table"], code=code)
        await ana.play("mazo")
        host.clock.advance(RESULT_SECONDS)
    await hugo.until(lambda: hugo.view["seat"] == 1)
    await gala.sync()
    assert not any("Gala" in each["table"]["next_up"] for each in gala.received("update"))


async def test_whoever_may_not_take_a_seat_is_not_told_of_it_and_blocks_nobody(host):
    ana, beto, caro, _ = await host.playing(FOUR)
    await beto.ok("stand_up")
    await (await host.player("Zoe")).ok("claim", table=ana.table["table"], seat=1)
    await ana.ok("answer_claim", seat=1, allow=True)
    await beto.ok("queue")
    (gala,) = await in_line(host, ana, "Gala")
    await caro.ok("leave")
    await gala.until(lambda: gala.table["next_up"] == ["Gala"])
    await gala.ok("join", table=ana.table["table"])
    assert (names(gala), gala.table["queue"]) == (["Ana", "Zoe", "Gala", "Dani"], ["Beto"])


@pytest.mark.parametrize("is_over", [True, False])
async def test_the_line_keeps_the_table_when_its_players_leave(host, is_over):
    ana, beto = await host.playing(TWO)
    gala, *_ = await in_line(host, ana, "Gala", "Hugo", "Inés")
    if is_over:
        await beto.ok("concede")
    for each in ana, beto:
        await each.ok("leave")
    await gala.ok("start")
    assert (sorted(names(gala)), gala.table["queue"]) == (["Gala", "Hugo"], ["Inés"])
    assert len((await gala.ok("history"))["matches"]) == is_over


async def test_whoever_is_next_starts_for_an_owner_who_has_walked_off(host):
    ana, beto = await host.playing(TWO, winners_stay=True)
    (gala,) = await in_line(host, ana, "Gala")
    await ana.ok("concede")
    host.clock.advance(IDLE_SECONDS - 1)
    await beto.ok("chat", text="¿y?")
    host.clock.advance(1)
    assert await gala.refused("take_controls") == "owner_active"
    host.clock.advance(IDLE_SECONDS)
    await gala.ok("take_controls")
    assert (names(gala), gala.table["next_up"]) == (["Ana", "Beto"], ["Gala"])
    await gala.ok("start")
    assert names(gala) == ["Gala", "Beto"]


async def test_a_sheet_goes_on_a_minute_after_its_keepers_phone_dies(host):
    (ana,) = await sheet(host, guests=["Beto"])
    caro = await host.player("Caro")
    await caro.ok("watch", table=ana.table["table"])
    await ana.drop()
    await caro.until(lambda: not caro.table["seats"][0]["connected"])
    host.clock.advance(IDLE_SECONDS)
    await caro.ok("take_controls")
    await write(caro, (0, 2))
    assert (names(caro), caro.view["score"]) == (["Ana", "Beto"], [2, 0])


@pytest.mark.parametrize("way", ["watch", "join", "code"])
async def test_a_place_in_line_follows_its_person_to_a_new_phone(host, way):
    ana, *_, gala = await with_gala_next(host)
    await in_line(host, ana, "Hugo", "Inés")
    phone, table = await host.player("gala"), ana.table["table"]
    assert await phone.refused("watch", table=table) == "name_taken"
    if way == "code":
        await phone.ok("claim", table=table, code=(await gala.ok("seat_code"))["code"])
        assert phone.table["next_up"] == ["Gala", "Hugo"]
    else:
        await gala.drop()
        await ana.until(lambda: ana.table["away"] == ["Gala"])
        await phone.ok(way, table=table)
    assert (phone.update["watcher"], phone.table["queue"]) == ("Gala", ["Gala", "Hugo", "Inés"])
    await gala.connect()
    assert "table" not in gala.greeting


@pytest.mark.parametrize("is_over", [True, False])
async def test_a_freed_player_takes_the_seat_back_ahead_of_the_line(host, is_over):
    ana, beto = await host.playing(TWO)
    await in_line(host, ana, "Gala")
    if is_over:
        await ana.ok("concede")
    await ana.ok("remove", seat=1)
    await beto.ok("join", table=ana.table["table"])
    assert (names(beto), beto.table["queue"]) == (["Ana", "Beto"], ["Gala"])
    assert beto.view["cards"] == ([] if is_over else ["12c", "5c", "4e"])


async def test_the_head_of_the_line_is_offered_the_seat_of_whoever_leaves(host):
    ana, beto = await host.playing(TWO)
    gala, hugo = await in_line(host, ana, "Gala", "Hugo")
    await beto.ok("leave")
    assert await hugo.refused("join", table=ana.table["table"]) == "table_full"
    assert hugo.table["next_up"] == ["Gala"]
    await gala.ok("join", table=ana.table["table"])
    assert (names(gala), gala.view["cards"]) == (["Ana", "Gala"], [])


async def test_no_series_begins_with_a_bot_while_a_person_waits(host):
    (ana,) = await host.seated(2, people=1, best_of=3)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    await in_line(host, ana, "Gala")
    for _ in range(2):
        assert names(ana)[1] == "Bot Tito"
        await ana.ok("concede")
        await ana.ok("start")
    assert names(ana) == ["Ana", "Gala"]
