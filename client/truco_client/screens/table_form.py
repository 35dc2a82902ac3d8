"""A table's settings, as a menu in which each key steps one of them on."""

import re
from collections.abc import Callable
from functools import partial

from truco_client.screens.dialogs import Menu, Prompt, answer_to
from truco_client.screens.page import Shell
from truco_client.session.conventions import KEYS
from truco_client.session.form import TableForm
from truco_client.session.gate import Control
from truco_client.words.texts import Texts
from truco_protocol.names import PIN_PATTERN
from truco_protocol.settings import SETTINGS, written
from truco_texts.settings import setting_value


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

    def ask_other(name: str) -> None:
        setting = SETTINGS[name]
        allowed = texts("setting.impossible", choices=setting.choices(texts.wording))

        def fault(typed: str) -> str:
            return "" if typed in map(written, setting.allowed) else allowed

        def accept(typed: str) -> None:
            form.set(name, setting.read(typed))

        shell.open(Prompt(shell, texts(f"setting.{name}"), accept, fault, hint=allowed))

    def setting_row(name: str) -> Control:
        label, value = texts(f"setting.{name}"), setting_value(texts, form.settings, name)
        return row(SETTINGS[name].key, label, partial(form.step, name), value)

    def house_rules() -> list[Control]:
        if not form.shows_house_rules:
            return [row("c", f"{texts('house.title')}…", partial(setattr, form, "unfolded", True))]
        other = row("o", f"{texts('setting.target.other')}…", partial(ask_other, "target"))
        return [other, *(setting_row(name) for name, each in SETTINGS.items() if each.tucked)]

    def items() -> list[Control]:
        rows = [Control(KEYS["start"], texts(verb), done, sends=True)]
        if len(form.servers) > 1:
            where = str(form.servers[0] or texts("tui.form.here"))
            rows.append(row("d", texts("tui.form.where"), form.step_server, where))
        plain = (name for name, each in SETTINGS.items() if not each.tucked)
        rows += map(setting_row, filter(form.settings.matters, plain))
        if form.level:
            rows.append(
                row("b", texts("level.title"), form.step_level, texts(f"level.{form.level}"))
            )
        else:
            pin = "****" if form.pin is None else form.pin or texts("common.no")
            rows.append(row("n", texts("setting.pin"), ask_pin, pin))
        return rows + house_rules()

    return Menu(shell, texts(heading), items)


async def ask_form(shell: Shell, form: TableForm, heading: str, verb: str) -> bool:
    """Lets the player change the form. False if they back out."""

    def menu(done: Callable[[str], None]) -> Menu:
        return form_menu(shell, form, heading, verb, partial(done, verb))

    return await answer_to(shell, menu) is not None
