"""The pause between hands, and bots' pauses."""

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.host import play, settle
from truco_server.table.bot_seat import NEW_HAND_SECONDS, PAUSE_SECONDS, THINKING_SECONDS
from truco_server.table.pacer import RESULT_SECONDS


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
