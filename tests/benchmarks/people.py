"""What the history costs once it is long, with many askers who each have private matches."""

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

import psutil

from tests.benchmarks.rounds import alternate, ratio
from tests.support.client import Client
from tests.support.host import RELEASED
from tests.support.positions import random_match
from tests.support.process import ServerProcess
from truco_protocol.results import PARTS
from truco_protocol.settings import HouseRules
from truco_server.records.header import format_header
from truco_server.records.lines import format_entry
from truco_server.table.people.players import id_of_token

PEOPLE, ASKERS = 200, 100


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
        db.execute("UPDATE server SET id = ?", (f"{matches:016}",))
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


async def make_some_private(server):
    """Half of the matches, each for one asker. Returns the askers."""
    askers = [await Client(server.port, f"Asker {n}").connect() for n in range(ASKERS)]
    server.kill()
    with closing(sqlite3.connect(server.data_dir / "truco.sqlite3")) as db, db:
        db.execute(f"UPDATE matches SET locked_table = 'T' || (id / 2 % {ASKERS}) WHERE id % 2")
        rows = ((f"T{n}", id_of_token(each.token)) for n, each in enumerate(askers))
        db.executemany("INSERT INTO admissions VALUES (?, ?, NULL)", rows)
    await asyncio.to_thread(server.start)
    return askers


async def offer_and_take(source, target):
    """Returns how long the taking took, and the slowest change meanwhile."""
    guest, results, have = await Client(source.port).connect(), [], [""] * PARTS
    while parts := (await guest.ok("results", have=have))["parts"]:
        for part in parts:
            have[part["part"]] = part["digest"]
            results += part["results"]
        if len(results) >= 5000:
            break
    guest, owner = [await Client(target.port, name).connect() for name in ("Guest", "Host")]
    for at in range(0, 5000, 20):
        await guest.ok("offer_results", results=results[at : at + 20], more=at < 4980)
    return await slowest_move_during(target, owner.ok("take_results", name="Guest"))


async def people():
    with tempfile.TemporaryDirectory() as folder:
        servers, clients = [], []
        for matches in (50_000, 5_000):
            fill(data := Path(folder, str(matches)), matches)
            servers.append(server := ServerProcess(data))
            start = await timed(asyncio.to_thread(server.start))
            askers = await make_some_private(server)
            _, move = await slowest_move_during(server, (await askers[0].connect()).ok("history"))
            server.kill()
            await asyncio.to_thread(server.start)
            clients.append(await askers[0].connect())
            first = await timed(clients[-1].ok("history"))
            others = [await timed((await each.connect()).ok("history")) for each in askers[1:]]
            again = [await timed(each.ok("history")) for each in askers]
            pages = [await timed(each.ok("person", name="Name 7")) for each in askers]
            memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
            yield (
                f"{matches:,} matches",
                f"start with the migration {start:,.0f} ms; first history {first:,.0f} ms,"
                f" with the slowest change {move:,.0f} ms; each other asker's first"
                f" {median(others):,.0f} ms (worst {max(others):,.0f}), and second"
                f" {median(again):,.1f} ms; a person's first page, at worst {max(pages):,.0f} ms;"
                f" {memory:,.0f} MB",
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
        taking, move = await offer_and_take(*servers)
        yield "taking in 5,000 results", f"{taking:,.0f} ms, with the slowest change {move:,.0f} ms"
        for server in servers:
            server.kill()
