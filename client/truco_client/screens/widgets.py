"""The parts that screens share. None acts on a click: each hands it to the gate."""

from collections.abc import Callable, Hashable, Sequence

from rich.align import Align
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from truco_client.draw import palette
from truco_client.draw.buttons import cap
from truco_client.draw.canvas import Canvas, Span, drawable
from truco_client.session.gate import Control
from truco_protocol.names import tidied

Tap = Callable[[Hashable, Control], None]


def plain(text: str, style: Style = palette.PLAIN) -> Text:
    """Never read as markup."""
    return Text(drawable(text), style)


class Caption(Static):
    """A line of text, hidden while it is empty."""

    def __init__(self, classes: str) -> None:
        super().__init__(classes=classes)
        self.display = False
        self._said: Span | None = None

    def say(self, text: str, style: Style = palette.PLAIN) -> None:
        if (text, style) != self._said:
            self._said = text, style
            self.display = bool(text)
            # A message in reverse video fills the whole width.
            self.update(Align.center(plain(text), style) if style.reverse else plain(text, style))


class Picture(Widget):
    """Shows a canvas, which is painted again only when asked to or resized."""

    def __init__(
        self,
        paint: Callable[[Canvas], None],
        ascii_only: bool,
        on_hotspot: Callable[[Hashable, str], None] = lambda _target, _key: None,
    ) -> None:
        super().__init__()
        self._paint = paint
        self._ascii_only = ascii_only
        self._on_hotspot = on_hotspot
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or self._canvas.region.size != self.size:
            self._canvas = Canvas.blank(
                *self.size, palette.ROOM, self._ascii_only, self.app.no_color
            )
            self._paint(self._canvas)
        return self._canvas

    def repaint(self) -> None:
        """Sending a row to the terminal costs more than painting it, so only changed ones go."""
        before, self._canvas = self._canvas, None
        if before is None or before.region.size != self.size:
            self.refresh()
        elif rows := self.canvas.rows_unlike(before):
            self.refresh(*rows)

    def render_line(self, y: int) -> Strip:
        return Strip(self.canvas.segments(y), self.size.width)

    def on_click(self, event: events.Click) -> None:
        hotspot = self.canvas.hotspot_at(event.x, event.y)
        self._on_hotspot(hotspot, hotspot[1] if hotspot else "")

    def on_mouse_scroll_up(self) -> None:
        self._on_hotspot("wheel", "up")


class KeyBar(Static):
    """The bottom line of a screen, which lists its keys."""

    def __init__(self, tap: Tap) -> None:
        super().__init__()
        self.auto_links = False
        self._tap = tap
        self._controls: Sequence[Control] = ()

    def show(self, controls: Sequence[Control]) -> None:
        before, self._controls = self._controls, controls
        if _appearance(controls) != _appearance(before):
            buttons = Text("  ").join(map(self._button, controls, range(len(controls))))
            self.update(buttons, layout=self.styles.is_auto_width)

    @staticmethod
    def _button(control: Control, index: int) -> Text:
        parts = (
            plain(cap(control.key) or "·", palette.BOLD),
            plain(f" {control.label}", palette.MUTED),
        )
        return Text.assemble(*parts, meta={"control": index})

    def on_click(self, event: events.Click) -> None:
        index = event.style.meta.get("control")
        if index is not None and index < len(self._controls):
            self._tap((self, event.x // 8), self._controls[index])


class PickList(OptionList):
    """A list of controls, picked by their keys, by the arrows and Enter, or by a click."""

    def __init__(self, tap: Tap) -> None:
        super().__init__(compact=True)
        self.controls: Sequence[Control] = ()
        self._tap = tap

    @property
    def targets(self) -> list[Hashable]:
        return [(self, index, each.label) for index, each in enumerate(self.controls)]

    def show(self, controls: Sequence[Control], cursor: int | None = None, rule: int = 0) -> None:
        """A line is drawn after the first `rule` of them."""
        before, self.controls = self.controls, controls
        if _appearance(controls) != _appearance(before):
            cursor = (self.highlighted or 0) if cursor is None else cursor
            rows = [self.row(control) for control in controls]
            self.set_options([*rows[:rule], None, *rows[rule:]] if rule else rows)
            self.highlighted = min(cursor, len(controls) - 1) if controls else None

    def row(self, control: Control) -> Table:
        row = Table.grid(expand=True)
        row.add_column(width=4)
        row.add_column(ratio=1, no_wrap=True)
        row.add_column(no_wrap=True)
        key = f" {cap(control.key)} " if len(cap(control.key)) == 1 else ""
        note = plain(f" {control.note} ", palette.MUTED)
        row.add_row(Text.assemble((key, palette.LIST_KEY)), plain(control.label), note)
        return row

    def render_line(self, y: int) -> Strip:
        """Textual drops reverse video from a highlight, and without colour nothing else shows."""
        strip = super().render_line(y)
        options = {segment.style.meta.get("option") for segment in strip if segment.style} - {None}
        lit = self.app.no_color and options == {self.highlighted} and not self.has_class("resting")
        return strip.apply_style(palette.REVERSE) if lit else strip

    def by_enter(self) -> list[Control]:
        at = self.highlighted
        return [] if at is None else [self.controls[at]._replace(key="enter")]

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        index = event.style.meta.get("option")
        if index is not None and index < len(self.controls):
            self._tap(self.targets[index], self.controls[index])


class TextLine(Input):
    def __init__(self, value: str = "", max_length: int = 0) -> None:
        super().__init__(value, max_length=max_length, compact=True)
        self.cursor_blink = False  # Blinking would keep an idle client awake.

    def write(self, typed: str) -> None:
        """Inserts as much of the text as fits."""
        start, end = sorted(self.selection)
        room = self.max_length - len(self.value) + end - start if self.max_length else None
        self.replace(tidied(typed)[:room], start, end)


def _appearance(controls: Sequence[Control]) -> list[tuple[str, str, str]]:
    return [(each.key, each.label, each.note) for each in controls]
