"""Greeting the server, and what needs no table."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Field,
)

from truco_protocol.commands.base import Command
from truco_protocol.names import MAX_NAME, is_name, without_litter

MAX_OTHER_TOKENS = 32


def checked_name(text: str) -> str:
    if not is_name(text := without_litter(text)):
        raise ValueError(f"a name is 1 to {MAX_NAME} printable characters")
    return text.strip()


class Hello(Command):
    """Its ok has `token` and `server`, and `table` if the token has a place at one."""

    type: Literal["hello"] = "hello"
    protocol: int
    name: Annotated[str, AfterValidator(checked_name)]
    token: str | None = None
    # Those that this device has under other names.
    other_tokens: Annotated[list[str], Field(max_length=MAX_OTHER_TOKENS)] | None = None
    guided: bool = False  # Messages then come with their words, and with your actions.


class Ping(Command):
    """For clients that can't see WebSocket's own pings."""

    type: Literal["ping"] = "ping"


class Tables(Command):
    """With the host's key, locked tables are shown whole."""

    type: Literal["tables"] = "tables"
    host_key: str = ""


class Actions(Command):
    """Its ok has the `actions` that you have now, at your table or in that tournament.

    A `fixture`, a `team` or a person's `name` narrows them to those about it. With `trying`, a
    command with no id, it lists just that one with its question, or is refused as that would be.
    """

    type: Literal["actions"] = "actions"
    tournament: str = ""
    fixture: int | None = None
    team: int | None = None
    name: str | None = None
    trying: dict[str, Any] | None = None


class Invite(Command):
    """Opens to the network, for your table, a server that awaits an invitation."""

    type: Literal["invite"] = "invite"
