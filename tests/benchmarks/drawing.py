"""From an update to the drawn screen, at a table of six. Linux only."""

import asyncio
import json
import tempfile
import time
from contextlib import asynccontextmanager
from functools import partial
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from tests.benchmarks.load import loaded
from tests.benchmarks.phone import chromium, phone
from tests.benchmarks.terminal import terminal, truco_of
from tests.benchmarks.versions import LABELS, pythons, server_of
from tests.support.client import Client, modest_choice

MOVES = 200
BETWEEN_MOVES = 0.17
AFTER_A_CARD, AFTER_A_LETTER = 0.45, 1.4  # Faster keys are slips, to the gate.
SAME_DRAWING = 0.03  # Output after a longer silence is a timer's.
TIMED_UPDATES = """
window.drawnAt = {};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      if (data.includes('"update"')) afterPaint(() => (drawnAt[data] ??= Date.now()));
    });
  }
};
"""


def step_of(update):
    return update["table"]["match"], update["version"]


class Witness(Client):
    """A page's own clock would start only once it had time for the message."""

    def __init__(self, port, name):
        super().__init__(port, name)
        self.told_at = {}  # By step, in the milliseconds of a page's `Date.now()`.

    def _take(self, message):
        super()._take(message)
        if message["type"] == "update":
            self.told_at.setdefault(step_of(message), time.time() * 1000)


@asynccontextmanager
async def five_seated(python):
    async with loaded(0, server_of(python)) as host:
        others = [await Witness(host.server.port, name).connect() for name in "BCDEF"]
        table = (await others[0].ok("create", players=6))["table"]
        for other in others[1:]:
            await other.ok("join", table=table)
        yield host.server.port, table, others
        for other in others:
            await other.drop()


async def move_by_keys(watcher, press):
    version = watcher.version
    for key in ("n" if watcher.view["call"] else "123") * 4:
        await press(key)
        await asyncio.sleep(AFTER_A_LETTER if key.isalpha() else AFTER_A_CARD)
        if watcher.version != version:
            return
    raise AssertionError(f"no key made a move: {watcher.view}")


async def play(others, press):
    """The sixth plays by keys. Returns when each of the others' moves was sent, and announced."""
    owner, rng, moves = others[0], Random(1), []
    await owner.until(lambda: all(owner.table["seats"]))
    while len(moves) < MOVES:
        await asyncio.sleep(BETWEEN_MOVES)
        if owner.table["phase"] != "playing":
            await owner.ok("start")
        elif mover := next((o for o in others if o.view["seat"] == owner.view["awaited"]), None):
            sent = time.perf_counter()
            await mover.play(modest_choice(mover.offers, rng), mover.version)
            moves.append((sent, time.perf_counter()))
        else:
            await move_by_keys(owner, press)
    await asyncio.sleep(BETWEEN_MOVES)
    return moves


async def in_the_terminal(python, size):
    async with five_seated(python) as (port, _, others):
        command = [*truco_of(python), "join", f"127.0.0.1:{port}"]
        with tempfile.TemporaryDirectory() as home, terminal(command, home, size) as shown:
            moves = await play(others, shown.press)

    def drawn_at(sent):
        """The terminal may have drawn a move before its mover has read the ok."""
        writes = [each for each in shown.written_at if each > sent]
        return next((a for a, b in pairwise(writes) if b - a > SAME_DRAWING), writes[-1])

    return [(drawn_at(sent) - told) * 1000 for sent, told in moves]


async def on_the_phone(python):
    async with five_seated(python) as (port, table, others), chromium() as browser:
        named = "if (location.host) localStorage['truco.name'] = 'Ana';"
        async with phone(browser, TIMED_UPDATES + named, on_wifi=False) as page:
            await page.goto(f"http://127.0.0.1:{port}/?table={table}")
            await play(others, page.keyboard.press)
            frames = await page.evaluate("drawnAt")
    drawn = {step_of(json.loads(frame)): at for frame, at in reversed(frames.items())}
    return [
        at - min(other.told_at[step] for other in others) for step, at in drawn.items() if step[0]
    ]


async def drawing():
    clients = {
        "the terminal at 80x24": partial(in_the_terminal, size=(80, 24)),
        "the terminal at 200x55": partial(in_the_terminal, size=(200, 55)),
        "a slow phone": on_the_phone,
    }
    for where, measure in clients.items():
        for label, python in zip(LABELS, pythons(), strict=False):
            delays = await measure(python)
            figure = f"{quantiles(delays, n=100)[98]:.0f} ms (median {median(delays):.0f})"
            yield f"Update to drawn screen, six players, p99, {where}{label}", figure
