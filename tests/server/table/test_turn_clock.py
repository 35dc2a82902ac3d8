"""The turn clock never bets for anyone, and never runs out on someone who had no chance."""

import pytest

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.host import play, settle
from tests.support.positions import MODES, position, random_match
from truco_server.model.games.default_move import default_move
from truco_server.model.games.views import view_of
from truco_server.rules.legality import awaited
from truco_server.rules.stakes import lacking
from truco_server.table.timer import RETRY_SECONDS

FLORES = "7o 6o 4o / 12c 5c 1c"


@pytest.mark.parametrize(
    ("cards", "moves", "settings", "made"),
    [
        (TWO, "", "", "6o"),
        (FLORES, "", "flor yes", "flor"),
        (TWO, "0 envido", "", "no_quiero"),
        (TWO, "0 truco", "", "no_quiero"),
        (TWO, "0 truco", "score 29 0", "quiero"),
        (TWO, "0 envido, 1 envido", "score 0 28", "quiero"),
        (FLORES, "0 flor", "flor yes", "achico"),
        (FLORES, "0 flor", "flor yes, score 26 0", "contraflor"),
    ],
)
def test_the_move_that_is_made(cards, moves, settings, made):
    match = position(cards, moves, settings).match
    offer = default_move(view_of(match, awaited(match.hand)), match.rules)
    assert (offer.card or offer.action) == made


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_it_has_a_move_anywhere_and_takes_a_bet_only_to_save_the_match(rules):
    for *_, match, _ in (step for seed in range(5) for step in random_match(rules, seed)):
        if match.live_hand:
            view = view_of(match, awaited(match.hand))
            offer = default_move(view, rules)
            assert offer in view.offers and offer.action != "mazo"
            if offer.stakes:
                given = min(each.points for each in view.offers if each.points)
                assert given >= lacking(match, match.hand.side_against(view.seat))


async def test_when_the_turn_clock_runs_out_the_table_makes_that_one_move(fast_host):
    ana, beto = people = await fast_host.playing(TWO, clock=20)
    await play(people, "0 envido")
    assert beto.update["clock"] == 20  # The pace never scales it.
    fast_host.clock.advance(19)
    await beto.connect()
    assert beto.update["clock"] == 1
    version = beto.version
    fast_host.clock.advance(1)
    await ana.until(lambda: ana.version > version)
    timed_out, said = ana.update["events"][:2]
    assert (timed_out["kind"], timed_out["name"], said["seat"]) == ("timed_out", "Beto", 1)
    await settle(ana)
    assert (ana.version, ana.update["clock"]) == (version + 1, 20)


async def test_time_stands_still_while_nobody_is_there(fast_host):
    ana, beto = await fast_host.playing(TWO, clock=20)
    table = fast_host.lobby.tables[ana.table["table"]]
    await ana.drop()
    await beto.drop()
    await eventually(lambda: not table.attendance.connected())
    fast_host.clock.advance(600)
    await ana.connect()
    await settle(ana)
    assert (ana.version, ana.update["clock"]) == (1, 20)


async def test_a_timeout_shows_until_he_moves_himself_even_after_a_restart(host):
    ana, beto = people = await host.playing(TWO, clock=20)
    host.clock.advance(20)
    await beto.until(lambda: beto.version == 2)
    assert (beto.table["timed_out"], beto.view["played"]) == ([0], [["6o"], []])
    await host.restart()
    await beto.connect()
    assert (await ana.connect()).table["timed_out"] == [0]
    await play(people, "1 play 4e, 0 play 1e")
    assert beto.table["timed_out"] == []


async def test_it_does_not_run_for_a_freed_seat(host):
    ana, beto = people = await host.playing(TWO, clock=20)
    await play(people, "0 truco")
    host.clock.advance(15)
    await ana.ok("remove", seat=1)
    host.clock.advance(600)
    await settle(ana)
    assert (ana.version, ana.update["clock"]) == (2, None)
    await beto.ok("join", table=ana.table["table"])
    assert beto.update["clock"] == 20


@pytest.mark.parametrize(
    ("mishap", "seconds"), [("freeze", 5.5), ("freeze", 60), ("sleep_the_laptop", 60)]
)
async def test_it_starts_afresh_after_the_host_was_frozen(host, mishap, seconds):
    ana, beto = await host.playing(TWO, clock=20)
    host.clock.advance(15)
    updates = len(beto.received("update"))
    getattr(host.clock, mishap)(seconds)
    host.clock.advance(5)
    await settle(beto)
    assert [each["clock"] for each in beto.received("update")[updates:]] == [20]
    await ana.play("play 1e", seen=1)


@pytest.mark.parametrize("tries_in_time", [True, False])
async def test_it_stops_while_the_disk_is_full_and_then_starts_afresh(host, tries_in_time):
    ana, beto = await host.playing(TWO, clock=20)
    db = host.lobby.services.journal._db
    db.execute("PRAGMA query_only = ON")
    if tries_in_time:
        assert (await ana.act("play 1e"))["code"] == "storage"
    for _ in range(15):
        host.clock.advance(RETRY_SECONDS)
        await settle(beto)
    assert beto.update["clock"] is None
    assert [each["kind"] for each in beto.events("notice")].count("storage") == 1

    db.execute("PRAGMA query_only = OFF")
    host.clock.advance(RETRY_SECONDS)
    await beto.until(lambda: beto.update["clock"] == 20)
    await ana.play("play 1e", seen=1)
