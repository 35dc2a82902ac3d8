"""What a player waits for, and what an idle evening costs. Linux only.

`truco` looks for tables as it starts, so these run in a network namespace of their own.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from tests.benchmarks.rounds import alternate, ratio
from tests.support.client import PATIENCE, Client
from tests.support.process import SERVER

TRUCO = [str(Path(sys.executable).with_name("truco")), "--lang", "en", "--name", "Ana"]
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Host a table")

Empty().run()
"""
IDLE_SECONDS = 30


@contextmanager
def terminal(command, home):
    """Runs a command in an 80x24 terminal. Yields it, and a way to wait for text on the screen."""
    import pty
    import termios

    screen, tty = pty.openpty()
    termios.tcsetwinsize(tty, (24, 80))
    process = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=environment(home))
    os.close(tty)

    shown, changed = bytearray(), threading.Condition()

    def read():  # All the time, or the program would block on its output and look idle.
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as output:
            while data := output.read(65536):
                with changed:
                    shown.extend(data)
                    changed.notify()

    def wait_for(text):
        with changed:
            assert changed.wait_for(lambda: text.encode() in shown, PATIENCE), text

    threading.Thread(target=read, daemon=True).start()
    try:
        yield process, wait_for
    finally:
        process.kill()
        process.wait()


def environment(home):
    folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
    return os.environ | folders | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


async def startup():
    async def first_screen(command):
        started = time.perf_counter()
        with terminal(command, home) as (_, wait_for):
            wait_for("Host a table")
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
        playing, wait_for = stack.enter_context(terminal([*TRUCO, "join", "127.0.0.1"], home))
        at_home, wait_at_home = stack.enter_context(terminal(TRUCO, other_home))
        await beto.until(lambda: all(beto.table["seats"]))
        await beto.ok("start")
        await asyncio.to_thread(wait_for, "Tanto")
        await asyncio.to_thread(wait_at_home, "Beto")
        await asyncio.sleep(5)
        watched = [psutil.Process(each.pid) for each in (server, playing, at_home)]
        for each in watched:
            each.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        figure = ", ".join(f"{each.cpu_percent():.1f}%" for each in watched)
    yield "Idle CPU of the server, a client at a table, and one on the home screen", figure
