"""The base class of every screen, and `Ui`: what a screen may ask of the application."""

from collections.abc import Callable, Coroutine, Hashable, Iterable
from typing import Any, Protocol

from rich.style import Style
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Span
from truco_client.screens.widgets import Caption, KeyBar, TextLine
from truco_client.session.conventions import KEYS, TERMINAL_KEYS
from truco_client.session.gate import Control, Gate
from truco_client.words.texts import Texts

# One row under the usual 24, for the status line of tmux.
MIN_WIDTH, MIN_HEIGHT = 80, 23


class Ui(Protocol):
    texts: Texts
    gate: Gate
    ascii_only: bool

    def open(self, screen: "BaseScreen") -> None: ...
    def close(self, screen: "BaseScreen") -> None: ...
    def redraw(self) -> None: ...
    def flash(self, message: str, style: Style = palette.ALARM) -> None: ...
    def withdraw_flash(self, *messages: str) -> None: ...
    def tap(self, target: Hashable, control: Control) -> None: ...
    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...
    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...
    def spawn_before_the_next_key(self, work: Coroutine[Any, Any, object]) -> None: ...
    def open_help(self) -> None: ...
    def open_palette(self) -> None: ...
    def switch_language(self) -> None: ...


class BaseScreen(Screen[None]):
    """A screen gives its `parts`, updates them in `refresh_parts`, and lists its `controls`."""

    AUTO_FOCUS = ""
    IS_OPAQUE = True  # What lies under it is not redrawn, and offers the gate nothing to click.
    GATE_TEXTS = "gate"  # Where the gate's words are looked for first.

    def __init__(self, ui: Ui, **options: Any) -> None:
        super().__init__(**options)
        self.ui = ui
        self.bar = KeyBar(ui.tap)
        self._flash = Caption("flash")
        self._reminder = Caption("reminder")
        self._too_small = Caption("too-small")

    @property
    def texts(self) -> Texts:
        return self.ui.texts

    @property
    def is_hidden(self) -> bool:
        """Whether the notice that the terminal is too small covers it."""
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    @property
    def focus_target(self) -> Widget | None:
        """The widget that gets the keys that no control takes, such as the arrows."""
        return None

    @property
    def text_box(self) -> TextLine | None:
        return self.focus_target if isinstance(self.focus_target, TextLine) else None

    def parts(self) -> Iterable[Widget]:
        raise NotImplementedError

    def refresh_parts(self) -> None:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        """If two have the same key, the first wins."""
        raise NotImplementedError

    def to_find(self) -> list[Control]:
        """What can be found here by typing part of its name."""
        return [e for e in self.controls() if e.label and e.key not in ("escape", "enter")]

    def is_valid(self) -> bool:
        """False once a change at the table has made it obsolete, and then it is closed."""
        return True

    def reminder(self) -> str:
        """What must stay in view while another screen covers this one."""
        return ""

    def typed(self) -> None:
        """Called when the text box has changed."""

    def back(self) -> Control:
        return Control("escape", self.texts("common.back"), lambda: self.ui.close(self))

    def language(self) -> Control:
        label = self.texts("common.language")
        return Control(KEYS["language"], label, self.ui.switch_language, sends=True)

    def help(self) -> Control:
        return Control(KEYS["help"], self.texts("common.help"), self.ui.open_help)

    def find(self) -> Control:
        return Control(TERMINAL_KEYS["find"], self.texts("tui.find"), self.ui.open_palette)

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield self._flash
        yield self._reminder
        yield self._too_small

    def on_mount(self) -> None:
        self.redraw(None, "")

    def on_resize(self) -> None:
        self.ui.redraw()

    def redraw(self, flash: Span | None, reminder: str) -> None:
        self.refresh_parts()
        self.set_focus(self.focus_target, scroll_visible=False)
        self._flash.say(*flash or ("",))
        self._reminder.say(reminder and f" {reminder} ", palette.ATTENTION)
        width, height = self.app.size
        notice = self.texts("tui.too_small", width=width, height=height) if self.is_hidden else ""
        self._too_small.say(notice, palette.GOLD)
