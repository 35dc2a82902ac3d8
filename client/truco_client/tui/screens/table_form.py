"""A table's settings, as a menu in which each key steps one of them on."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from truco_client.texts import Texts
from truco_client.tui.screens.dialogs import Item, Menu, Prompt
from truco_protocol.actions import Level
from truco_protocol.tables import TableInfo

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
_CLOCKS = (0, 15, 30, 60, 120)


@dataclass
class TableForm:
    players: int = 2
    target: int = 30
    flor: bool = False
    pica_pica: bool = True
    clock: int = 0
    catch_signals: bool = False
    pin: str | None = ""  # None keeps the one that the table has.
    level: Level | None = None  # Set if bots are to fill the table.

    @classmethod
    def of(cls, table: TableInfo) -> "TableForm":
        return cls(
            table.players,
            table.target,
            table.flor,
            table.pica_pica,
            table.clock,
            table.catch_signals,
            None if table.locked else "",
        )

    @property
    def game(self) -> tuple[object, ...]:
        return self.players, self.target, self.flor

    def fields(self) -> dict[str, Any]:
        """Of a `create` or a `configure`."""
        return {name: value for name, value in asdict(self).items() if name != "level"}


def pin_fault(texts: Texts) -> Callable[[str], str]:
    return lambda pin: "" if re.fullmatch(r"([0-9]{4,8})?", pin) else texts("tui.pin.fault")


def form_menu(
    app: "TrucoApp", form: TableForm, heading: str, verb: str, done: Callable[[bool], object]
) -> Menu:
    texts = app.texts

    def setting(key: str, name: str, values: Sequence[object], shown: str = "") -> Item:
        now = getattr(form, name)
        following = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        label = texts("level.title" if name == "level" else f"setting.{name}")
        shown = shown or texts("common.yes" if now else "common.no")
        return Item(key, label, partial(setattr, form, name, following), shown, stays=True)

    def ask_pin() -> None:
        accept, hint = partial(setattr, form, "pin"), texts("setting.pin_hint")
        app.open(Prompt(texts("setting.pin"), accept, pin_fault(texts), form.pin or "", hint))

    def items() -> list[Item]:
        rows = [
            Item("g", texts(verb), partial(done, True)),
            setting("j", "players", (2, 4, 6), texts(f"mode.{form.players}")),
            setting("p", "target", (30, 15), str(form.target)),
            setting("f", "flor", (False, True)),
        ]
        if form.level:
            rows.append(setting("b", "level", LEVELS, texts(f"level.{form.level}")))
        else:
            clock = texts("game.clock", seconds=form.clock) if form.clock else ""
            pin = "****" if form.pin is None else form.pin or texts("common.no")
            rows.append(setting("r", "clock", _CLOCKS, clock))
            rows.append(Item("n", texts("setting.pin"), ask_pin, pin, stays=True))
        if form.players > 2:
            rows.append(setting("s", "catch_signals", (False, True)))
        if (form.players, form.target) == (6, 30):
            rows.append(setting("k", "pica_pica", (False, True)))
        return rows

    return Menu(texts(heading), items, partial(done, False))


async def ask_form(app: "TrucoApp", form: TableForm, heading: str, verb: str) -> bool:
    """Lets the player change the form. False if they back out."""
    answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    app.open(form_menu(app, form, heading, verb, answer.set_result))
    return await asyncio.shield(answer)
