"""Asks for a name: one that the host knows, narrowed down as you type, or a new one."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Dialog
from truco_client.screens.widgets import Caption, PickList, TextLine
from truco_client.session.gate import Control
from truco_protocol.names import MAX_NAME, is_forgotten, is_name, person_of

_WIDTH = 44


class NamePicker(Dialog):
    """What is typed comes first, so that Enter never takes Anabel for Ana."""

    def __init__(
        self,
        ui: Ui,
        heading: str,
        known: Callable[[], Awaitable[Sequence[str]]],
        picked: Callable[[str], object],
    ) -> None:
        self._line, self._choices = TextLine(max_length=MAX_NAME), PickList(ui.tap)
        self._remark = Caption("remark")
        super().__init__(ui, heading, self._line, self._choices, self._remark)
        self._fetch = known
        self._known: list[str] = []
        self._picked = picked
        self.fit(_WIDTH)

    @property
    def focus_target(self) -> Widget:
        return self._line

    def on_mount(self) -> None:
        self.run_worker(self._load())

    async def _load(self) -> None:
        with suppress(Problem):  # A name can still be typed.
            self._known = [name for name in await self._fetch() if not is_forgotten(name)]
        self.ui.redraw()

    def _items(self) -> list[Control]:
        typed = self._line.value.strip()
        fitting = [name for name in self._known if _is_found_by(name, typed)]
        same = [name for name in fitting if person_of(name) == person_of(typed)]
        new = [typed] if is_name(typed) and not same else []
        return [
            Control(
                "",
                name,
                partial(self.answer, partial(self._picked, name)),
                self.texts("tui.name.new") if name in new else "",
            )
            for name in dict.fromkeys((*new, *same, *fitting))
        ]

    def refresh_parts(self) -> None:
        self._choices.show(items := self._items(), cursor=0)
        self._choices.display = bool(items)
        self._remark.say("" if items else self.texts("tui.name.type"), palette.MUTED)
        self.bar.show(self.controls()[2:])

    def controls(self) -> list[Control]:
        choices = self._choices
        return [
            Control("up", "", choices.action_cursor_up, repeats=True),
            Control("down", "", choices.action_cursor_down, repeats=True),
            *(each._replace(label=self.texts("common.ok")) for each in choices.by_enter()),
            self.back(),
        ]


def _is_found_by(name: str, typed: str) -> bool:
    """A search finds Peña for someone who types "pena"."""
    return any(person_of(typed) in person_of(each) for each in (name, name.replace("ñ", "n")))
