"""The commands that take a table's settings."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    create_model,
)

from truco_protocol.actions import Level
from truco_protocol.commands.base import BoundCommand, Command
from truco_protocol.commands.connecting import checked_name
from truco_protocol.names import PIN_PATTERN
from truco_protocol.results import MATCH_KEY_PATTERN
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


@dataclass(frozen=True, slots=True)
class ResumedSeat:
    name: Annotated[str, AfterValidator(checked_name)]
    bot: Level | None = None
    no_device: bool = False


@dataclass(frozen=True, slots=True)
class Resume:
    """A match whose host has gone, as it stood after its last finished hand."""

    continues: Annotated[str, Field(pattern=f"^{MATCH_KEY_PATTERN}$")]
    score: list[int]
    seats: list[ResumedSeat | None]
    mano: Annotated[int, Field(ge=0)] = 0
    series: list[Annotated[int, Field(ge=0)]] | None = None


class Create(AllSettings):
    type: Literal["create"] = "create"
    pin: Pin = ""
    resume: Resume | None = None


class Configure(_SomeSettings, BoundCommand):
    """Changes the settings that it names. In mid-match, only the PIN."""

    type: Literal["configure"] = "configure"
    pin: Pin | None = None
