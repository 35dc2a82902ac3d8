"""A table's settings, as a menu in which each key steps one of them on."""

import re
from collections.abc import Callable
from functools import partial

from truco_client.screens.dialogs import Menu, Prompt, answer_to
from truco_client.screens.page import Shell
from truco_client.session.conventions import KEYS
from truco_client.session.form import TableForm
from truco_client.session.gate import Control
from truco_client.words.summary import setting_value
from truco_client.words.texts import Texts
from truco_protocol.names import PIN_PATTERN
from truco_protocol.settings import SETTINGS


def pin_fault(texts: Texts) -> Callable[[str], str]:
    return lambda pin: "" if not pin or re.fullmatch(PIN_PATTERN, pin) else texts("tui.pin.fault")


def form_menu(
    shell: Shell, form: TableForm, heading: str, verb: str, done: Callable[[], object]
) -> Menu:
    texts = shell.texts
    row = partial(Control, repeats=True)

    def ask_pin() -> None:
        accept, hint = partial(setattr, form, "pin"), texts("setting.pin_hint")
        shell.open(
            Prompt(shell, texts("setting.pin"), accept, pin_fault(texts), form.pin or "", hint)
        )

    def items() -> list[Control]:
        rows = [Control(KEYS["start"], texts(verb), done, sends=True)]
        if len(form.servers) > 1:
            where = str(form.servers[0] or texts("tui.form.here"))
            rows.append(row("d", texts("tui.form.where"), form.step_server, where))
        for name, setting in SETTINGS.items():
            if form.settings.matters(name):
                label, value = texts(f"setting.{name}"), setting_value(texts, form.settings, name)
                rows.append(row(setting.key, label, partial(form.step, name), value))
        if form.level:
            level = texts(f"level.{form.level}")
            return [*rows, row("b", texts("level.title"), form.step_level, level)]
        pin = "****" if form.pin is None else form.pin or texts("common.no")
        return [*rows, row("n", texts("setting.pin"), ask_pin, pin)]

    return Menu(shell, texts(heading), items)


async def ask_form(shell: Shell, form: TableForm, heading: str, verb: str) -> bool:
    """Lets the player change the form. False if they back out."""

    def menu(done: Callable[[str], None]) -> Menu:
        return form_menu(shell, form, heading, verb, partial(done, verb))

    return await answer_to(shell, menu) is not None
