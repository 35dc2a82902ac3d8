"""The real terminal client with no terminal: keys and clicks in, the screen's text out."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

from textual import events
from textual._context import visible_screen_stack

from tests.support.client import eventually
from truco_client.addresses import Address
from truco_client.discovery import Finder
from truco_client.hosting import Hosting
from truco_client.launch import Launch
from truco_client.settings import Settings
from truco_client.tui.app import TrucoApp


class Terminal:
    def __init__(self, folder, lan_port=None, **launch):
        """`lan_port` is of the one server that its network has. Its clock moves only by `wait`."""
        self.now = 0.0
        self.bells = 0
        flags = ["--host", "127.0.0.1", "--no-discovery"]
        self.app = TrucoApp(
            Launch(**{"lang": "es"} | launch),
            Settings(folder / "config"),
            Hosting(folder / "state", folder / "data", flags),
            Finder.without_mdns(*[Address("127.0.0.1", lan_port)] if lan_port else []),
            clock=lambda: self.now,
        )
        self.app.bell = self._ring

    @asynccontextmanager
    async def running(self, size=(80, 24)):
        """In a task of its own, since Textual keeps the active app in the task's context."""
        started, finished = asyncio.Event(), asyncio.Event()

        async def run():
            try:
                async with self.app.run_test(size=size) as self._pilot:
                    started.set()
                    await finished.wait()
            finally:
                started.set()
            if self.app.visit:
                await self.app.visit.connection.close()

        task = asyncio.create_task(run())
        await started.wait()
        try:
            yield self
        finally:
            finished.set()
            await task

    @property
    def rows(self):
        """Each a list of styled segments, as they would be sent to the terminal."""
        with self.app._context():
            behind = visible_screen_stack.set(self.app._background_screens)
            strips = self.app.screen._compositor.render_strips()
            visible_screen_stack.reset(behind)
        return [list(strip) for strip in strips]

    @property
    def lines(self):
        return ["".join(segment.text for segment in row) for row in self.rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def press(self, *keys):
        """All at once, as from a very quick hand."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def enter(self, text):
        self.press(*text, "enter")

    def wait(self, seconds=1.0):
        self.now += seconds

    async def sees(self, *wanted):
        await self.until(lambda: all(each in self.text for each in wanted), wanted)

    async def stops_seeing(self, unwanted):
        await self.until(lambda: unwanted not in self.text, f"no {unwanted}")

    async def until(self, condition, what=""):
        with suppress(TimeoutError):
            return await eventually(condition)
        raise AssertionError(f"Waited in vain for {what}:\n{self.text}")

    def find(self, words):
        """Its column and row."""
        return next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)

    def keys_offered(self):
        """Of the cards that are left, and of the calls."""
        calls = re.findall(r"(?<= )([A-Z])  \w", " ".join(self.lines[-3:-1]))
        return re.findall(r"\[(\d)\]", self.text) + [key.lower() for key in calls]

    async def click(self, words):
        await self.sees(words)
        with self.app._context():
            await self._pilot.click(offset=self.find(words))

    async def resize(self, width, height):
        with self.app._context():
            await self._pilot.resize_terminal(width, height)
        await self.until(lambda: len(self.lines) == height)

    async def exited(self):
        await eventually(lambda: self.app.return_code is not None)

    def _ring(self):
        self.bells += 1
