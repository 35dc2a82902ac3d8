"""Tables and past matches, as anyone on the host may see them."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.actions import Level
from truco_protocol.claims import SeatClaim
from truco_protocol.growing import Growing
from truco_protocol.settings import PublishedRules, TableSettings
from truco_protocol.tournaments import TournamentInfo

Phase = Literal["lobby", "playing", "finished"]
Round = Literal["partido", "revancha", "tercero", "cuarto", "bueno"]
Cause = Literal[
    "freed",
    "put_out",
    "moved",
    "taken",
    "namesake",
    "taken_back",
    "refused",
    "crowded",
    "closed",
    "fixture",
    "cancelled",
]


@dataclass(frozen=True, slots=True)
class FormerSitter:
    """Who had a seat earlier in a deal, and threw its first `cards`."""

    name: str
    deal: int
    cards: int


@dataclass(frozen=True, slots=True)
class SeatInfo:
    name: str
    bot: Growing[Level] | None = None  # Set if the seat is a bot's.
    connected: bool = True
    stand_in: bool = False  # A bot is playing for this person, who is away or sits out.
    sits_out: bool = False  # He sat down after these cards were dealt, or this sheet ended.
    no_device: bool = False  # A person at a real deck, whom the owner has named.
    former: FormerSitter | None = None


@dataclass(frozen=True, slots=True)
class SeatOffer:
    name: str  # The watcher's.
    seat: int
    accepted: bool = False  # The seat changes hands at the next deal.


@dataclass(frozen=True, kw_only=True)
class TableInfo(PublishedRules, TableSettings):
    table: str
    phase: Growing[Phase]
    locked: bool  # It asks for a PIN.
    owner: int  # The seat with the owner's controls now.
    seats: tuple[SeatInfo | None, ...]  # None is a free seat.
    watchers: tuple[str, ...]
    tally: tuple[int, ...]  # Matches won by each team.
    match: int | None  # The number of the match being played or just finished.
    timed_out: tuple[int, ...] = ()  # Seats whose last move was made by the clock.
    claims: tuple[SeatClaim, ...] = ()
    queue: tuple[str, ...] = ()
    next_up: tuple[str, ...] = ()  # Those of the line whose turn it is to sit down.
    barred: tuple[str, ...] = ()
    series: tuple[int, ...] = (0, 0)  # Matches won by each team in this series.
    series_winner: int | None = None
    round: Growing[Round] | None = None  # In a series, the match in play, or else the next.
    conceded_by: str = ""
    annulled: bool = False  # The match was stopped, and nobody won it, whatever the view says.
    screens: tuple[str, ...] = ()  # The names of the big screens that show this table.
    away: tuple[str, ...] = ()  # Those of the line who are not connected, and are passed over.
    tournament: str = ""  # Then no player is the owner, whatever `owner` says,
    organiser: str = ""  # and this person has the controls.
    number: int = 0  # What people call it there.
    expected: tuple[str, ...] = ()  # Those whose seats are kept for them.
    scorekeeper: str = ""  # The watcher who has the controls, if no player has a device.
    seat_offers: tuple[SeatOffer, ...] = ()
    # Of the match that has just ended: who has agreed to turn the cards up, and who has yet to.
    agreed: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    continues: str = ""  # The key of the match that its own takes over from.
    resumes_from: tuple[int, ...] = ()  # The score that its next match starts from, if not nil.


@dataclass(frozen=True, slots=True)
class ServerInfo:
    """The body of `GET /tables`."""

    server: str  # Stays the same across restarts and changes of address.
    protocol: int
    tables: list[TableInfo]
    tournaments: list[TournamentInfo]
    edition: int = 0
    host: str = ""  # Who last played from the server's own computer.


@dataclass(frozen=True, kw_only=True)
class PastMatch(PublishedRules):
    match: int
    ended: int  # Unix time.
    names: tuple[str, ...]  # By seat: the last person who held it, or else its bot.
    score: tuple[int, ...]
    winner: int
    conceded: bool
    conceded_by: str = ""  # Empty too if it wasn't stored.
    annulled: bool = False  # It counts for nobody.
    earlier: tuple[tuple[str, ...], ...] = ()  # By seat, the people who held it before that one.
    bots: tuple[int, ...] = ()  # The seats that no person held.
    played_at: str = ""  # Set if another host has its replay.


@dataclass(frozen=True, slots=True)
class LostPlace:
    table: str
    cause: Growing[Cause]
