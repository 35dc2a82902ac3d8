"""Tables and past matches, as anyone on the host may see them."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.actions import Level

Phase = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class SeatInfo:
    name: str
    bot: Level | None = None  # Set if the seat is a bot's.
    connected: bool = True
    stand_in: bool = False  # A bot is playing for this person while he is away.


@dataclass(frozen=True, slots=True)
class TableInfo:
    table: str
    phase: Phase
    players: int
    target: int
    flor: bool
    pica_pica: bool  # It only takes effect with six players, to 30.
    clock: int  # Seconds for a move; 0 is no clock.
    catch_signals: bool
    locked: bool  # It asks for a PIN.
    owner: int  # The seat with the owner's controls now.
    seats: tuple[SeatInfo | None, ...]  # None is a free seat.
    watchers: tuple[str, ...]
    tally: tuple[int, int]  # Matches won by each team.
    match: int | None  # The number of the match being played or just finished.


@dataclass(frozen=True, slots=True)
class ServerInfo:
    """The body of `GET /tables`."""

    server: str  # Stays the same across restarts and changes of address.
    protocol: int
    tables: list[TableInfo]


@dataclass(frozen=True, slots=True)
class PastMatch:
    match: int
    ended: int  # Unix time.
    names: tuple[str, ...]  # By seat.
    target: int
    flor: bool
    score: tuple[int, int]
    winner: int
    conceded: bool


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    played: int
    won: int
