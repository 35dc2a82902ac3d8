"""Small windows over a screen: a list to pick from, a yes or no, a line to type."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, cap, draw_buttons, draw_choice
from truco_client.tui.draw.canvas import Canvas, width_of, wrap
from truco_client.tui.screens.painted import Painted

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp

_WIDEST = 76
_MARGIN = 2


def _nothing() -> None:
    pass


class Item(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    note: str = ""
    stays: bool = False  # The menu stays open, as for a setting.


class Dialog(Painted):
    def __init__(self, heading: str, cancelled: Callable[[], object] = _nothing) -> None:
        super().__init__()
        self._heading = heading
        self._cancelled = cancelled
        self._answered = False

    @property
    def fills_terminal(self) -> bool:
        return False

    def fit(self, width: int, rows: int) -> None:
        """Makes room for the heading and for `rows` more."""
        width = min(max(width, min(width_of(self._heading), 56), 30), _WIDEST - 2 * _MARGIN)
        self.picture.styles.width = width + 2 * _MARGIN
        self.picture.styles.height = len(wrap(self._heading, width)) + rows + 2

    def paint_frame(self, canvas: Canvas) -> Canvas:
        """Returns the room left under the heading."""
        canvas.fill(palette.PANEL)
        canvas.frame(palette.GOLD)
        buttons = [
            Button("enter", self.texts("common.ok")),
            Button("escape", self.texts("common.back")),
        ]
        width = sum(width_of(f"{cap(each.key)} {each.label}  ") for each in buttons)
        corner = canvas.area(canvas.width - width - 2, canvas.height - 1, width, 1)
        corner.fill(palette.PANEL)
        draw_buttons(corner, buttons, quiet=True)
        inside = canvas.inset(_MARGIN, 1)
        top = inside.paragraph(0, self._heading, palette.GOLD)
        return inside.rows(top, inside.height - top)

    def close(self) -> None:
        self._answered = True
        super().close()

    def on_unmount(self) -> None:
        if not self._answered:  # Swept away with the table beneath it.
            self._cancelled()

    def cancel(self) -> None:
        self.close()
        self._cancelled()


class Menu(Dialog):
    def __init__(
        self,
        heading: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        cancelled: Callable[[], object] = _nothing,
        cursor: int = 0,
    ) -> None:
        super().__init__(heading, cancelled)
        self._items = items if callable(items) else lambda: items
        self._cursor = cursor
        self._fit()

    def _fit(self) -> None:
        items = self._items()
        width = max(width_of(item.label) + width_of(item.note) for item in items) + 10
        self.fit(width, len(items) + 1)

    def paint(self, canvas: Canvas) -> None:
        body = self.paint_frame(canvas)
        for index, item in enumerate(self._items()):
            button = Button(item.key, item.label, item.note)
            draw_choice(body.rows(index + 1), button, index == self._cursor)

    def press(self, key: str) -> None:
        items = self._items()
        if key == "escape":
            self.cancel()
        elif key in ("up", "down"):
            self._cursor = (self._cursor + (1 if key == "down" else -1)) % len(items)
        elif key == "enter":
            self._pick(items[self._cursor % len(items)])
        elif item := next((item for item in items if item.key == key), None):
            self._pick(item)

    def _pick(self, item: Item) -> None:
        if not item.stays:
            self.close()
        item.action()
        if item.stays:
            self._cursor %= len(self._items())
            self._fit()


def confirm(app: "TrucoApp", question: str, action: Callable[[], object]) -> None:
    yes, no = app.texts("common.yes"), app.texts("common.no")
    app.open(Menu(question, [Item(yes[0].lower(), yes, action), Item("n", no, _nothing)]))


async def choose(app: "TrucoApp", question: str, labels: dict[str, str]) -> str | None:
    """The key that was picked, or None."""
    answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
    items = [Item(key, label, partial(answer.set_result, key)) for key, label in labels.items()]
    app.open(Menu(question, items, partial(answer.set_result, None)))
    return await asyncio.shield(answer)


class TextLine(Input):
    def __init__(self, value: str = "", max_length: int = 0) -> None:
        super().__init__(value, max_length=max_length)
        self.cursor_blink = False  # Blinking would keep an idle client awake.


class Prompt(Dialog):
    """`fault` says what is wrong with a text, or nothing if it will do."""

    AUTO_FOCUS = "Input"

    def __init__(
        self,
        heading: str,
        accepted: Callable[[str], object],
        fault: Callable[[str], str],
        value: str = "",
        hint: str = "",
        cancelled: Callable[[], object] = _nothing,
    ) -> None:
        super().__init__(heading, cancelled)
        self._accepted = accepted
        self._fault = fault
        self._remark = hint, palette.MUTED
        self._line = TextLine(value)
        self.fit(56, 6)

    def compose(self) -> ComposeResult:
        yield self.picture
        yield self._line

    def on_mount(self) -> None:
        self.set_focus(self._line)

    def on_resize(self) -> None:
        self.call_after_refresh(self._place_line)

    def _place_line(self) -> None:
        box = self.picture.region
        self._line.styles.width = box.width - 2 * _MARGIN - 2
        self._line.styles.offset = box.x + _MARGIN + 2, box.bottom - 6

    def paint(self, canvas: Canvas) -> None:
        body = self.paint_frame(canvas)
        body.write(0, 1, "►", palette.GOLD)
        body.paragraph(3, *self._remark)

    def take_key(self, event: events.Key) -> bool:
        return event.key == "escape" and super().take_key(event)

    def press(self, key: str) -> None:
        if key == "escape":
            self.cancel()
        elif key == "enter":  # By a click.
            self._submit(self._line.value.strip())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._submit(event.value.strip())

    def _submit(self, text: str) -> None:
        if fault := self._fault(text):
            self._remark = fault, palette.WARNING
            self.repaint()
        elif self.app.screen is self:
            self.close()
            self._accepted(text)


async def ask(
    app: "TrucoApp", question: str, fault: Callable[[str], str], value: str = "", hint: str = ""
) -> str | None:
    """The text that was typed, or None."""
    answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
    cancelled = partial(answer.set_result, None)
    app.open(Prompt(question, answer.set_result, fault, value, hint, cancelled))
    return await asyncio.shield(answer)
