"""Each crossing in both orders: two commands made on the same version."""

import asyncio

import pytest

from tests.support.client import move_fields
from tests.support.deals import FOUR, TWO
from tests.support.host import play, sync
from truco_server.table.timer import RESULT_SECONDS

TO_THE_PIE = "0 play 4o, 1 play 7c"
ENVIDO_BY_2 = {"action": "envido", "seat": 2}


async def cross(people, moves):
    """Sends moves one after another, all made on the present version. Returns their fates."""
    await sync(people)
    seen, fates = people[0].version, []
    for line in moves.split(","):
        seat, move = line.split(maxsplit=1)
        reply = await people[int(seat)].act(move, seen)
        fates.append(reply.get("code", "ok"))
    await sync(people)
    return " ".join(fates)


@pytest.mark.parametrize(
    ("cards", "before", "moves", "fates", "call"),
    [
        (FOUR, TO_THE_PIE, "2 envido, 1 truco", "ok ok", "2 envido"),
        (FOUR, TO_THE_PIE, "1 truco, 2 envido", "ok ok", "2 envido"),
        (FOUR, TO_THE_PIE, "0 truco, 2 envido", "ok ok", "2 envido"),
        (TWO, "", "1 truco, 0 envido", "ok ok", "0 envido"),
        (TWO, "", "0 envido, 1 truco", "ok ok", "0 envido"),
        (FOUR, f"{TO_THE_PIE}, 1 truco", "0 quiero, 2 envido", "ok stale", None),
        (FOUR, f"{TO_THE_PIE}, 1 truco", "2 envido, 0 quiero", "ok stale", "2 envido"),
        (TWO, "", "0 play 1e, 0 play 7o", "ok stale", None),
        (TWO, "0 play 1e, 1 play 4e, 0 play 6o", "1 play 12c, 1 play 5c", "ok stale", None),
        (TWO, "", "0 play 1e, 1 truco", "ok ok", "1 truco"),
        (TWO, "", "1 truco, 0 play 1e", "ok stale", "1 truco"),
        (TWO, "0 play 1e, 1 play 4e, 0 play 7o", "1 play 5c, 0 truco", "ok stale", None),
        (TWO, "", "0 truco, 1 truco", "ok stale", "0 truco"),
        (TWO, "", "1 truco, 0 truco", "ok stale", "1 truco"),
        (FOUR, f"{TO_THE_PIE}, 0 truco", "1 envido, 2 envido", "ok stale", "1 envido"),
        (FOUR, f"{TO_THE_PIE}, 0 truco", "1 envido, 2 real_envido", "ok stale", "1 envido"),
        (FOUR, f"{TO_THE_PIE}, 0 truco", "2 envido, 1 envido", "ok stale", "2 envido"),
        (TWO, "0 envido", "0 truco, 1 quiero", "ok ok", "0 truco"),
        (TWO, "0 envido", "1 quiero, 0 truco", "ok ok", "0 truco"),
        (TWO, "0 envido", "0 truco, 1 real_envido", "ok ok", "1 real_envido"),
        (TWO, "0 envido, 0 truco", "1 quiero, 1 quiero", "ok stale", "0 truco"),
        (TWO, "0 envido, 0 truco", "1 quiero, 1 mazo", "ok stale", "0 truco"),
        (TWO, "", "1 truco, 0 mazo", "ok stale", "1 truco"),
        (TWO, "0 envido", "0 truco, 1 mazo", "ok ok", None),
        (TWO, "0 truco, 1 quiero", "0 play 1e, 1 retruco", "ok ok", "1 retruco"),
    ],
)
async def test_crossing(host, cards, before, moves, fates, call):
    people = await host.playing(cards)
    if before:
        await play(people, before)
    version = people[0].version
    assert await cross(people, moves) == fates
    for each in people:
        asked = each.view["call"]
        assert (asked and f"{asked['seat']} {asked['action']}") == call
        assert each.version == version + fates.count("ok")


async def test_simultaneous_envido_and_truco_both_stand_and_the_envido_is_first(host):
    people = await host.playing(FOUR)
    await play(people, TO_THE_PIE)
    seen = people[0].version
    await asyncio.gather(people[1].play("truco", seen), people[2].play("envido", seen))
    await sync(people)
    assert people[0].view["call"] == ENVIDO_BY_2
    assert people[0].view["waiting_truco"] == {"action": "truco", "seat": 1}
    await play(people, "3 quiero")
    assert (people[0].view["score"], people[0].view["awaited"]) == ([2, 0], 0)


@pytest.mark.parametrize("moves", ["0 envido, 1 truco", "1 truco, 0 envido"])
async def test_a_flor_annuls_a_crossed_envido_either_way(host, moves):
    people = await host.playing("7o 6o 1e / 12c 5c 4c", flor=True)
    await cross(people, moves)
    assert people[0].view["score"] == [0, 3]
    assert people[0].view["call"] == {"action": "truco", "seat": 1}


async def test_a_card_refused_for_a_truco_is_seen_by_nobody(host):
    people = await host.playing(TWO)
    await cross(people, "1 truco, 0 play 1e")
    assert "'1e'" not in str(people[1].messages)


async def test_a_move_that_was_off_offer_in_between_is_stale(host):
    ana, _ = people = await host.playing(TWO)
    seen = ana.version
    await play(people, "1 truco, 0 quiero")
    assert (await ana.act("play 1e", seen))["code"] == "stale"


async def test_a_truco_never_carries_over_to_the_next_hand(host):
    ana, _ = people = await host.playing(TWO, TWO)
    seen = ana.version
    await play(people, "0 mazo")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)
    assert (await ana.act("truco", seen))["code"] == "stale"


async def test_a_current_or_future_seen_makes_a_bad_move_illegal(host):
    ana, beto = await host.playing(TWO)
    refusal = await beto.act("play 5c")
    assert (refusal["code"], refusal["reason"]) == ("illegal", "not_your_turn")
    assert (await ana.act("play 1e", ana.version + 1))["code"] == "illegal"


async def test_commands_sent_in_one_go_keep_their_order_and_update_comes_before_ok(host):
    ana, _ = await host.playing(TWO)
    ana.messages.clear()
    moves = ["play 1e", "play 7o", "truco"]
    ids = [await ana.post("act", seen=ana.version, **move_fields(move)) for move in moves]
    await ana.reply(ids[-1])
    assert [each["type"] for each in ana.messages] == ["update", "ok", "error", "update", "ok"]
