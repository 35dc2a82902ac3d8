"""A knockout of 64 pairs with a big screen, against the same matches at ordinary tables."""

import asyncio
import tempfile
import time
from collections import deque
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles

from pydantic_core import from_json

from tests.benchmarks.rounds import alternate, ratio
from tests.support.client import Client, modest_choice, move_fields
from tests.support.process import ServerProcess

SETTINGS = {"players": 4, "target": 15}
SECONDS_A_MOVE = 0.1


class Phone(Client):
    """It keeps a tournament's news unread, since parsing it 128 times would slow the load."""

    def __init__(self, port, name):
        super().__init__(port, name)
        self.messages = deque(maxlen=4)
        self.updated_at, self.news = 0, []

    async def _read(self, socket):
        while True:
            frame = await socket.recv(decode=False)
            if frame.startswith(b'{"type":"tournament'):
                self.news.append(frame)
            else:
                self._take(message := from_json(frame))
                if message["type"] == "update":
                    self.updated_at = time.perf_counter()
            self._arrived.set()


async def play(phones, rng, latencies):
    def in_step():
        return len({each.version for each in phones}) == 1 and phones[0].view

    first = phones[0]
    while True:
        await asyncio.sleep(rng.expovariate(1 / SECONDS_A_MOVE))
        if not in_step() or first.view["awaited"] is None:
            if in_step() and first.view["winner"] is not None:
                return first.view["winner"]
            continue
        seat, version = first.view["awaited"], first.version
        mover, rival, sent = phones[seat], phones[(seat + 1) % 4], time.perf_counter()
        move = move_fields(modest_choice(mover.offers, rng))
        command = await mover.post("act", seen=version, **move)
        await rival.until(lambda rival=rival, version=version: rival.version > version)
        latencies.append(1000 * (rival.updated_at - sent))
        await mover.reply(command)


async def knockout(server, pairs, is_a_tournament):
    """Returns the moves' latencies, the phones and the big screen."""
    people = [await Phone(server.port, f"Name {n}").connect() for n in range(2 * pairs + 1)]
    screen, latencies, rng = people.pop(), [], Random(pairs)
    teams = [people[at : at + 2] for at in range(0, len(people), 2)]

    async def at_a_table(one, other, fixture):
        phones = [each for facing in zip(one, other, strict=True) for each in facing]
        if is_a_tournament:
            while not (table := tables(phones[0]).get(fixture)):
                told = len(phones[0].news)
                await phones[0].until(lambda told=told: len(phones[0].news) > told)
        else:
            for each in phones:
                await each.send("leave")
            table = (await phones[0].ok("create", **SETTINGS))["table"]
        for each in phones:
            await each.ok("join", table=table)
        if not is_a_tournament:
            await phones[0].ok("start")
        return (one, other)[await play(phones, rng, latencies)]

    def tables(phone):
        state = next(e for e in reversed(phone.news) if e.startswith(b'{"type":"tournament",'))
        return {e["fixture"]: e["table"] for e in from_json(state)["state"]["fixtures"]}

    code = (await screen.ok("tournament_create", format="knockout", **SETTINGS))["tournament"]
    for one, other in teams:
        await one.ok("tournament_enter", tournament=code)
        await other.ok("tournament_enter", tournament=code, partner=one.name)
    await screen.ok("tournament_start", tournament=code)
    fixtures = (await screen.ok("tournament_watch", tournament=code))["state"]["fixtures"]
    if not is_a_tournament:
        await screen.ok("tournament_cancel", tournament=code)

    async def winner_of(number):
        fixture = fixtures[number - 1]
        if fixture["round"] == 1:
            return await at_a_table(*(teams[each - 1] for each in fixture["teams"]), number)
        return await at_a_table(*await asyncio.gather(*map(winner_of, fixture["after"])), number)

    await winner_of(len(fixtures))
    state = (
        (await screen.ok("tournament_watch", tournament=code))["state"] if is_a_tournament else {}
    )
    for each in (*people, screen):
        each._reader.cancel()
        each.socket.transport.abort()
    assert not state or state["fixtures"][-1]["matches"]
    return latencies, people


async def p99(server, is_a_tournament):
    latencies, _ = await knockout(server, 64, is_a_tournament)
    return 1000 * quantiles(latencies, n=100)[98]


async def tournament():
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(Path(folder))
        server.start()
        try:
            rounds = await alternate(
                *(partial(p99, server, each) for each in (True, False)), rounds=3
            )
            yield "Move to the rival's update, p99, against no tournament", ratio(*rounds, "µs")
            for pairs in 4, 64:
                moves, phones = await knockout(server, pairs, is_a_tournament=True)
                live = [e for each in phones for e in each.news if b'"tournament_live"' in e[:30]]
                yield (
                    f"Live news to a phone, {pairs} pairs",
                    f"{sum(map(len, live)) / len(phones) / len(moves):.0f} bytes for a move",
                )
        finally:
            server.kill()
