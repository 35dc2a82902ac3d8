"""What the server costs. Each benchmark yields (what was measured, the figure)."""

import asyncio
import time
from contextlib import AsyncExitStack
from functools import partial
from statistics import median, quantiles

from tests.benchmarks.load import RELAY, Load, TrucoTable, loaded
from tests.benchmarks.rounds import alternate, ratio
from tests.benchmarks.versions import LABELS, pythons, server_of


async def beside_the_relay(work):
    """Yields for each version its label, its rounds of the work, and the relay's."""
    async with AsyncExitStack() as stack:
        commands = [RELAY, *map(server_of, pythons())]
        loads = [await stack.enter_async_context(loaded(100, command)) for command in commands]
        relay, *versions = await alternate(*(partial(work, load) for load in loads))
    for label, rounds in zip(LABELS, versions, strict=False):
        yield label, rounds, relay


async def cpu():
    async for label, ours, theirs in beside_the_relay(partial(Load.busy, moves=6000)):
        what = f"CPU for a move, 100 busy tables, against the relay{label}"
        yield what, ratio(ours, theirs, "µs")


async def latency():
    async for label, *rounds in beside_the_relay(partial(Load.paced, per_second=400, seconds=5)):
        ours, theirs = ([quantiles(ms, n=100)[98] for ms, _ in side] for side in rounds)
        over = median(a - b for a, b in zip(ours, theirs, strict=True))
        figure = f"{over:+.1f} ms ({median(ours):.1f} against {median(theirs):.1f} ms)"
        yield f"Move to the rival's update, p99, 400 moves/s, over the relay's{label}", figure
        ours, theirs = ([cost for _, cost in side] for side in rounds)
        yield f"CPU for a move at that rate, against the relay{label}", ratio(ours, theirs, "µs")


async def memory():
    async with loaded(500) as truco:
        await truco.busy(25_000)
        yield "Memory with 500 tables, 50 moves into each", f"{truco.megabytes():.0f} MB"


async def scale():
    async with AsyncExitStack() as stack:
        sizes = [(tables, server_of(python)) for python in pythons() for tables in (1000, 100)]
        loads = [await stack.enter_async_context(loaded(*size)) for size in sizes]
        costs = await alternate(*(partial(load.busy, 20_000) for load in loads))
    for label, many, few in zip(LABELS, costs[::2], costs[1::2], strict=False):
        yield f"CPU for a move, 1,000 busy tables against 100{label}", ratio(many, few, "µs")


async def soak():
    async with loaded(0) as truco:

        async def play(numbers):
            for number in numbers:
                table = TrucoTable(number)
                await table.open(truco.server.port)
                while not table.finished:
                    await table.move()
                table.close()

        def restart():
            truco.server.kill()
            started = time.perf_counter()
            truco.server.start()
            return time.perf_counter() - started

        empty, sizes = median(restart() for _ in range(5)), []
        for first in range(0, 2000, 500):
            numbers = iter(range(first, first + 500))
            await asyncio.gather(*(play(numbers) for _ in range(20)))
            sizes.append(f"{truco.megabytes():.1f}")
        yield "Memory after 500, 1,000, 1,500 and 2,000 matches", f"{', '.join(sizes)} MB"
        stored = sum(file.stat().st_size for file in truco.server.data_dir.iterdir()) / 1e6
        full = median(restart() for _ in range(5))
        yield (
            "Restart with no history, then with those",
            f"{empty:.2f}, {full:.2f} s ({stored:.0f} MB)",
        )
