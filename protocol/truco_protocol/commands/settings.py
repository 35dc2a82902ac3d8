"""The commands that take a table's settings."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    create_model,
)

from truco_protocol.commands.base import BoundCommand, Command
from truco_protocol.names import PIN_PATTERN
from truco_protocol.settings import SETTINGS, Setting, TableSettings, Value

Pin = Annotated[str, Field(pattern=f"^({PIN_PATTERN})?$")]  # Empty is no PIN.


def _allowed(setting: Setting, value: object) -> Value:
    for allowed in setting.allowed:
        if allowed == value and isinstance(allowed, bool) == isinstance(value, bool):
            return allowed
    is_switch = isinstance(setting.default, bool)
    raise ValueError(f"must be {'true or false' if is_switch else setting.choices()}")


class _WithSettings(Command):
    def settings(self, before: TableSettings) -> TableSettings:
        """With those that this command gives."""
        return replace(before, **self.model_dump(include=set(SETTINGS), exclude_none=True))


def _with_settings(optional: bool) -> type[_WithSettings]:
    fields: dict[str, Any] = {}
    for name, setting in SETTINGS.items():
        kind: Any = Annotated[type(setting.default), BeforeValidator(partial(_allowed, setting))]
        default = ... if setting.required else setting.default
        fields[name] = (kind | None, None) if optional else (kind, default)
    return create_model("Settings", __base__=_WithSettings, **fields)


if TYPE_CHECKING:
    AllSettings = _WithSettings
    _SomeSettings = _WithSettings
else:
    AllSettings, _SomeSettings = _with_settings(optional=False), _with_settings(optional=True)


class Create(AllSettings):
    type: Literal["create"] = "create"
    pin: Pin = ""


class Configure(_SomeSettings, BoundCommand):
    """Changes the settings that it names. In mid-match, only the PIN."""

    type: Literal["configure"] = "configure"
    pin: Pin | None = None
