"""Checks a table's PIN as it is typed, and asks for a seat's code."""

import re
from collections.abc import Callable

from truco_client.screens.base import Ui
from truco_client.screens.dialogs import ask
from truco_client.words.texts import Texts
from truco_protocol.names import CODE_DIGITS, PIN_PATTERN


def pin_validator(texts: Texts) -> Callable[[str], str]:
    return lambda pin: "" if not pin or re.fullmatch(PIN_PATTERN, pin) else texts("tui.pin.fault")


async def ask_code(ui: Ui, hint: str = "") -> str | None:
    def digits(typed: str) -> str:
        return "".join(filter(str.isdigit, typed))

    def validate(typed: str) -> str:
        return "" if len(digits(typed)) == CODE_DIGITS else ui.texts("error.wrong_code")

    typed = await ask(ui, ui.texts("claim.code"), validate, hint=hint)
    return typed and digits(typed)
