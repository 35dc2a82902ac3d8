"""The real terminal client with no terminal: keys and clicks in, the screen's text out."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

from textual import events
from textual._context import visible_screen_stack

from tests.support.client import eventually
from tests.support.clock import ManualClock
from tests.support.process import LOOPBACK
from truco_client.app.application import TrucoApp
from truco_client.network.addresses import Address
from truco_client.network.connection import Connection, new_id
from truco_client.network.discovery import Finder
from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Preferences
from truco_client.session.conventions import GUARD_TIME, WITHDRAWN_TIME
from truco_client.session.launch import Launch
from truco_client.session.state import ClientState
from truco_protocol.commands import Tables

TYPING_GAP = 0.15


class Terminal:
    def __init__(self, folder, lan_port=None, **launch):
        """`lan_port` is of the one server that its network has. Its clock moves only when told."""
        self.bells = 0
        self._clock = ManualClock()
        self.hosting = Hosting(folder / "state", folder / "data", LOOPBACK)
        self.state = ClientState(
            Launch(**{"lang": "es"} | launch),
            Preferences(folder / "config"),
            self.hosting,
            self._clock.now,
            Finder.without_mdns(*[Address("127.0.0.1", lan_port)] if lan_port else []),
        )
        self.app = TrucoApp(self.state, self._clock.call_later)
        self.app.bell = self._ring

    @property
    def place(self):
        return self.state.session.place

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
            if self.state.session:
                await self.state.session.connection.close()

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

    def hit(self, *keys):
        """All at once, with no time passing."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def press(self, *keys):
        """Each on purpose, after a look at the screen."""
        for key in keys:
            self.wait(WITHDRAWN_TIME)
            self.hit(key)
            self.wait(GUARD_TIME)

    async def pick(self, *labels):
        """From the list in view, by its key if it has one. Each label may open the next list."""
        for label in labels:
            await self.settled()
            await self.until(lambda label=label: self._row_of(label) is not None, label)
            rows, at = self.app.screen.focus_target, self._row_of(label)
            moves = ["down"] * ((at - rows.highlighted) % len(rows.controls))
            self.press(*([rows.controls[at].key] if rows.controls[at].key else [*moves, "enter"]))
        await self.settled()

    async def menu(self, *labels):
        self.press("escape")
        await self.pick(*labels)

    def _row_of(self, label):
        rows = getattr(self.app.screen.focus_target, "controls", ())
        return next((at for at, each in enumerate(rows) if each.label.startswith(label)), None)

    def type(self, keys):
        for key in keys:
            self.hit(key)
            self.wait(TYPING_GAP)

    def enter(self, text):
        self.type([*text, "enter"])

    def wait(self, seconds=1.0):
        """In turn with the keys."""
        self.app.call_later(self._clock.advance, seconds)

    async def settled(self):
        """Returns once every key so far has been taken, and the screen drawn."""
        done = asyncio.Event()

        def is_done():  # It asks again, since a screen that closes meanwhile never answers.
            self.app.call_later(lambda: self.app.screen.call_after_refresh(done.set))
            return done.is_set()

        await eventually(is_done)

    async def sees(self, *wanted):
        await self.until(lambda: all(map(self.text.__contains__, wanted)), wanted)

    async def sees_wrapped(self, wanted):
        """For a text that may be broken across lines at any point, as a path is."""
        await self.until(lambda: "".join(wanted.split()) in "".join(self.text.split()), wanted)

    async def is_asked(self, wanted):
        """For a question that takes the log's place, where it is broken across lines."""
        await self.until(
            lambda: wanted in " ".join(" ".join(e[54:] for e in self.lines).split()), wanted
        )

    async def comes_to_see(self, *wanted):
        """Lets time pass, for what is told a step at a time."""

        def is_there():
            self.wait(0.2)
            return all(map(self.text.__contains__, wanted))

        await self.until(is_there, wanted)

    async def stops_seeing(self, unwanted):
        await self.until(lambda: unwanted not in self.text, f"no {unwanted}")

    async def until(self, condition, what=""):
        with suppress(TimeoutError):
            return await eventually(condition)
        raise AssertionError(f"Waited in vain for {what}:\n{self.text}")

    def record_commands(self):
        """Returns a list that grows with each command sent from the table."""
        sent, connection = [], self.state.session.connection
        send = connection.send

        def recording(command):
            sent.append(command.model_dump(exclude_none=True))
            return send(command)

        connection.send = recording
        return sent

    async def round_trip(self):
        """Returns once all that the keys so far have sent is answered. A ping could overtake it."""
        await self.settled()
        await Connection.send(self.state.session.connection, Tables(id=new_id()))
        await self.settled()

    def find(self, words, rows=range(100)):
        """Its column and row."""
        lines = enumerate(self.lines)
        return next((line.index(words), y) for y, line in lines if words in line and y in rows)

    def keys_offered(self):
        """Of the cards that are left, and of the calls."""
        calls = re.findall(r"(?<= )([A-Z])  \w", " ".join(self.lines[-3:-1]))
        return re.findall(r"\[(\d)\]", self.text) + [key.lower() for key in calls]

    async def click(self, words, rows=range(100)):
        await self.settled()
        await self.sees(words)
        self.wait()
        self.last_click = self.find(words, rows)
        await self.click_at(self.last_click)

    async def click_at(self, offset):
        await self.settled()
        with self.app._context():
            await self._pilot.click(offset=offset)

    async def resize(self, width, height):
        with self.app._context():
            await self._pilot.resize_terminal(width, height)
        await self.until(lambda: len(self.lines) == height)

    async def exited(self):
        await eventually(lambda: self.app.return_code is not None)

    def _ring(self):
        self.bells += 1
