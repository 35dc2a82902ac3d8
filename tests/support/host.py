"""A real server on loopback, inside the test's own event loop."""

import json
import shutil
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from random import Random

from tests.support.client import Client
from tests.support.clock import ManualClock
from truco_server.net.server import Options, serving
from truco_server.records.lines import parse_entry
from truco_server.runtime.limits import Limits
from truco_server.table.dealer import Dealer

RELEASED = Path(__file__).parent.parent / "server/storage/released"
NAMES = ["Ana", "Beto", "Caro", "Dani", "Eli", "Fede"]


class StackedDealer(Dealer):
    """Deals what was stacked, then from a seeded shuffle. Seat `mano` always starts."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        self.mano = 0
        self._stack = []

    def stack(self, *deals):
        """Each is written as in a record: `"7o 6o 4b / 12c 5c 1e"`."""
        self._stack += [parse_entry(f"deal {cards}") for cards in deals]

    def first_mano(self, players):
        return self.mano

    def deal(self, due):
        return self._stack.pop(0) if self._stack else super().deal(due)


class Host:
    def __init__(self, data_dir, seed=1, **options):
        self.data_dir = data_dir
        self.dealer = StackedDealer(seed)
        defaults = {"limits": Limits(messages_per_second=0), "clock": ManualClock()}
        self._options = Options(
            "127.0.0.1", 0, data_dir, rng=Random(seed), dealer=self.dealer, **defaults | options
        )
        self.clock = self._options.clock
        self._clients = []
        self._stack = AsyncExitStack()

    async def start(self):
        """Comes back on the same port after a `stop`."""
        server = await self._stack.enter_async_context(serving(self._options))
        self.port, self.lobby, self.ssh = server.port, server.lobby, server.ssh
        self._options = replace(self._options, port=self.port)
        return self

    async def stop(self):
        await self._stack.aclose()

    async def open_released(self, name):
        """Starts again on a database that a release wrote, and returns the facts kept with it."""
        await self.stop()
        shutil.copyfile(RELEASED / f"{name}.sqlite3", self.data_dir / "truco.sqlite3")
        await self.start()
        return json.loads((RELEASED / f"{name}.json").read_text("utf-8"))

    async def restart(self):
        await self.stop()
        await self.start()

    async def close(self):
        for client in self._clients:
            await client.drop()
        await self.stop()

    def client(self, name="Ana", token=None):
        """Not yet connected."""
        self._clients.append(Client(self.port, name, token))
        return self._clients[-1]

    guides = False  # Whether its players ask for words and actions.

    async def player(self, name="Ana", token=None):
        client = self.client(name, token)
        client.guided = self.guides
        return await client.connect()

    async def seated(self, players, people=None, **settings):
        """Opens a table, and returns its people in seat order."""
        clients = [await self.player(name) for name in NAMES[: people or players]]
        table = (await clients[0].ok("create", players=players, **settings))["table"]
        for client in clients[1:]:
            await client.ok("join", table=table, pin=settings.get("pin", ""))
        await sync(clients)
        return clients

    async def playing(self, *deals, players=None, **settings):
        """Starts a match among people, with these deals first."""
        self.dealer.stack(*deals)
        clients = await self.seated(players or deals[0].count("/") + 1, **settings)
        await clients[0].ok("start")
        await sync(clients)
        return clients


async def sync(clients):
    for client in clients:
        await client.sync()


async def play(clients, moves):
    """Plays moves written as in a record, with commas between: `"0 play 4o, 1 truco"`."""
    for line in moves.split(","):
        seat, move = line.split(maxsplit=1)
        await clients[int(seat)].play(move)
    await sync(clients)


async def settle(client):
    """A command that takes the table's lock waits for whatever a timer has started."""
    assert await client.refused("act", seen=10**6, action="mazo") == "illegal"
