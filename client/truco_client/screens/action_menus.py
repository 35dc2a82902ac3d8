"""Lays out the actions that the server lists: their keys, their menus and their forms."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from truco_client.draw.canvas import shorten
from truco_client.screens.dialogs import Dialog, Menu
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import ACTION_KEYS
from truco_client.session.gate import Control
from truco_protocol.actions import DEFAULT_LEVEL, LEVELS, Level
from truco_protocol.guides import ListedAction

_LABEL = 44

Form = Callable[[ListedAction], None]


class ActionMenus:
    def __init__(self, sender: OrderSender, situation: Callable[[ListedAction], object]) -> None:
        """A menu or a question closes once the `situation` of any of its actions has changed."""
        self.forms: dict[str, Form] = {}  # By an action's name, or by the first thing it needs.
        self.more_in_group: dict[str, Callable[[], Control]] = {}
        self._sender = sender
        self._ui = sender.ui
        self._situation = situation
        self._level: Level = DEFAULT_LEVEL

    def control(self, action: ListedAction, key: str | None = None) -> Control:
        said = self._ui.texts.said
        key = ACTION_KEYS.get(action.name, "") if key is None else key
        sends = not (action.question or action.needs or _level_field(action))
        label = shorten(said(action.label), _LABEL)
        return Control(key, label, partial(self.run, action), sends=sends)

    def controls(self, actions: Iterable[ListedAction]) -> list[Control]:
        """Neighbours that share a heading go in a menu of their own. No key is given twice."""
        controls: list[Control] = []
        for group, some in groupby(actions, _submenu):
            members = list(some)
            if group:
                key = ACTION_KEYS.get(members[0].name, "")
                controls.append(
                    Control(key, self._ui.texts.said(group), partial(self._open_group, members))
                )
            else:
                controls += map(self.control, members)
        keys = [each.key for each in controls]
        return [
            e if keys.index(e.key) == at else e._replace(key="") for at, e in enumerate(controls)
        ]

    def to_find(self, actions: Iterable[ListedAction]) -> list[Control]:
        """Each by itself, named with its heading."""
        said = self._ui.texts.said
        return [
            self.control(each)._replace(
                label=": ".join(filter(None, (said(each.group), said(each.label))))
                if each.group or each.seat is None
                else f"{said(each.label)} ({each.seat + 1})"
            )
            for each in actions
            if each.menu != "sheet"
        ]

    def seat_control(self, seat: int, name: str, actions: Sequence[ListedAction]) -> Control:
        """`actions` are those about that seat."""
        note = next((self._ui.texts.said(each.note) for each in actions if each.note), "")
        menu = partial(self.open_menu, f"{seat + 1}. {name}", self.controls(actions), actions)
        return Control(str(seat + 1), name, menu, note)

    def run(self, action: ListedAction) -> None:
        if form := self.forms.get(action.name) or self.forms.get((action.needs or ("",))[0]):
            form(action)
        elif field := _level_field(action):
            self.ask_level([action], lambda level: self.submit(action, **{field: level}))
        else:
            self.submit(action)

    def submit(self, action: ListedAction, **fields: Any) -> None:
        self._sender.submit(replace(orders.listed(action, **fields), is_valid=self.holds([action])))

    def ask_level(self, about: Sequence[ListedAction], then: Callable[[Level], object]) -> None:
        def pick(level: Level) -> None:
            self._level = level
            then(level)

        texts = self._ui.texts
        items = [
            Control("", texts(f"level.{level}"), partial(pick, level), sends=True)
            for level in LEVELS
        ]
        self.open(Menu(self._ui, texts("level.title"), items, LEVELS.index(self._level)), about)

    def open_menu(
        self, heading: str, items: Sequence[Control], about: Sequence[ListedAction]
    ) -> None:
        self.open(Menu(self._ui, heading, items), about)

    def open(self, dialog: Dialog, about: Sequence[ListedAction]) -> None:
        self._sender.open_while(dialog, self.holds(about))

    def holds(self, actions: Sequence[ListedAction]) -> Callable[[], bool]:
        seen = list(map(self._situation, actions))
        return lambda: list(map(self._situation, actions)) == seen

    def _open_group(self, actions: Sequence[ListedAction]) -> None:
        said = self._ui.texts.said
        items = [
            self.control(each, "" if each.seat is None else str(each.seat + 1))._replace(
                note=said(each.note)
            )
            for each in actions
        ]
        if more := self.more_in_group.get(actions[0].name):
            items.append(more())
        self.open_menu(said(actions[0].group), items, actions)


def _submenu(action: ListedAction) -> dict[str, str] | None:
    return None if action.menu in ("request", "seat", "people") else action.group


def _level_field(action: ListedAction) -> str | None:
    return next((each for each in ("level", "bot") if each in action.command), None)
