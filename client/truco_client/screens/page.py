"""What every screen has in common, and what it may ask of the application."""

from collections.abc import Callable, Coroutine, Hashable, Iterable
from typing import Any, Protocol

from rich.style import Style
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Span
from truco_client.screens.widgets import Caption, KeyBar, TextLine
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control, Gate
from truco_client.words.texts import Texts

# One row under the usual 24, for the status line of tmux.
MIN_WIDTH, MIN_HEIGHT = 80, 23


class Shell(Protocol):
    texts: Texts
    gate: Gate
    ascii_only: bool

    def open(self, page: "Page") -> None: ...
    def close(self, page: "Page") -> None: ...
    def redraw(self) -> None: ...
    def flash(self, message: str, style: Style = palette.ALARM) -> None: ...
    def withdraw_flash(self, *messages: str) -> None: ...
    def tap(self, target: Hashable, control: Control) -> None: ...
    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...
    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...
    def open_help(self) -> None: ...
    def switch_language(self) -> None: ...


class Page(Screen[None]):
    """A screen gives its `parts`, brings them up to date in `fill`, and lists its `controls`."""

    AUTO_FOCUS = ""
    IS_OPAQUE = True  # What lies under it is not redrawn, and offers the gate nothing to click.

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.bar = KeyBar(shell.tap)
        self._flash = Caption("flash")
        self._too_small = Caption("too-small")

    @property
    def texts(self) -> Texts:
        return self.shell.texts

    @property
    def is_hidden(self) -> bool:
        """Behind the notice that the terminal is too small."""
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    @property
    def keyed(self) -> Widget | None:
        """The widget that gets the keys that no control takes, such as the arrows."""
        return None

    @property
    def text_box(self) -> TextLine | None:
        return self.keyed if isinstance(self.keyed, TextLine) else None

    def parts(self) -> Iterable[Widget]:
        raise NotImplementedError

    def fill(self) -> None:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        """For one key, the first wins."""
        raise NotImplementedError

    def stands(self) -> bool:
        """False once the table has made it pointless, and then it is closed."""
        return True

    def typed(self) -> None:
        """The text box has changed."""

    def back(self) -> Control:
        return Control("escape", self.texts("common.back"), lambda: self.shell.close(self))

    def language(self) -> Control:
        label = self.texts("common.language")
        return Control(KEYS["language"], label, self.shell.switch_language, sends=True)

    def help(self) -> Control:
        return Control(KEYS["help"], self.texts("common.help"), self.shell.open_help)

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield self._flash
        yield self._too_small

    def on_mount(self) -> None:
        self.redraw(None)

    def on_resize(self) -> None:
        self.shell.redraw()

    def redraw(self, flash: Span | None) -> None:
        self.fill()
        self.set_focus(self.keyed, scroll_visible=False)
        self._flash.say(*flash or ("",))
        width, height = self.app.size
        notice = self.texts("tui.too_small", width=width, height=height) if self.is_hidden else ""
        self._too_small.say(notice, palette.GOLD)
