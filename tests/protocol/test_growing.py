"""A client ignores the types, fields and values that it doesn't know."""

import asyncio
import json
from random import Random

import pytest

from tests.support.deals import FOUR
from truco_protocol import actions
from truco_protocol.wire import parse_message


async def evening(host):
    """All that is sent to anyone, over matches with a bit of everything."""
    ana, beto, caro, dani = people = await host.playing(FOUR, clock=30, catch_signals=True)
    gala, table = await host.player("Gala"), ana.table["table"]
    await gala.ok("watch", table=table)
    for signal in actions.SIGNALS:
        await ana.ok("signal", signal=signal)
    for phrase in actions.PHRASES:
        await ana.ok("phrase", phrase=phrase, tanto=27 if phrase == "my_tanto" else None)
    await ana.ok("chat", text="hola", to="team")
    await beto.act("quiero")
    host.clock.advance(30)
    await ana.until(lambda: ana.version > 1)
    await dani.drop()
    await ana.until(lambda: not ana.table["seats"][3]["connected"])
    await ana.ok("stand_in", seat=3, level="hard")
    await caro.ok("leave")
    await beto.ok("concede")
    await ana.ok("remove", seat=3)
    await ana.ok("configure", players=6, flor=True, pin="1234")
    await gala.ok("join", table=table, seat=3, pin="1234")
    await gala.ok("join", table=table, seat=4, pin="1234")
    for seat in 3, 5:
        await ana.ok("add_bot", seat=seat, level="easy")
    await ana.ok("shuffle")
    await ana.ok("start")
    await gala.sync()
    await beto.sync()
    await asyncio.gather(*(each.play_to_the_end(Random(1)) for each in (ana, beto, gala)))
    for command in ({"type": "tables"}, {"type": "history"}, {"type": "replay", "match": 1}):
        await ana.ok(**command)
    return [message for each in (*people, gala) for message in each.messages]


def from_a_newer_server(value):
    """Every word of a list is one that this release has never heard of."""
    lists = {
        "action",
        "contest",
        "bot",
        "signal",
        "phrase",
        "reason",
        "kind",
        "phase",
        "code",
        "why",
    }
    if isinstance(value, dict):
        return {"novelty": 1} | {
            key: "brand_new" if key in lists and each else from_a_newer_server(each)
            for key, each in value.items()
        }
    return list(map(from_a_newer_server, value)) if isinstance(value, list) else value


async def test_unknown_words_cost_no_message_and_no_event(fast_host):
    for message in await evening(fast_host):
        read = parse_message(json.dumps(from_a_newer_server(message)))
        assert read.type == message["type"]
        assert len(getattr(read, "events", ())) == len(message.get("events", ()))


@pytest.mark.parametrize(
    ("settings", "buenas", "duels"),
    [
        ({"players": 6}, 15, True),
        ({"players": 6, "pica_pica": False}, 15, False),
        ({"players": 6, "target": 15}, 8, False),
        ({"players": 4}, 15, False),
    ],
)
async def test_a_table_says_what_follows_from_its_settings(host, settings, buenas, duels):
    (ana,) = await host.seated(people=1, **settings)
    assert (ana.table["buenas"], ana.table["pica_pica_applies"]) == (buenas, duels)
