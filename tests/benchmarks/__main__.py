"""Runs the benchmarks: `python -m tests.benchmarks [NAME...]`."""

import argparse
import asyncio
import gc
import os
import platform
import socket
import subprocess
import sys

from tests.benchmarks.by_ssh import ssh
from tests.benchmarks.drawing import drawing
from tests.benchmarks.engine import engine
from tests.benchmarks.opening import page
from tests.benchmarks.people import people
from tests.benchmarks.serving import cpu, latency, memory, scale, soak
from tests.benchmarks.tournament import tournament
from tests.benchmarks.versions import BEFORE
from tests.benchmarks.waiting import idle, startup
from truco_server.cli.serve import allow_open_files

ALL = (
    cpu,
    latency,
    engine,
    memory,
    scale,
    soak,
    idle,
    startup,
    page,
    drawing,
    people,
    tournament,
    ssh,
)
BENCHMARKS = {each.__name__: each for each in ALL}
NEED_A_NAMESPACE = ("idle", "startup", "drawing", "ssh")
# A new namespace with loopback, and an adapter that leads nowhere for mDNS to use.
NAMESPACE = [
    *("unshare", "--map-root-user", "--net", "sh", "-c"),
    "ip link set lo up && ip link add bench up type bridge"
    ' && ip address add 192.168.77.1/24 dev bench && exec "$@"',
    "sh",
]


def in_own_namespace():
    return "bench" in [name for _, name in socket.if_nameindex()]


async def measure(name):
    gc.disable()  # The load's own pauses would count as the server's.
    async for what, figure in BENCHMARKS[name]():
        print(f"{what}: {figure}", flush=True)
    gc.collect()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}")
    parser.add_argument("--before", metavar="PYTHON", help="another version's, to measure too")
    arguments = parser.parse_args()
    names = arguments.names
    if arguments.before:
        os.environ[BEFORE] = arguments.before
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    if not names:
        print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    allow_open_files(8192)
    for name in names or BENCHMARKS:
        if name not in NEED_A_NAMESPACE or in_own_namespace():
            asyncio.run(measure(name))
        elif sys.platform == "linux":
            sys.stdout.flush()
            subprocess.run([*NAMESPACE, sys.executable, "-m", __package__, name], check=True)
        else:
            print(f"{name}: not run, since it needs a Linux network namespace")


main()
