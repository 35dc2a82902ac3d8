"""A command that sat on a dead link does nothing to a later match."""

import pytest

from tests.support.deals import FOUR
from tests.support.host import play
from truco_server.table.timer import RESULT_SECONDS


@pytest.mark.parametrize(
    "command",
    [
        {"type": "concede"},
        {"type": "leave"},
        {"type": "remove", "seat": 1},
        {"type": "signal", "signal": "wink"},
        {"type": "phrase", "phrase": "call_truco"},
    ],
    ids=lambda command: command["type"],
)
async def test_it_is_refused_in_the_next_match(host, command):
    ana, beto, *_ = await host.playing(FOUR)
    await beto.ok("concede", match=1)
    await ana.ok("start", match=1)
    update = ana.update
    assert await ana.refused(**command, match=1) == "stale"
    assert ana.update is update
    await ana.ok(**command, match=2)


@pytest.mark.parametrize("command", ["start", "shuffle", "configure", "leave"])
async def test_what_was_meant_for_the_lobby_is_refused_after_a_match(host, command):
    ana, beto = await host.seated(2)
    await ana.ok("start", match=0)
    await beto.ok("concede")
    assert await ana.refused(command, match=0) == "stale"


async def test_a_sena_is_not_given_for_the_next_cards(host):
    ana, *_ = people = await host.playing(FOUR)
    await play(people, "0 mazo")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)
    assert await ana.refused("signal", signal="wink", match=1, deal=1) == "stale"
    await ana.ok("signal", signal="wink", match=1, deal=2)
