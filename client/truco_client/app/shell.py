"""The stack of screens, and the one way in for keys and clicks."""

from collections.abc import Callable, Coroutine, Hashable, Sequence
from typing import Any

from rich.style import Style
from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.timer import Timer
from textual.widget import AwaitMount

from truco_client.app import terminal
from truco_client.draw import palette
from truco_client.draw.canvas import Span
from truco_client.network.problems import Problem
from truco_client.screens.page import Page
from truco_client.session.gate import Control, Doubt, Gate, Later
from truco_client.words.texts import Texts

FLASH_SECONDS = 5
QUIT_KEYS = ("ctrl+q", "ctrl+c")


class GatedApp(App[Problem]):
    """Its result is the problem that stopped it, if one did."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, texts: Texts, now: Callable[[], float], later: Later | None) -> None:
        self.ascii_only = not terminal.speaks_utf8()
        self._fallbacks = terminal.fallbacks()
        super().__init__()
        self.animation_level = "none"
        self.texts = texts
        self.gate = Gate(now, self.later, self._refuse)
        self.activity = ""  # The key of what to say while the player waits.
        # Textual's timers queue up behind the keys that have already come.
        self._set_timer = later or self.set_timer
        self._flash: tuple[Span, Timer] | None = None
        self._opening: list[AwaitMount] = []
        self._opened_by_a_letter: list[Page] = []
        self._in_view: object = None

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def get_line_filters(self) -> Sequence[LineFilter]:
        usual = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        return [*usual, *self._fallbacks]

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self.run_worker(work)

    def open(self, page: Page) -> None:
        self._opening.append(self.push_screen(page))
        self.redraw()

    def close(self, page: Page) -> None:
        """With any that lie over it."""
        while page in self.screen_stack:
            self.pop_screen()
        self.redraw()

    def flash(self, message: str, style: Style = palette.ALARM) -> None:
        """Shows a message at the bottom until the next key, or for a few seconds."""
        self._clear_flash()
        self._flash = (message, style), self.set_timer(FLASH_SECONDS, self._flash_ends)
        self.redraw()

    def withdraw_flash(self, *messages: str) -> None:
        """If it is one of these, whose cause has gone."""
        if self._flash and self._flash[0][0] in messages:
            self._clear_flash()

    def redraw(self) -> None:
        pages = self.pages
        if gone := next((page for page in pages if not page.stands()), None):
            keys = {control.key for control in pages[-1].controls()} | set("0123456789")
            self.close(gone)
            self.gate.withdraw(keys - {"escape"})
            return
        if (
            pages
            and (in_view := (pages[-1], pages[-1].is_hidden, pages[-1].keyed)) != self._in_view
        ):
            self._in_view = in_view
            self.gate.stir(covered=len(pages) > 2 or pages[-1].is_hidden)
        for page in reversed(pages):
            if page.is_mounted:
                page.redraw(self._bottom_line() if page is pages[-1] else None)
            if page.IS_OPAQUE:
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
        """Settles each key before the next is looked at.

        Textual would queue them on the screen of the moment, so that a quick `S`, `1` threw a
        card instead of choosing a seña.
        """
        if isinstance(event, events.Key) and event.key in QUIT_KEYS:
            await self.action_quit()
        elif isinstance(event, events.Key | events.Paste):
            while self._opening:
                await self._opening.pop()
            # Nobody should answer a call that a notice is hiding.
            if self.pages and not self.pages[-1].is_hidden:
                self._clear_flash()
                await self._take(event, self.pages[-1])
                self.redraw()
        else:
            await super().on_event(event)

    async def _take(self, event: events.Key | events.Paste, page: Page) -> None:
        if isinstance(event, events.Paste):
            key, text = "paste", event.text
        else:
            text = (event.is_printable and event.character) or ""
            key = text.lower() or event.key
        if text and (box := page.text_box):
            self.gate.write(text[-1])
            box.write(text)
            page.typed()
            return
        control = next((each for each in page.controls() if each.key == key), None)
        before = self.pages
        if not self.gate.in_a_word():
            self._opened_by_a_letter = []
        self.gate.press(key, control)
        self._opened_by_a_letter += [p for p in self.pages if p not in before and text.isalpha()]
        binding = None if control else page.active_bindings.get(key)
        if binding and binding.node is page.keyed:
            await self.run_action(binding.binding.action, binding.node)
            if page.text_box:
                page.typed()

    def _refuse(self, doubt: Doubt) -> None:
        if doubt == "words":
            for page in self._opened_by_a_letter:
                self.close(page)
        self.flash(self.texts(f"gate.{doubt}"), palette.ATTENTION)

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
