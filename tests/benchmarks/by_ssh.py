"""Guests who come by ssh, with OpenSSH's own client. Linux only."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.benchmarks.drawing import AFTER_A_CARD, AFTER_A_LETTER, SAME_DRAWING, move_by_keys
from tests.benchmarks.load import Load, TrucoTable
from tests.benchmarks.rounds import alternate, ratio
from tests.benchmarks.terminal import terminal, truco_of
from tests.support.client import Client, eventually
from tests.support.process import ServerProcess
from tests.support.ssh import new_key, ssh_options

TABLES = 4


@asynccontextmanager
async def hosted():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        load = Load(ServerProcess(Path(folder, "data"), has_ssh=True))
        load.server.start(stderr=subprocess.DEVNULL)
        stack.callback(load.server.kill)
        await eventually(Path(folder, "data/ssh/host_key.pub").exists)
        await eventually(lambda: not psutil.Process(load.server.process.pid).children())
        port = (await Client(load.server.port).connect()).greeting["ssh"]["port"]

        def command(name):
            key = Path(folder, name)
            options = ssh_options(port, key if key.exists() else new_key(key))
            return ["ssh", *options, "-tt", f"{name}@127.0.0.1"]

        yield load, command, folder, stack


def ssh_process(load):
    return psutil.Process(load.server.process.pid).children()[0]


async def first_screens():
    """In ms, for the guest who starts the process and for the next."""
    times = []
    async with hosted() as (_, command, home, stack):
        for each in map(command, ("first", "second")):
            began = time.perf_counter()
            stack.enter_context(terminal(each, home)).wait_for("te llamás")
            times.append((time.perf_counter() - began) * 1000)
    return times


async def keys_to_screens(size):
    """Each client's times in ms, as both cover and uncover their cards at one table of six."""

    async def press(shown):
        began = time.perf_counter()
        await shown.press("0")
        await asyncio.sleep(AFTER_A_CARD)
        writes = [each for each in shown.written_at if each > began]
        drawn = next((a for a, b in pairwise(writes) if b - a > SAME_DRAWING), writes[-1])
        return (drawn - began) * 1000

    async with hosted() as (load, command, home, stack):
        others = [await Client(load.server.port, name).connect() for name in "BCDE"]
        table = (await others[0].ok("create", players=6))["table"]
        for other in others[1:]:
            await other.ok("join", table=table)
        joining = [*truco_of(Path(sys.executable)), "join", f"127.0.0.1:{load.server.port}"]
        installed = stack.enter_context(terminal(joining, home, size))
        guest = stack.enter_context(terminal(command("Fede"), home, size))
        await asyncio.to_thread(guest.wait_for, "te llamás")
        await guest.press("\r")
        await others[0].until(lambda: all(others[0].table["seats"]))
        await others[0].ok("start")
        await asyncio.sleep(3)
        return await alternate(partial(press, guest), partial(press, installed), rounds=30)


class GuestTable:
    """Six guests, and a watcher who tells whose turn it is. Nobody reads their screens."""

    def __init__(self, load, command, stack):
        self._load, self._command, self._stack = load, command, stack
        self._keyboards = {}
        self.moves = 0

    async def open(self, number, seated=lambda: None):
        self._watcher = await Client(self._load.server.port, "Zoe").connect()
        await self._watcher.ok("create", players=6)
        for seat in (1, 0, 2, 3, 4, 5):
            if seat == 0:
                await self._watcher.ok("stand_up")  # The controls pass to the first guest.
            command = self._command(f"G{number}{seat}")
            ssh = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
            self._stack.callback(ssh.kill)
            self._keyboards[seat] = ssh.stdin.fileno()
            while not self._watcher.table["seats"][seat]:
                await asyncio.sleep(1.5)
                os.write(self._keyboards[seat], b"\r")
                await asyncio.sleep(0.5)
            seated()
        await self._start()

    async def _start(self):
        while self._watcher.table["phase"] != "playing":
            await asyncio.sleep(AFTER_A_LETTER)
            await self._press(1, "g")
            await asyncio.sleep(AFTER_A_LETTER)

    async def play(self):
        while True:
            await self._start()
            await asyncio.sleep(AFTER_A_CARD)
            if (seat := self._watcher.view["awaited"]) is not None:
                await move_by_keys(self._watcher, partial(self._press, seat))
                self.moves += 1

    async def _press(self, seat, key):
        os.write(self._keyboards[seat], key.encode())


async def crowd():
    async def p99(with_guests):
        playing = [asyncio.create_task(each.play()) for each in tables if with_guests]
        latencies, _ = await load.paced(per_second=100, seconds=10)
        for task in playing:
            task.cancel()
        await asyncio.sleep(2)
        return quantiles(latencies, n=100)[98]

    async with hosted() as (load, command, _, stack):
        sizes, tables = [], [GuestTable(load, command, stack) for _ in range(TABLES)]
        for number, table in enumerate(tables):
            await table.open(
                number, lambda: sizes.append(ssh_process(load).memory_info().rss / 1e6)
            )
        load.tables = [TrucoTable(number) for number in range(20)]
        for table in load.tables:
            await table.open(load.server.port)
        ours, without = await alternate(partial(p99, True), partial(p99, False))
        last, moves = ssh_process(load).memory_info().rss / 1e6, sum(e.moves for e in tables)
    each = (last - sizes[0]) / (len(sizes) - 1)
    yield (
        f"Memory for each further guest, after {moves} moves",
        f"{each:.1f} MB ({sizes[0]:.0f} MB with one, {last:.0f} MB with {len(sizes)})",
    )
    over = median(a - b for a, b in zip(ours, without, strict=True))
    yield (
        f"What {len(sizes)} guests at play add to the p99 of a move",
        f"{over:+.1f} ms ({median(ours):.1f} against {median(without):.1f} ms)",
    )


async def with_no_guest():
    async def start(has_ssh):
        server, began = ServerProcess(Path(folder, "data"), has_ssh=has_ssh), time.perf_counter()
        server.start(stderr=subprocess.DEVNULL)
        took = (time.perf_counter() - began) * 1000
        await asyncio.sleep(1)
        process = psutil.Process(server.process.pid)
        kilobytes = sum(each.memory_info().rss for each in (process, *process.children())) / 1e3
        server.kill()
        return took, kilobytes

    with tempfile.TemporaryDirectory() as folder:
        sides = await alternate(partial(start, True), partial(start, False), rounds=11)
    for at, (what, unit) in enumerate([("Start", "ms"), ("Memory", "kB")]):
        ours, theirs = ([each[at] for each in side] for side in sides)
        yield f"{what} of a host with no guest, against --no-ssh", ratio(ours, theirs, unit)


async def ssh():
    (rounds,) = await alternate(first_screens)
    for who, times in zip(("the first guest", "the next"), zip(*rounds, strict=True), strict=True):
        yield (
            f"From the command to the name's question, {who}",
            f"{median(times):.0f} ms (at most {max(times):.0f})",
        )
    for size in ((80, 24), (200, 55)):
        guest, installed = await keys_to_screens(size)
        figure = f"{median(guest):.1f} against {median(installed):.1f} ms"
        yield (
            f"From a key to the drawn screen at {size[0]}x{size[1]}, against the installed client",
            figure,
        )
    for part in (with_no_guest, crowd):
        async for row in part():
            yield row
