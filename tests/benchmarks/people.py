"""What the history costs once it is long, and what a database of version 4 costs to open."""

import asyncio
import json
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.rounds import alternate, ratio
from tests.support.client import Client
from tests.support.host import RELEASED
from tests.support.positions import random_match
from tests.support.process import ServerProcess
from truco_protocol.settings import HouseRules
from truco_server.records.header import format_header
from truco_server.records.lines import format_entry

PEOPLE = 200


def fill(folder, matches):
    """2v2 among random people. All have the same moves."""
    folder.mkdir()
    steps = list(random_match(HouseRules(4), seed=1))
    header, last = "\n".join(format_header(steps[0][0])), steps[-1][2]
    lines, rng = [format_entry(each[1]) for each in steps], Random(1)
    with (
        closing(
            sqlite3.connect(shutil.copy(RELEASED / "schema-4.sqlite3", folder / "truco.sqlite3"))
        ) as db,
        db,
    ):
        for number in range(100, 100 + matches):
            sittings = [
                {"seat": seat, "deal": 1, "name": f"Name {n}", "player": f"{n:032}", "version": 1}
                for seat, n in enumerate(rng.sample(range(PEOPLE), 4))
            ]
            result = {"ended": 1_900_000_000 + 600 * number, "score": last.score}
            result |= {"winner": last.winner, "conceded": False}
            row = number, header, json.dumps(sittings), json.dumps(result)
            db.execute("INSERT INTO matches VALUES (?, ?, ?, ?)", row)
            rows = ((number, version, line) for version, line in enumerate(lines, 1))
            db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)


async def timed(request):
    started = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - started)


async def slowest_move_during(server, request):
    ana = await Client(server.port, "Ana").connect()
    await ana.ok("create", players=2)
    times, reading = [], asyncio.ensure_future(timed(request))
    while not (times and reading.done()):
        times.append(await timed(ana.ok("shuffle")))
    return await reading, max(times)


async def people():
    with tempfile.TemporaryDirectory() as folder:
        servers, clients = [], []
        for matches in (50_000, 5_000):
            fill(data := Path(folder, str(matches)), matches)
            servers.append(ServerProcess(data))
            start = await timed(asyncio.to_thread(servers[-1].start))
            clients.append(await Client(servers[-1].port).connect())
            first, move = await slowest_move_during(servers[-1], clients[-1].ok("history"))
            page = await timed(clients[-1].ok("person", name="Name 7"))
            yield (
                f"{matches:,} matches",
                f"start with the migration {start:,.0f} ms; first history {first:,.0f} ms,"
                f" with the slowest change {move:,.0f} ms; a person's first page {page:,.0f} ms",
            )
        for kind, fields in ("history", {}), ("person", {"name": "Name 7"}):

            def side(client, kind=kind, fields=fields):
                async def measure():
                    return 1000 * median([await timed(client.ok(kind, **fields)) for _ in range(9)])

                return measure

            yield (
                f"{kind}, 50,000 against 5,000",
                ratio(*await alternate(*map(side, clients)), "µs"),
            )
        for server in servers:
            server.kill()
