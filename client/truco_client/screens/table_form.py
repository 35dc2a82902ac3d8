"""A table's settings, as a menu in which each key steps one setting to its next value."""

from collections.abc import Callable
from functools import partial

from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu, Prompt, answer_to
from truco_client.screens.pin_and_code import pin_validator
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.table_form import TableForm
from truco_protocol.settings import SETTINGS, written
from truco_texts.settings import setting_value


def form_menu(
    ui: Ui,
    form: TableForm,
    heading: str,
    verb: str,
    done: Callable[[], object],
    first_rows: Callable[[], list[Control]] = list,
) -> Menu:
    texts = ui.texts
    row = partial(Control, "", repeats=True)

    def ask_pin() -> None:
        accept, hint = partial(setattr, form, "pin"), texts("setting.pin_hint")
        ui.open(
            Prompt(ui, texts("setting.pin"), accept, pin_validator(texts), form.pin or "", hint)
        )

    def ask_other(name: str) -> None:
        setting = SETTINGS[name]
        allowed = texts("setting.impossible", choices=setting.choices(texts.wording))

        def validate(typed: str) -> str:
            return "" if typed in map(written, setting.allowed) else allowed

        def accept(typed: str) -> None:
            form.set(name, setting.read(typed))

        ui.open(Prompt(ui, texts(f"setting.{name}"), accept, validate, hint=allowed))

    def setting_row(name: str) -> Control:
        label, value = texts(f"setting.{name}"), setting_value(texts, form.settings, name)
        return row(label, partial(form.step, name), value)

    def house_rules() -> list[Control]:
        if not form.shows_house_rules:
            return [row(f"{texts('house.title')}…", partial(setattr, form, "unfolded", True))]
        other = row(f"{texts('setting.target.other')}…", partial(ask_other, "target"))
        tucked = (name for name, each in SETTINGS.items() if each.tucked)
        return [other, *map(setting_row, filter(form.offers, tucked))]

    def items() -> list[Control]:
        rows = [Control(KEYS["start"], texts(verb), done, sends=True)]
        rows += first_rows()
        plain = [name for name, each in SETTINGS.items() if not each.tucked and form.offers(name)]
        rows += (setting_row(name) for name in plain if SETTINGS[name].headline)
        if form.level:
            rows.append(row(texts("level.title"), form.step_level, texts(f"level.{form.level}")))
        else:
            pin = "****" if form.pin is None else form.pin or texts("common.no")
            rows.append(row(texts("setting.pin"), ask_pin, pin))
        rows += (setting_row(name) for name in plain if not SETTINGS[name].headline)
        if len(form.servers) > 1:
            rows.append(row(texts("tui.form.where"), form.step_server, form.servers[0].name))
        return rows + house_rules()

    return Menu(ui, texts(heading), items)


async def ask_form(ui: Ui, form: TableForm, heading: str, verb: str) -> bool:
    """Lets the player change the form. False if they back out."""

    def menu(done: Callable[[str], None]) -> Menu:
        return form_menu(ui, form, heading, verb, partial(done, verb))

    return await answer_to(ui, menu) is not None
