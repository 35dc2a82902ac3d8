"""The pause between hands, and bots' pauses."""

from random import Random
from typing import get_args

import pytest

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.host import play, settle
from truco_protocol.events import QUIPS, VERSES, Occasion
from truco_server.model.games.pauses import PAYING_SECONDS, TANTO_SECONDS
from truco_server.table.bots.seat import NEW_HAND_SECONDS, PAUSE_SECONDS, THINKING_SECONDS
from truco_server.table.timer import RESULT_SECONDS
from truco_texts.phrasebook import catalogue


async def test_a_result_stays_up_for_its_pause_scaled_by_the_pace(new_host):
    host = await new_host(pace=2)
    ana, _ = people = await host.playing(TWO)
    await play(people, "0 envido, 1 quiero, 0 play 1e, 1 mazo")
    host.clock.advance(2 * RESULT_SECONDS - 0.5)
    await settle(ana)
    assert (ana.view["deal"], ana.view["played"]) == (1, [["1e"], []])
    assert ana.view["hands"][0]["shown"][0]["cards"] == ["7o", "6o", "1e"]
    host.clock.advance(0.5)
    await ana.until(lambda: ana.view["deal"] == 2)
    assert (ana.view["mano"], ana.view["played"]) == (1, [[], []])


async def test_a_bot_pauses_before_it_moves(host):
    host.dealer.mano = 1
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    host.clock.advance(NEW_HAND_SECONDS + PAUSE_SECONDS[0] - THINKING_SECONDS - 0.01)
    await settle(ana)
    assert ana.version == 1
    await eventually(lambda: host.clock.advance(0.5) or ana.version == 2)


async def test_nobody_says_son_buenas_while_a_partner_has_yet_to_speak(host):
    ana, *_ = people = await host.playing("7o 12o 4b / 4c 2e 1b / 4o 5c 2b / 7e 1e 11b")
    await play(people, "0 play 4b, 1 play 4c, 2 envido, 3 quiero")
    spoken = [(each["tanto"], each["passes"]) for each in ana.events("spoke")]
    assert spoken == [(27, False), (None, True), (None, True), (28, False)]


async def test_tantos_are_spaced_out_and_the_turn_clock_waits_for_them(new_host):
    host = await new_host(pace=2)
    ana, *_ = people = await host.playing("7o 6o 4b / 7c 2c 1b / 4o 5c 2e / 12b 11b 4e", clock=15)
    await play(people, "0 play 4b, 1 play 7c, 2 envido, 3 quiero")
    spoken = [(each["tanto"], each["passes"]) for each in ana.events("spoke")]
    assert spoken == [(33, False), (None, True), (None, True), (None, False)]
    pauses = ana.update["pauses"]
    assert pauses == [0, *[2 * TANTO_SECONDS] * 4, 2 * PAYING_SECONDS]
    assert ana.update["clock"] == pytest.approx(15 + sum(pauses))
    await people[2].play("play 2e")  # A player who is ready need not wait.
    await ana.connect()
    assert ana.update["recap"] and "pauses" not in ana.update


async def test_a_bot_waits_until_the_tantos_have_been_told(host):
    host.dealer.stack("7o 6o 4b / 7c 6c 1b")
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    await ana.play("play 4b")
    await eventually(lambda: host.clock.advance(0.1) or ana.view["call"])
    await ana.play("quiero")
    version, accepted, pauses = ana.version, host.clock.now(), ana.update["pauses"]
    await eventually(lambda: host.clock.advance(0.1) or ana.version > version)
    assert host.clock.now() - accepted >= sum(pauses) + PAUSE_SECONDS[0]


async def test_bots_chatter_now_and_then_with_lines_that_the_clients_have(fast_host):
    (ana,) = await fast_host.seated(4, people=1)
    for seat in 1, 2, 3:
        await ana.ok("add_bot", seat=seat)
    await ana.ok("start")
    await ana.play_to_the_end(Random(2))
    assert 0 < len(ana.events("quipped")) < len(ana.events("scored")) / 2
    lines = {f"quip.{each}.{line}" for each in get_args(Occasion) for line in range(QUIPS)}
    assert lines | {f"verse.{each}" for each in range(VERSES)} <= set(catalogue())
