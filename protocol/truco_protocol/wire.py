"""Frames to commands and messages, and back."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from truco_protocol.commands import COMMANDS, MAX_ID, Command
from truco_protocol.errors import ErrorCode, Refused
from truco_protocol.messages import Message

_COMMAND: Any = Annotated[reduce(or_, COMMANDS), Field(discriminator="type")]
_MESSAGE: Any = Annotated[Message, Field(discriminator="type")]
_FIELD_CODES: dict[str, ErrorCode] = {"name": "bad_name", "text": "bad_chat"}


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    """Built on first use, since each costs milliseconds of start-up."""
    return TypeAdapter(shape)


@cache
def _commands() -> TypeAdapter[Command]:
    return TypeAdapter(_COMMAND)


@cache
def _messages() -> TypeAdapter[Message]:
    return TypeAdapter(_MESSAGE)


def encode(value: object) -> bytes:
    """A message, or any part of one, as UTF-8 JSON."""
    shape: Any = type(value)
    return adapter(shape).serializer.to_json(value)


def parse_message(frame: str | bytes) -> Message | None:
    """None for a type of message that this release doesn't know."""
    try:
        return _messages().validate_json(frame)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "union_tag_invalid" and not first["loc"]:
            return None
        raise


def parse_command(frame: str | bytes) -> Command:
    if not isinstance(frame, str):
        raise Refused("bad_request", "Send JSON in text frames, not binary ones.")
    try:
        return _commands().validate_json(frame)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
    # The sender's own text is never echoed, since it may end up on a terminal.
    if first["type"] == "union_tag_invalid":
        raise Refused("bad_request", "Unknown command type.")
    field = ".".join(map(str, first["loc"][1:]))
    problem = first["msg"].removeprefix("Value error, ")
    raise Refused(
        _FIELD_CODES.get(field, "bad_request"), f"{field}: {problem}" if field else problem
    )


def id_of(frame: str | bytes) -> str | None:
    """The id of a frame that is not a valid command, if one can be read."""
    try:
        body = from_json(frame) if isinstance(frame, str) else None
    except (ValueError, TypeError):
        return None
    found = body.get("id") if isinstance(body, dict) else None
    return found if isinstance(found, str) and len(found) <= MAX_ID else None
