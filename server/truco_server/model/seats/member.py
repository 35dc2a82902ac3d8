"""The people and bots of a table, and those whom it remembers. All of it is stored."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.actions import Level
from truco_protocol.events import NewsKind


@dataclass(frozen=True, slots=True)
class Member:
    """A person or a bot at a table. The id outlasts a change of place, name or device."""

    id: int
    name: str
    player: str | None = None  # The device that the person uses, if any.
    bot: Level | None = None  # Set if the member is a bot.
    stand_in: Level | None = None  # The bot that plays while the person is away.
    since: int = 0  # Matches that the table had started when the member sat down.
    knows_pin: bool = True  # False for a watcher who came before the present PIN.
    missed: NewsKind | None = None  # To be told when the person is back.

    @property
    def holder(self) -> str | None:
        """What a match's sittings know the member by. They have no holder for a bot."""
        return None if self.bot else self.player or f"no device {self.id}"


@dataclass(frozen=True, slots=True)
class Handover:
    """A place that is passing from one member to another: a claim, an offer or a code.

    A claim awaits the giver's yes, and an offer the taker's. A code is an offer to whoever shows
    it. Once both have agreed, it awaits the next deal.
    """

    giver: int
    taker: int | None
    awaits: Literal["giver", "taker", "deal"]
    code: str = ""
    expires: int = 0  # The code's end, in Unix time.


@dataclass(frozen=True, slots=True)
class Outsider:
    """Someone who was put out of the table, or of a seat, on another's word."""

    name: str
    player: str | None
    seat: int | None = None  # The one that was freed, for as long as it stays free.


@dataclass(frozen=True, slots=True)
class Booking:
    """A table that is run from outside. Its owner need not be at it, and its seats are kept."""

    tournament: str
    owner: Member
    number: int
    seats: tuple[Member, ...]  # Who each is kept for.
    is_over: bool = False  # Then the table closes when its last person leaves, as any other.


@dataclass(frozen=True, slots=True)
class Resumption:
    """Where the next match starts from, since it was begun on another host."""

    score: tuple[int, ...]
    mano: int
    names: tuple[str, ...]  # By seat, who is awaited in it.
