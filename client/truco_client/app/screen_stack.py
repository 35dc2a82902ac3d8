"""The stack of screens. Every key and click comes here, and is passed to the gate."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable, Sequence
from typing import Any

from rich.style import Style
from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.timer import Timer
from textual.widget import AwaitMount

from truco_client.app.terminal_support import TerminalKind
from truco_client.draw import palette
from truco_client.draw.canvas import Span
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen
from truco_client.session.gate import Control, Gate, Later, Rejection
from truco_client.words.texts import Texts

FLASH_SECONDS = 5
QUIT_KEYS = ("ctrl+q", "ctrl+c")
_MENU_WAIT = 2.0


class ScreenStackApp(App[Problem]):
    """Its result is the problem that stopped it, if one did."""

    ENABLE_COMMAND_PALETTE = False  # It is opened through the gate, as everything is.
    ALLOW_SELECT = False

    def __init__(
        self, texts: Texts, now: Callable[[], float], later: Later | None, terminal: TerminalKind
    ) -> None:
        self.ascii_only = not terminal.has_utf8
        self._output_filters = terminal.output_filters()
        super().__init__()
        self.no_color = not terminal.has_colour
        self.animation_level = "none"
        self.texts = texts
        self.gate = Gate(now, self.later, self._show_rejection)
        self.activity = ""  # The key of the text to show while the player waits.
        # Textual's timers queue up behind the keys that have already come.
        self._set_timer = later or self.set_timer
        self._flash: tuple[Span, Timer] | None = None
        self._awaited: list[asyncio.Future[object]] = []
        self._mounting: list[AwaitMount] = []
        self._opened_by_a_letter: list[BaseScreen] = []
        self._in_view: object = None

    @property
    def open_screens(self) -> list[BaseScreen]:
        return [screen for screen in self.screen_stack if isinstance(screen, BaseScreen)]

    def get_line_filters(self) -> Sequence[LineFilter]:
        usual = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        return [*usual, *self._output_filters]

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self.run_worker(work)

    def spawn_before_the_next_key(self, work: Coroutine[Any, Any, object]) -> None:
        """For a menu that has to ask the server first. A key that follows is meant for it."""
        self._awaited.append(asyncio.ensure_future(work))

    def open(self, screen: BaseScreen) -> None:
        self._mounting.append(self.push_screen(screen))
        self.redraw()

    def close(self, screen: BaseScreen) -> None:
        """Also closes the screens above it."""
        while screen in self.screen_stack:
            self.pop_screen()
        self.redraw()

    def flash(self, message: str, style: Style = palette.ALARM) -> None:
        """Shows a message at the bottom until the next key, or for a few seconds."""
        self._clear_flash()
        self._flash = (message, style), self.set_timer(FLASH_SECONDS, self._flash_ends)
        self.redraw()

    def withdraw_flash(self, *messages: str) -> None:
        """Takes the message down if it is one of these."""
        if self._flash and self._flash[0][0] in messages:
            self._clear_flash()

    def redraw(self) -> None:
        screens = self.open_screens
        if gone := next((screen for screen in screens if not screen.is_valid()), None):
            keys = {control.key for control in screens[-1].controls()} | set("0123456789")
            self.close(gone)
            self.gate.withdraw(keys - {"escape"})
            return
        if (
            screens
            and (in_view := (screens[-1], screens[-1].is_hidden, screens[-1].focus_target))
            != self._in_view
        ):
            self._in_view = in_view
            self.gate.window_changed(covered=len(screens) > 2 or screens[-1].is_hidden)
        reminder = next(filter(None, (each.reminder() for each in screens[:-1])), "")
        for screen in reversed(screens):
            if screen.is_mounted:
                is_on_top = screen is screens[-1]
                screen.redraw(self._bottom_line() if is_on_top else None, reminder * is_on_top)
            if screen.IS_OPAQUE:
                break

    def _bottom_line(self) -> Span | None:
        if held := self.gate.held:
            return f"{held.label}…", palette.ATTENTION
        if self.activity:
            return self.texts(self.activity), palette.ATTENTION
        return self._flash[0] if self._flash else None

    def tap(self, target: Hashable, control: Control) -> None:
        self._clear_flash()
        self.gate.tap(target, control)
        self.redraw()

    async def on_event(self, event: events.Event) -> None:
        """Handles each key completely before the next.

        Textual would queue both on the current screen, so that a quick `S`, `1` threw a
        card instead of choosing a seña.
        """
        if isinstance(event, events.Key) and event.key in QUIT_KEYS:
            await self.action_quit()
        elif isinstance(event, events.Key | events.Paste):
            if self._awaited:
                await asyncio.wait([self._awaited.pop()], timeout=_MENU_WAIT)
            while self._mounting:
                await self._mounting.pop()
            # Nobody should answer a call that a notice is hiding.
            if self.open_screens and not self.open_screens[-1].is_hidden:
                self._clear_flash()
                await self._handle_key(event, self.open_screens[-1])
                self.redraw()
        else:
            await super().on_event(event)

    async def _handle_key(self, event: events.Key | events.Paste, screen: BaseScreen) -> None:
        if isinstance(event, events.Paste):
            key, text = "paste", event.text
        else:
            text = (event.is_printable and event.character) or ""
            key = text.lower() or event.key
        if text and (box := screen.text_box):
            self.gate.note_typing(text[-1])
            box.write(text)
            screen.typed()
            return
        controls = screen.controls()
        if screen.IS_OPAQUE and not screen.text_box:  # It has Textual's usual key too.
            controls += [screen.find(), screen.find()._replace(key=self.COMMAND_PALETTE_BINDING)]
        control = next((each for each in controls if each.key == key), None)
        before = self.open_screens
        if not self.gate.in_a_word():
            self._opened_by_a_letter = []
        self.gate.press(key, control)
        self._opened_by_a_letter += [
            p for p in self.open_screens if p not in before and text.isalpha()
        ]
        binding = None if control else screen.active_bindings.get(key)
        if binding and binding.node is screen.focus_target:
            await self.run_action(binding.binding.action, binding.node)
            if screen.text_box:
                screen.typed()

    def _show_rejection(self, rejection: Rejection) -> None:
        if rejection == "words":
            for screen in self._opened_by_a_letter:
                self.close(screen)
        beneath = [each for each in self.open_screens if each.IS_OPAQUE][-1]
        words = self.texts.first(f"{beneath.GATE_TEXTS}.{rejection}", f"gate.{rejection}")
        self.flash(words, palette.ATTENTION)

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        def run() -> None:
            callback()
            self.redraw()

        self._set_timer(seconds, run)

    def _flash_ends(self) -> None:
        self._flash = None
        self.redraw()

    def _clear_flash(self) -> None:
        if self._flash:
            self._flash[1].stop()
            self._flash = None
