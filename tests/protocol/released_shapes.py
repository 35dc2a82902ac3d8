"""The messages as release 0.1.0 reads them. Its terminals are out there: never edit this."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

Card = str

Action = Literal[
    "play",
    "envido",
    "real_envido",
    "falta_envido",
    "flor",
    "achico",
    "contraflor",
    "contraflor_al_resto",
    "truco",
    "retruco",
    "vale_cuatro",
    "quiero",
    "no_quiero",
    "mazo",
]
Contest = Literal["envido", "flor"]
Level = Literal["easy", "normal", "hard"]
Signal = Literal[
    "eyebrows",
    "wink",
    "mouth_right",
    "mouth_left",
    "bitten_lip",
    "kiss",
    "open_mouth",
    "tilted_head",
    "closed_eyes",
]
Phrase = Literal["play_high", "come_to_me", "call_truco", "dont_call", "ask_tanto", "my_tanto"]
ErrorCode = Literal[
    "bad_request",
    "bad_name",
    "bad_chat",
    "wrong_protocol",
    "hello_first",
    "already_greeted",
    "unknown_token",
    "id_reused",
    "rate_limited",
    "server_full",
    "storage",
    "internal",
    "no_such_table",
    "no_such_seat",
    "no_such_match",
    "table_full",
    "seat_taken",
    "seat_empty",
    "name_taken",
    "wrong_pin",
    "pin_wait",
    "already_at_table",
    "not_at_table",
    "not_seated",
    "not_owner",
    "not_away",
    "own_seat",
    "other_seat",
    "seats_free",
    "too_many_players",
    "match_running",
    "no_match",
    "no_team_talk",
    "illegal",
    "stale",
]
Reason = Literal[
    "no_hand",
    "not_in_duel",
    "not_your_turn",
    "not_your_card",
    "call_pending",
    "flor_first",
    "no_flor",
    "flor_dispute",
    "envido_closed",
    "envido_first",
    "pie_only",
    "no_such_raise",
    "truco_called",
    "rivals_have_quiero",
    "nothing_to_answer",
    "not_your_answer",
    "table_moved",
]
ScoreReason = Literal[
    "envido",
    "envido_declined",
    "flor",
    "achico",
    "contraflor",
    "contraflor_declined",
    "tricks",
    "truco_declined",
    "mazo",
    "mazo_envido_open",
]
NoticeKind = Literal[
    "joined",
    "moved",
    "watching",
    "left",
    "removed",
    "away",
    "back",
    "stand_in",
    "owner",
    "configured",
    "shuffled",
    "conceded",
    "timed_out",
    "storage",
]


@dataclass(frozen=True, slots=True)
class Dealt:
    deal: int
    mano: int
    pica_pica: bool
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class DuelStarted:
    duel: int
    seats: tuple[int, ...]
    type: Literal["duel_started"] = "duel_started"


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    type: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    action: Action
    waits: bool = False
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class EnvidoAnnulled:
    type: Literal["envido_annulled"] = "envido_annulled"


@dataclass(frozen=True, slots=True)
class Spoke:
    seat: int
    contest: Contest
    tanto: int | None
    type: Literal["spoke"] = "spoke"


@dataclass(frozen=True, slots=True)
class TrickEnded:
    trick: int
    seat: int | None
    type: Literal["trick_ended"] = "trick_ended"


@dataclass(frozen=True, slots=True)
class Scored:
    team: int
    points: int
    reason: ScoreReason
    type: Literal["scored"] = "scored"


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    contest: Contest
    tanto: int
    cards: tuple[Card, ...]
    type: Literal["shown"] = "shown"


@dataclass(frozen=True, slots=True)
class HandEnded:
    team: int | None
    type: Literal["hand_ended"] = "hand_ended"


@dataclass(frozen=True, slots=True)
class MatchEnded:
    team: int
    type: Literal["match_ended"] = "match_ended"


@dataclass(frozen=True, slots=True)
class Signalled:
    seat: int
    signal: Signal
    caught: bool = False
    type: Literal["signalled"] = "signalled"


@dataclass(frozen=True, slots=True)
class Phrased:
    seat: int
    phrase: Phrase
    tanto: int | None = None
    type: Literal["phrased"] = "phrased"


@dataclass(frozen=True, slots=True)
class Notice:
    kind: NoticeKind
    name: str
    type: Literal["notice"] = "notice"


Event = (
    Dealt
    | DuelStarted
    | Played
    | Said
    | EnvidoAnnulled
    | Spoke
    | TrickEnded
    | Scored
    | Shown
    | HandEnded
    | MatchEnded
    | Signalled
    | Phrased
    | Notice
)


@dataclass(frozen=True, slots=True)
class Stakes:
    accepted: int
    declined: int
    match: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    action: Action
    card: Card | None = None
    stakes: Stakes | None = None
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Call:
    action: Action
    seat: int


@dataclass(slots=True)
class HandView:
    seats: tuple[int, ...]
    tricks: tuple[int | None, ...]
    worth: int
    quiero: int | None
    envido_open: bool
    flores: tuple[int, ...]
    spoken: tuple[Spoke, ...]
    shown: tuple[Shown, ...]
    points: tuple[int, int]
    over: bool
    winner: int | None


@dataclass
class PublicView:
    deal: int
    mano: int | None
    score: tuple[int, int]
    winner: int | None
    pica_pica: bool
    hands: list[HandView]
    played: tuple[tuple[Card, ...], ...]
    turn: int | None
    awaited: int | None
    call: Call | None
    stakes: Stakes | None
    waiting_truco: Call | None


@dataclass
class PrivateView:
    seat: int | None
    cards: list[Card | None]
    tanto: int | None
    flor: int | None
    offers: tuple[Offer, ...]
    signals: tuple[Signalled, ...]


@dataclass
class View(PublicView, PrivateView):
    pass


Phase = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class SeatInfo:
    name: str
    bot: Level | None = None
    connected: bool = True
    stand_in: bool = False


@dataclass(frozen=True, slots=True)
class TableInfo:
    table: str
    phase: Phase
    players: int
    target: int
    flor: bool
    pica_pica: bool
    clock: int
    catch_signals: bool
    locked: bool
    owner: int
    seats: tuple[SeatInfo | None, ...]
    watchers: tuple[str, ...]
    tally: tuple[int, int]
    match: int | None


@dataclass(frozen=True, slots=True)
class ServerInfo:
    server: str
    protocol: int
    tables: list[TableInfo]


@dataclass(frozen=True, slots=True)
class PastMatch:
    match: int
    ended: int
    names: tuple[str, ...]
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


_EVENT_TYPES = [event.__dataclass_fields__["type"].default for event in get_args(Event)]


def _known_only(events: list[Any]) -> list[Any]:
    """A newer server may narrate things that this client has no words for."""
    return [event for event in events if event.get("type") in _EVENT_TYPES]


Events = Annotated[
    list[Annotated[Event, Field(discriminator="type")]], BeforeValidator(_known_only)
]


@dataclass(slots=True)
class Update:
    version: int
    events: Events
    view: View
    table: TableInfo
    recap: bool = False
    clock: float | None = None
    type: Literal["update"] = "update"


@dataclass(slots=True)
class ReplayStep:
    events: Events
    view: View


@dataclass(slots=True)
class ReplayedDeal:
    match: int
    deal: int
    deals: int
    names: tuple[str, ...]
    target: int
    steps: list[ReplayStep]


@dataclass(slots=True, kw_only=True)
class Ok:
    type: Literal["ok"] = "ok"
    id: str
    token: str | None = None
    server: str | None = None
    table: str | None = None
    seat: int | None = None
    tables: list[TableInfo] | None = None
    matches: list[PastMatch] | None = None
    standings: list[Standing] | None = None
    replay: ReplayedDeal | None = None


@dataclass(slots=True, kw_only=True)
class Error:
    type: Literal["error"] = "error"
    id: str | None
    code: ErrorCode
    message: str
    reason: Reason | None = None


@dataclass(slots=True, kw_only=True)
class ChatLine:
    type: Literal["chat"] = "chat"
    name: str
    seat: int | None
    to: Literal["all", "team"]
    text: str


@dataclass(slots=True, kw_only=True)
class Left:
    type: Literal["left"] = "left"
    table: str
    why: Literal["left", "removed", "closed"]


Message = Update | Ok | Error | ChatLine | Left
