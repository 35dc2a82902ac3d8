"""What every screen has in common: one picture, one method for keys, and a line for refusals."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from truco_client.texts import Texts
from truco_client.tui.draw import palette
from truco_client.tui.draw.canvas import Canvas, wrap

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp

# One row under the usual 24, for the status line of tmux.
MIN_WIDTH, MIN_HEIGHT = 80, 23
FLASH_SECONDS = 5


class Picture(Widget):
    """Shows a canvas, which is painted again only when asked to or resized."""

    def __init__(self, paint: Callable[[int, int], Canvas], press: Callable[[str], None]) -> None:
        super().__init__()
        self._paint = paint
        self._press = press
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.region.size != self.size:
            self._canvas = self._paint(*self.size)
        return self._canvas

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip(self.canvas.segments(y), self.size.width)

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click would land on whatever the first brought up.
        if event.chain == 1 and (key := self.canvas.key_at(event.x, event.y)):
            self._press(key)

    def on_mouse_scroll_up(self) -> None:
        self._press("up")

    def on_mouse_scroll_down(self) -> None:
        self._press("down")


class Painted(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture(self._paint, self._click)
        self.by_mouse = False  # The key being handled is a click.
        self._flash: tuple[str, Style] | None = None
        self._flash_timer: Timer | None = None

    @property
    def truco(self) -> "TrucoApp":
        return cast("TrucoApp", self.app)

    @property
    def texts(self) -> Texts:
        return self.truco.texts

    @property
    def too_small(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def compose(self) -> ComposeResult:
        yield self.picture

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """Each screen takes its own keys, and leaves the rest to this."""
        if key == "?":
            from truco_client.tui.screens.reader import help_screen

            self.truco.open(help_screen())
        elif key == "i":
            self.truco.switch_language()

    def take_key(self, event: events.Key) -> bool:
        """False leaves the key to Textual."""
        if event.key in ("ctrl+q", "ctrl+c"):
            return False
        typed = event.character if event.is_printable and event.key != "space" else None
        self._handle(typed.lower() if typed else event.key, by_mouse=False)
        return True

    def repaint(self) -> None:
        self.picture.repaint()

    def close(self) -> None:
        if self.app.screen is self:
            self.app.pop_screen()
            if isinstance(self.app.screen, Painted):
                self.app.screen.uncovered()

    def uncovered(self) -> None:
        """Unlike Textual's `ScreenResume`, it is sure to come before the next key."""
        self.repaint()

    def flash(self, message: str, style: Style = palette.ALARM) -> None:
        """Shows a message at the bottom until the next key, or for a few seconds."""
        self._clear_flash()
        self._flash = message, style
        self._flash_timer = self.set_timer(FLASH_SECONDS, self._clear_flash)
        self.repaint()

    def _clear_flash(self) -> None:
        if self._flash_timer:
            self._flash_timer.stop()
            self._flash = self._flash_timer = None
            self.repaint()

    def _click(self, key: str) -> None:
        if self.app.screen is self:
            self._handle(key, by_mouse=True)

    def _handle(self, key: str, by_mouse: bool) -> None:
        # Nobody should answer a call that the notice is hiding.
        if not (self.too_small and self.fills_terminal):
            self.by_mouse = by_mouse
            self._clear_flash()
            self.press(key)
            self.repaint()

    @property
    def fills_terminal(self) -> bool:
        return True

    def _paint(self, width: int, height: int) -> Canvas:
        canvas = Canvas.blank(width, height, palette.ROOM, self.truco.ascii_only)
        if self.too_small and self.fills_terminal:
            notice = self.texts("tui.too_small", width=width, height=height)
            canvas.middle(40, 5).paragraph(0, notice, palette.GOLD)
            return canvas
        self.paint(canvas)
        if self._flash:
            draw_message(canvas, *self._flash)
        return canvas


def draw_message(canvas: Canvas, message: str, style: Style) -> None:
    """Over the last rows of the canvas."""
    lines = wrap(message, canvas.width - 2)
    strip = canvas.rows(canvas.height - len(lines), len(lines))
    strip.fill(style)
    strip.on_click("")
    for y, line in enumerate(lines):
        strip.centre(y, (line, palette.PLAIN))
