"""Small windows over a screen: a list to pick from, a yes or no, a line to type."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.containers import Vertical
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import width_of
from truco_client.draw.layout import side_panel
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.widgets import Caption, PickList, TextLine
from truco_client.session.conventions import NO_KEY, YES_KEYS
from truco_client.session.gate import Control
from truco_protocol.names import is_name

_NARROWEST, _USUAL, _WIDEST = 30, 56, 72
_FRAME = 4
_ROOM_FOR_NOTES = 170


def nothing() -> None:
    pass


def numbered(items: Sequence[Control]) -> list[Control]:
    free = (digit for digit in "123456789" if all(each.key != digit for each in items))
    return [e if e.key or e.run is nothing else e._replace(key=next(free, "")) for e in items]


class Dialog(BaseScreen):
    IS_OPAQUE = False

    def __init__(self, ui: Ui, heading: str, *body: Widget) -> None:
        super().__init__(ui)
        self.cancelled: Callable[[], object] = nothing
        self.valid_while: Callable[[], bool] = lambda: True
        self._heading = heading
        self._answered = False
        caption = Caption("heading")
        caption.say(heading, palette.GOLD)
        self._box = Vertical(caption, *body, self.bar)

    @property
    def is_hidden(self) -> bool:
        return False

    def parts(self) -> Iterable[Widget]:
        yield self._box

    def is_valid(self) -> bool:
        return self.valid_while()

    def fit(self, width: int) -> None:
        if self.has_class("beside"):  # It takes the log's place, and leaves the felt in view.
            columns, rows = side_panel(self.app.size.width, self.app.size.height - 1)
            self._box.styles.width = columns
            self._box.styles.offset = 0, rows - self.app.size.height
            return
        wanted = max(width, min(width_of(self._heading), _USUAL), _NARROWEST)
        self._box.styles.width = min(wanted, _WIDEST) + _FRAME

    def answer(self, action: Callable[[], object]) -> None:
        self._answered = True
        self.ui.close(self)
        action()

    def back(self) -> Control:
        return super().back()._replace(run=partial(self.answer, self.cancelled))

    def on_unmount(self) -> None:
        if not self._answered:  # It was closed along with the screen beneath it.
            self.cancelled()


class Menu(Dialog):
    """Picking an item closes it, unless the item `repeats`, as a setting does.

    Items that have no key of their own are numbered, as far as 9.
    """

    def __init__(
        self,
        ui: Ui,
        heading: str,
        items: Sequence[Control] | Callable[[], Sequence[Control]],
        cursor: int = 0,
    ) -> None:
        self.extra: Sequence[Control] = ()  # Shown under the items.
        self._choices = PickList(ui.tap)
        super().__init__(ui, heading, self._choices)
        self._items = items if callable(items) else lambda: items
        self._choices.show(self._closing_items(), cursor)

    @property
    def focus_target(self) -> Widget:
        return self._choices

    def _closing_items(self) -> list[Control]:
        return [
            item if item.repeats else item._replace(run=partial(self.answer, item.run))
            for item in numbered(self._items())
        ]

    def refresh_parts(self) -> None:
        items = self._closing_items()
        is_narrow = self.has_class("beside") and self.app.size.width < _ROOM_FOR_NOTES
        self._choices.show([each._replace(note="") for each in items] if is_narrow else items)
        self.fit(max(width_of(item.label) + width_of(item.note) for item in items) + 8)
        accept = Control("enter", self._what_enter_does(), lambda: self.controls()[0].run())
        self.bar.show([*(self._extra() or [accept] * (not is_narrow)), self.back()])

    def controls(self) -> list[Control]:
        return [*self._choices.by_enter(), *self._choices.controls, *self._extra(), self.back()]

    def _what_enter_does(self) -> str:
        return self.texts("common.ok")

    def _extra(self) -> list[Control]:
        return [each._replace(run=partial(self.answer, each.run)) for each in self.extra]


def submenu(ui: Ui, title: str, items: Callable[[], Sequence[Control]]) -> Control:
    """`title` is the key of a text."""
    return Control("", f"{ui.texts(title)}…", lambda: ui.open(Menu(ui, ui.texts(title), items)))


class Confirmation(Menu):
    """A yes-or-no question. Enter says no."""

    def __init__(self, ui: Ui, question: str, proceed: Callable[[], object]) -> None:
        texts = ui.texts
        yes = Control(YES_KEYS[texts.lang], texts("common.yes"), proceed, sends=True)
        super().__init__(ui, question, [yes, Control(NO_KEY, texts("common.no"), nothing)], 1)

    def _what_enter_does(self) -> str:
        return self._choices.controls[self._choices.highlighted or 0].label

    def controls(self) -> list[Control]:
        yes = self._choices.controls[0]
        return [*super().controls(), *(yes._replace(key=key) for key in YES_KEYS.values())]


class Prompt(Dialog):
    """Asks for a line of text. `validate` returns what is wrong with it, or an empty string."""

    def __init__(
        self,
        ui: Ui,
        heading: str,
        accepted: Callable[[str], object],
        validate: Callable[[str], str],
        value: str = "",
        hint: str = "",
    ) -> None:
        self.line, self._remark = TextLine(value), Caption("remark")
        super().__init__(ui, heading, self.line, self._remark)
        self.line.select_on_focus = False
        self._accepted = accepted
        self._validate = validate
        self._remark.say(hint or " ", palette.MUTED)

    @property
    def focus_target(self) -> Widget:
        return self.line

    def on_mount(self) -> None:
        self.line.select_all()

    def refresh_parts(self) -> None:
        self.fit(_USUAL)
        self.bar.show(self.controls())

    def controls(self) -> list[Control]:
        return [Control("enter", self.texts("common.ok"), self._submit), self.back()]

    def _submit(self) -> None:
        text = self.line.value.strip()
        if error := self._validate(text):
            self._remark.say(error, palette.WARNING)
        else:
            self.answer(partial(self._accepted, text))


async def answer_to(ui: Ui, dialog: Callable[[Callable[[str], None]], Dialog]) -> str | None:
    """Opens a dialog, and waits for what it hands its callback. None if the player backs out."""
    answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
    screen = dialog(answer.set_result)
    screen.cancelled = partial(answer.set_result, None)
    ui.open(screen)
    return await asyncio.shield(answer)


async def choose(ui: Ui, question: str, labels: dict[str, str]) -> str | None:
    """Opens a menu, and returns the name that was picked. None if the player backs out.

    A name of one letter is its item's key.
    """

    def menu(picked: Callable[[str], None]) -> Menu:
        items = [
            Control(name * (len(name) == 1), label, partial(picked, name), sends=True)
            for name, label in labels.items()
        ]
        return Menu(ui, question, items)

    return await answer_to(ui, menu)


async def ask(
    ui: Ui, question: str, validate: Callable[[str], str], value: str = "", hint: str = ""
) -> str | None:
    return await answer_to(ui, lambda typed: Prompt(ui, question, typed, validate, value, hint))


async def ask_for_a_name(ui: Ui, suggested: str, hint: str) -> str | None:
    def validate(name: str) -> str:
        return "" if is_name(name) else ui.texts("error.bad_name")

    return await ask(ui, ui.texts("name.ask"), validate, suggested, hint)
