"""A guest's terminal: what it can show, and the Textual driver that reads and writes it."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from rich.color import Color, ColorSystem
from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from truco_client.app.terminal_support import TerminalKind, in_ascii, key_decoder, locale_has_utf8
from truco_client.draw.canvas import wrap
from truco_client.ssh.limits import SshLimits, share_of_the_process
from truco_texts.phrasebook import language_of

VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"]

# The other screen, clicks, marked pastes, and no cursor or wrapping. Nothing that would make the
# terminal send text unasked, since a dead link leaves it as it is.
_ENTER = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?1049l"
_SLICE = 256  # Of input, between the others' turns.
_RESIZE_SECONDS = 0.02  # What one is taken to cost, since the work comes later.
_STYLE = re.compile(r"\x1b\[[0-9;]+m")
_TRUE_COLOUR = re.compile(r"([34])8;2;(\d+);(\d+);(\d+)")

log = logging.getLogger(__name__)


def _colours_of(environment: Mapping[str, str]) -> ColorSystem:
    term = environment["TERM"]
    if environment.get("COLORTERM") in ("truecolor", "24bit") or re.search(
        "direct|kitty|ghostty|alacritty|wezterm|foot", term
    ):
        return ColorSystem.TRUECOLOR
    return ColorSystem.EIGHT_BIT if "256" in term else ColorSystem.STANDARD


@lru_cache(4096)
def _with_fewer_colours(style: str, colours: ColorSystem) -> str:
    """Textual keeps each style's codes for the whole process, so it can't do this per guest."""

    def nearest(found: re.Match[str]) -> str:
        colour = Color.from_rgb(*map(int, found.groups()[1:])).downgrade(colours)
        return ";".join(colour.get_ansi_codes(foreground=found[1] == "3"))

    return _TRUE_COLOUR.sub(nearest, style)


class GuestTerminal:
    def __init__(
        self,
        environment: Mapping[str, str],
        limits: SshLimits,
        send: Callable[[bytes], None],
        end: Callable[[str], None],
    ) -> None:
        term = environment["TERM"]
        self.kind = TerminalKind(
            has_colour=not (environment.get("NO_COLOR") or term.startswith(("dumb", "vt"))),
            has_utf8=locale_has_utf8(environment),
            is_multiplexer=term.startswith(("screen", "tmux")),
        )
        self.lang = language_of(environment)
        self.size = Size(80, 24)
        self._colours = _colours_of(environment)
        self._limits = limits
        self._send = send
        self._end = end
        self._unread = bytearray()
        self._unfinished = 0  # Bytes that were read, and are no key or whole paste yet.
        self._has_news = asyncio.Event()
        self._share = share_of_the_process()

    def write(self, text: str) -> None:
        if self._colours != ColorSystem.TRUECOLOR:
            text = _STYLE.sub(lambda style: _with_fewer_colours(style[0], self._colours), text)
        self._send(text.encode(errors="replace"))

    def print(self, text: str) -> None:
        for line in wrap(text if self.kind.has_utf8 else in_ascii(text), max(self.size.width, 40)):
            self.write(f"{line}\r\n")

    def receive(self, data: bytes) -> None:
        if self._unfinished + len(self._unread) + len(data) > self._limits.unread_input:
            self._end("ssh.too_much")
        else:
            self._unread += data
            self._has_news.set()

    def resize(self, width: int, height: int) -> None:
        """ssh says 0 if it doesn't know."""
        self.size = Size(
            min(width or 80, self._limits.columns), min(height or 24, self._limits.rows)
        )
        self._has_news.set()

    async def read_into(self, driver: "GuestDriver") -> None:
        parser, decoder, size = XTermParser(), key_decoder(), None
        while True:
            if size != self.size:
                size = self.size
                await self._within_his_share(driver, events.Resize(size, size), _RESIZE_SECONDS)
            elif self._unread:
                data, self._unread = bytes(self._unread[:_SLICE]), self._unread[_SLICE:]
                self._unfinished += len(data)
                for event in parser.feed(text) if (text := decoder.decode(data)) else ():
                    self._unfinished = 0
                    await self._hand_over(driver, event)
                await asyncio.sleep(0)
            else:
                self._has_news.clear()
                with suppress(TimeoutError):  # By then, an Esc is not the start of another key.
                    await asyncio.wait_for(self._has_news.wait(), constants.ESCAPE_DELAY + 0.02)
                if not self._has_news.is_set():
                    for event in parser.tick():
                        await self._hand_over(driver, event)
                    await self._has_news.wait()

    async def _hand_over(self, driver: "GuestDriver", event: Message) -> None:
        """Not a size that he types, which would get round the limit."""
        if isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await self._within_his_share(driver, event)

    async def _within_his_share(
        self, driver: "GuestDriver", event: Message, more: float = 0
    ) -> None:
        if wait := self._share.seconds_to_wait(time.monotonic()):
            await asyncio.sleep(wait)
        began = time.process_time()
        await driver.deliver(event)
        self._share.spend(time.process_time() - began + more, time.monotonic())


class GuestDriver(Driver):
    def __init__(self, terminal: GuestTerminal, app: App[Any]) -> None:
        super().__init__(app, size=terminal.size)
        self._terminal = terminal
        self._reading: asyncio.Task[None] | None = None

    def write(self, data: str) -> None:
        self._terminal.write(data)

    def start_application_mode(self) -> None:
        self.write(_ENTER)
        self._reading = asyncio.create_task(self._read())

    def disable_input(self) -> None:
        if self._reading:
            self._reading.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(_LEAVE)

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """It would open on the host's screen."""

    async def deliver(self, event: Message) -> None:
        """Returns once the application has taken it."""
        taken = asyncio.Event()
        self.process_message(event)
        self._app.call_later(taken.set)
        await taken.wait()

    async def _read(self) -> None:
        try:
            await self._terminal.read_into(self)
        except Exception:
            log.exception("A guest's keys could not be read")
            self._app.exit(return_code=1)
