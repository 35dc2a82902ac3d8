"""What the server sends."""

from dataclasses import dataclass, field
from typing import Literal

from truco_protocol.actions import Action, Substitute
from truco_protocol.cards import Card
from truco_protocol.coaching import Hint, ReviewedDeal, Teaching
from truco_protocol.errors import ErrorCode, Reason, StorageFault
from truco_protocol.events import Events
from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing
from truco_protocol.guides import ListedAction, MoveWords, TableGuide, TournamentWords, Words
from truco_protocol.people import Night, Person, Standing
from truco_protocol.results import RecordPart
from truco_protocol.settings import PublishedRules
from truco_protocol.ssh import SshAccess
from truco_protocol.tables import Cause, LostPlace, PastMatch, TableInfo
from truco_protocol.tournament_state import ListLine, LiveTable, TournamentState, YourPart
from truco_protocol.tournaments import PastTournament, TournamentInfo
from truco_protocol.views import View


@dataclass(slots=True)
class Update:
    version: int
    events: Events
    view: View
    table: TableInfo
    recap: bool = False  # On arriving or returning, `events` retell the deal from its start.
    clock: float | None = None  # Seconds that the awaited player has left.
    watcher: Omitted[str] = None  # Your name at this table, if you have no seat.
    pauses: Omitted[list[float]] = None  # Seconds to wait before telling each event.
    teaching: Omitted[Teaching] = None
    words: Omitted[MoveWords] = None
    guide: Omitted[TableGuide] = None  # Only when it differs from the last.
    type: Literal["update"] = "update"


@dataclass(slots=True)
class ReplayStep:
    events: Events
    view: View
    names: Omitted[tuple[str, ...]] = None  # Once a seat has changed hands in this deal.
    by: Omitted[Growing[Substitute]] = None  # What made this move, if its player didn't.
    talk: Events = field(default_factory=list)  # The señas and phrases that you got after it.
    words: Omitted[MoveWords] = None  # Of its events, and then of its talk.


@dataclass(frozen=True, slots=True)
class Bluff:
    """A call that was declined by the team that would have won it."""

    deal: int
    step: int  # The one that declines it.
    name: str
    call: Growing[Action]


@dataclass(frozen=True, kw_only=True)
class ReplayedDeal(PublishedRules):
    match: int
    deal: int
    deals: int
    names: tuple[str, ...]  # As the cards were dealt.
    steps: list[ReplayStep]  # The deal itself, then each move.
    scores: tuple[tuple[int, ...], ...] = ()  # After each deal of the match.
    undecided: tuple[str, ...] = ()  # A finished match's people who have yet to `reveal` it.
    may_reveal: bool = False  # You are one of them.
    cards: Omitted[tuple[tuple[Card, ...], ...]] = None  # Each seat's, once there are none.
    discarded: Omitted[Card] = None  # Then too, the gallo's fourth.
    bluffs: tuple[Bluff, ...] = ()  # Then too, those of the whole match.


@dataclass(frozen=True, slots=True)
class Listening:
    """Told only to a client on the server's own computer, which has to invite the others."""

    addresses: tuple[str, ...]  # `0.0.0.0` is every IPv4 one.
    awaits_invitation: bool = False


@dataclass(slots=True, kw_only=True)
class Ok:
    type: Literal["ok"] = "ok"
    id: str
    token: Omitted[str] = None
    server: Omitted[str] = None
    table: Omitted[str] = None
    seat: Omitted[int] = None
    tables: Omitted[list[TableInfo]] = None
    matches: Omitted[list[PastMatch]] = None
    standings: Omitted[list[Standing]] = None
    more: Omitted[bool] = None
    night: Omitted[Night] = None
    person: Omitted[Person] = None
    wins: Omitted[tuple[int, ...]] = None
    tournament: Omitted[str] = None
    tournaments: Omitted[list[TournamentInfo]] = None
    past_tournaments: Omitted[list[PastTournament]] = None
    state: Omitted[TournamentState] = None
    you: Omitted[YourPart] = None
    code: Omitted[str] = None
    lost: Omitted[LostPlace] = None
    listening: Omitted[Listening] = None
    ssh: Omitted[SshAccess] = None
    replay: Omitted[ReplayedDeal] = None
    hint: Omitted[Hint] = None
    review: Omitted[ReviewedDeal] = None
    actions: Omitted[list[ListedAction]] = None
    words: Omitted[TournamentWords] = None
    text: Omitted[Words] = None
    lines: Omitted[list[ListLine]] = None
    parts: Omitted[list[RecordPart]] = None
    count: Omitted[int] = None


@dataclass(slots=True, kw_only=True)
class Error:
    type: Literal["error"] = "error"
    id: str | None
    code: Growing[ErrorCode]
    message: str
    reason: Omitted[Growing[Literal[Reason, StorageFault]]] = None
    seat: Omitted[int] = None  # With `name_taken`, that of the person who has the name.
    fixtures: Omitted[list[int]] = None  # With `would_lose`, those that have begun.
    names: Omitted[list[str]] = None  # With `name_taken`, that entrant and then his partners.


@dataclass(slots=True, kw_only=True)
class ChatLine:
    type: Literal["chat"] = "chat"
    name: str
    seat: int | None  # None for someone watching.
    to: Growing[Literal["all", "team"]]
    text: str


@dataclass(slots=True, kw_only=True)
class Left:
    """You are no longer at this table."""

    type: Literal["left"] = "left"
    table: str
    why: Growing[Literal["left", "removed", "closed"]]
    cause: Omitted[Growing[Cause]] = None


@dataclass(slots=True, kw_only=True)
class TournamentUpdate:
    type: Literal["tournament"] = "tournament"
    state: TournamentState
    you: YourPart
    words: Omitted[TournamentWords] = None


@dataclass(slots=True, kw_only=True)
class LiveUpdate:
    """In place of those entries of the state's `live`."""

    type: Literal["tournament_live"] = "tournament_live"
    tournament: str
    live: list[LiveTable]
    words: Omitted[TournamentWords] = None


@dataclass(slots=True, kw_only=True)
class TournamentCancelled:
    type: Literal["tournament_cancelled"] = "tournament_cancelled"
    tournament: str


@dataclass(slots=True, kw_only=True)
class TournamentOpened:
    """Told to everyone else on the server who has asked for words."""

    type: Literal["tournament_opened"] = "tournament_opened"
    tournament: TournamentInfo


@dataclass(slots=True, kw_only=True)
class PeopleChanged:
    """A name was put right, or you can see more results or fewer. Ask for the history again."""

    type: Literal["people_changed"] = "people_changed"


Message = (
    Update
    | Ok
    | Error
    | ChatLine
    | Left
    | TournamentUpdate
    | LiveUpdate
    | TournamentCancelled
    | TournamentOpened
    | PeopleChanged
)
