"""The JSON that rows hold. Its keys are the fields' names, so those must never be renamed.

A missing key takes its field's default. An unknown key is an error, since it is data that would be
lost. To drop or rename one, write a migration.
"""

from typing import Annotated

from pydantic import Field, TypeAdapter
from pydantic_core import from_json, to_json

from truco_protocol.events import Signalled, Talk
from truco_protocol.results import SharedResult
from truco_protocol.settings import SETTINGS
from truco_protocol.wire import adapter, encode
from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings
from truco_server.model.seats.room import Room
from truco_server.model.tournament import Tournament

_ROOM = TypeAdapter(Room)
_SITTINGS = TypeAdapter(Sittings)
_TOURNAMENT = TypeAdapter(Tournament)
_RESULT = TypeAdapter(Result)
_SAID: TypeAdapter[Signalled | Talk] = TypeAdapter(
    Annotated[Signalled | Talk, Field(discriminator="type")]
)


def dump_room(room: Room) -> str:
    """The settings lie beside the other fields."""
    fields = _ROOM.dump_python(room)
    return to_json(fields.pop("settings") | fields).decode()


def load_room(text: str) -> Room:
    fields = from_json(text)
    settings = {name: fields.pop(name) for name in SETTINGS if name in fields}
    return _ROOM.validate_python(fields | {"settings": settings}, extra="forbid")


def dump_sittings(sittings: Sittings) -> str:
    return _SITTINGS.dump_json(sittings).decode()


def load_sittings(text: str) -> Sittings:
    return _SITTINGS.validate_json(text, extra="forbid")


def dump_result(result: Result) -> str:
    return _RESULT.dump_json(result).decode()


def load_result(text: str) -> Result:
    return _RESULT.validate_json(text, extra="forbid")


def dump_shared(result: SharedResult) -> str:
    return encode(result).decode()


def load_shared(text: str) -> SharedResult:
    result: SharedResult = adapter(SharedResult).validate_json(text, extra="forbid")
    return result


def load_said(text: str) -> Signalled | Talk:
    return _SAID.validate_json(text, extra="forbid")


def dump_tournament(tournament: Tournament) -> str:
    return _TOURNAMENT.dump_json(tournament).decode()


def load_tournament(text: str) -> Tournament:
    return _TOURNAMENT.validate_json(text, extra="forbid")
