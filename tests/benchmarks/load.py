"""1v1 tables that play against a server in another process."""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import psutil
from pydantic_core import from_json
from websockets.asyncio.client import connect

from tests.support.client import modest_choice
from tests.support.process import SERVER, ServerProcess

RELAY = [sys.executable, str(Path(__file__).with_name("relay.py"))]


class RelayTable:
    def __init__(self, number):
        self.number = number
        self.rng = Random(number)
        self.sockets = []

    async def open(self, port):
        for _ in range(2):
            self.sockets.append(await self._connect(f"ws://127.0.0.1:{port}/{self.number}"))

    async def move(self):
        """Returns the seconds from sending a move until the rival has its update."""
        seat = self.rng.randrange(2)
        return (await self._exchange(seat, type="act", seen=12, action="play", card="7e"))[0]

    def close(self):
        while self.sockets:
            self.sockets.pop().transport.abort()

    async def _connect(self, url):
        return await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60)

    async def _post(self, seat, **command):
        await self.sockets[seat].send(json.dumps(command | {"id": self.rng.randbytes(16).hex()}))

    async def _exchange(self, seat, **command):
        sent = time.perf_counter()
        await self._post(seat, **command)
        rivals = await self.sockets[1 - seat].recv()
        latency = time.perf_counter() - sent
        own, ok = await self.sockets[seat].recv(), await self.sockets[seat].recv()
        assert from_json(ok)["type"] == "ok", ok
        return latency, [rivals, own] if seat else [own, rivals]


class TrucoTable(RelayTable):
    async def open(self, port):
        for seat in range(2):
            self.sockets.append(await self._connect(f"ws://127.0.0.1:{port}/ws"))
            await self._post(seat, type="hello", protocol=1, name="AB"[seat], guided=True)
            await self.sockets[seat].recv()
        await self._post(0, type="create", players=2)
        await self.sockets[0].recv()
        await self._exchange(1, type="join", table=from_json(await self.sockets[0].recv())["table"])
        await self._command(0, type="start")

    @property
    def finished(self):
        return self.updates[0]["view"]["winner"] is not None

    async def move(self):
        if self.finished:
            await self._command(0, type="start")
        seat = self.updates[0]["view"]["awaited"]
        update = self.updates[seat]
        offers = update["view"]["offers"]
        action = modest_choice([offer["action"] for offer in offers], self.rng)
        card = self.rng.choice([o for o in offers if o["action"] == action]).get("card")
        latency = await self._command(
            seat, type="act", seen=update["version"], action=action, card=card
        )
        if self.updates[0]["view"]["awaited"] is None and not self.finished:
            self.updates = [from_json(await socket.recv()) for socket in self.sockets]
        return latency

    async def _command(self, seat, **command):
        latency, frames = await self._exchange(seat, **command)
        self.updates = [from_json(frame) for frame in frames]
        return latency


class Load:
    def __init__(self, server):
        self.server = server
        self.tables = []

    def cpu_seconds(self):
        return sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def megabytes(self):
        return psutil.Process(self.server.process.pid).memory_info().rss / 1e6

    async def busy(self, moves):
        """Every table moves as fast as it can. Returns the server's CPU for a move, in µs."""

        async def play(table):
            for _ in range(moves // len(self.tables)):
                await table.move()

        before = self.cpu_seconds()
        await asyncio.gather(*map(play, self.tables))
        return (self.cpu_seconds() - before) / moves * 1e6

    async def paced(self, per_second, seconds):
        """Moves at random instants. Returns their latencies in ms, and the CPU for one in µs."""
        latencies, start, before = [], time.perf_counter(), self.cpu_seconds()

        async def play(table):
            due = 0
            while (due := due + table.rng.expovariate(per_second / len(self.tables))) < seconds:
                await asyncio.sleep(start + due - time.perf_counter())
                latencies.append(await table.move() * 1000)

        await asyncio.gather(*map(play, self.tables))
        return latencies, (self.cpu_seconds() - before) / len(latencies) * 1e6


@asynccontextmanager
async def loaded(tables, command=SERVER):
    kind = RelayTable if command is RELAY else TrucoTable
    with tempfile.TemporaryDirectory() as folder:
        load = Load(ServerProcess(Path(folder, "data"), command=command))
        load.server.start()
        try:
            for number in range(tables):
                load.tables.append(kind(number))
                await load.tables[-1].open(load.server.port)
            yield load
        finally:
            load.server.kill()
            for table in load.tables:
                table.close()
