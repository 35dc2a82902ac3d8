"""Runs the benchmarks: `python -m tests.benchmarks [NAME...]`."""

import argparse
import asyncio
import gc
import os
import platform

from tests.benchmarks import engine, serving
from truco_server.process import allow_open_files

BENCHMARKS = {
    each.__name__: each
    for each in (
        serving.cpu,
        serving.latency,
        engine.engine,
        serving.memory,
        serving.scale,
        serving.soak,
    )
}


async def main(names):
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in names:
        async for what, figure in BENCHMARKS[name]():
            print(f"{what}: {figure}", flush=True)
        gc.collect()


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}")
chosen = parser.parse_args().names
if unknown := set(chosen) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")
allow_open_files(8192)
gc.disable()  # The load's own pauses would count as the server's.
asyncio.run(main(chosen or BENCHMARKS))
