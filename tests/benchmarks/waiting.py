"""What a player waits for, and what an idle evening costs. Linux only.

`truco` looks for tables as it starts, so these run in a network namespace of their own.
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.benchmarks.rounds import alternate, ratio
from tests.benchmarks.terminal import environment, terminal, truco_of
from tests.support.client import Client
from tests.support.process import SERVER

TRUCO = truco_of(Path(sys.executable))
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Host a table")

Empty().run()
"""
IDLE_SECONDS = 30


async def startup():
    async def first_screen(command):
        started = time.perf_counter()
        with terminal(command, home) as shown:
            shown.wait_for("Host a table")
            return (time.perf_counter() - started) * 1000

    with tempfile.TemporaryDirectory() as home:
        empty = [sys.executable, "-c", EMPTY_APP]
        times = await alternate(lambda: first_screen(TRUCO), lambda: first_screen(empty), rounds=15)
    yield "`truco` to its first screen, against an empty Textual app", ratio(*times, "ms")


async def idle():
    """A server that announces itself and has a match waiting, a client in it, and one at home."""
    with ExitStack() as stack:
        home, other_home = (stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(2))
        server = subprocess.Popen(SERVER, stdout=subprocess.PIPE, env=environment(home))
        stack.enter_context(server)
        stack.callback(server.kill)
        beto = await Client(int(server.stdout.readline().split()[-1]), "Beto").connect()
        await beto.ok("create", players=2)
        playing = stack.enter_context(terminal([*TRUCO, "join", "127.0.0.1"], home))
        at_home = stack.enter_context(terminal(TRUCO, other_home))
        await beto.until(lambda: all(beto.table["seats"]))
        await beto.ok("start")
        await asyncio.to_thread(playing.wait_for, "Tanto")
        await asyncio.to_thread(at_home.wait_for, "Beto")
        await asyncio.sleep(5)
        watched = [psutil.Process(each.pid) for each in (server, playing.process, at_home.process)]
        for each in watched:
            each.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        figure = ", ".join(f"{each.cpu_percent():.1f}%" for each in watched)
    yield "Idle CPU of the server, a client at a table, and one on the home screen", figure
