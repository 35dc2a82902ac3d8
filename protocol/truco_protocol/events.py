"""What happened, as data. Events narrate a view."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from truco_protocol.actions import Action, Advice, Contest, Phrase, Signal
from truco_protocol.cards import Card
from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing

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
    "stand_in",  # A bot plays for `name` until he is back.
    "owner",  # `name` now has the owner's controls.
    "configured",
    "shuffled",
    "conceded",
    "annulled",  # `name`, who runs the tournament, stopped the match.
    "timed_out",  # The turn clock ran out, and the table made one move for `name`.
    "storage",  # The host can't save, so the deal or the move of `name` is held up.
]

# `other` is whose seat or controls they were.
NewsKind = Literal[
    "claimed",
    "claimed_own",
    "claim_refused",
    "changed_device",
    "allowed_device",
    "took_seat_back",
    "took_seat",
    "stood_up",
    "queued",
    "unqueued",
    "put_out",
    "let_in",
    "took_controls",  # From an idle owner.
    "lost_controls",  # While away; told when he is back.
    "lost_turn",  # The same, of a seat that went to the line.
    "lost_line",  # The same, of his place in the line.
    "claim_withdrawn",
    "offered_seat",  # By `other`, to `name`.
    "offer_accepted",
    "offer_ended",
    "offer_lapsed",  # `other` has lost the seat to someone else.
    "bot_needs_phrases",  # `name` is a bot that was written to.
    "bot_reads_nothing",  # The same, where there are no phrases to use instead.
    "agreed_to_reveal",
    "revealed",  # `name` was the last to agree.
]

Occasion = Literal["challenged", "scared_them", "won", "lost", "won_match", "lost_match"]
QUIPS = 4  # For each occasion.
VERSES = 6


@dataclass(frozen=True, slots=True)
class Dealt:
    deal: int
    mano: int
    pica_pica: bool
    gallo: Omitted[int] = None
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Discarded:
    """Face down."""

    seat: int
    by_clock: Omitted[bool] = None
    type: Literal["discarded"] = "discarded"


@dataclass(frozen=True, slots=True)
class DuelStarted:
    duel: int  # 1 to 3
    seats: tuple[int, ...]  # The duel's mano, then his rival.
    type: Literal["duel_started"] = "duel_started"


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    by_clock: Omitted[bool] = None  # The player ran out of time.
    type: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Said:
    """Any action but a card: a call, an answer, a flor or the mazo."""

    seat: int
    action: Growing[Action]
    waits: bool = False  # A truco that waits for an envido or a flor.
    by_clock: Omitted[bool] = None
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class EnvidoAnnulled:
    type: Literal["envido_annulled"] = "envido_annulled"


@dataclass(frozen=True, slots=True)
class Spoke:
    seat: int
    contest: Growing[Contest]
    tanto: int | None  # None if it doesn't beat the best so far.
    passes: bool = False  # Their team may yet win. Otherwise they say "son buenas".
    type: Literal["spoke"] = "spoke"


@dataclass(frozen=True, slots=True)
class TrickEnded:
    trick: int  # 1 to 3
    seat: int | None  # Its winner; None is a parda.
    type: Literal["trick_ended"] = "trick_ended"


@dataclass(frozen=True, slots=True)
class Scored:
    team: int
    points: int
    reason: Growing[ScoreReason]
    call: Omitted[Growing[Action]] = None  # The one that was declined.
    type: Literal["scored"] = "scored"


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    contest: Growing[Contest]
    tanto: int
    cards: tuple[Card, ...]
    type: Literal["shown"] = "shown"


@dataclass(frozen=True, slots=True)
class HandEnded:
    team: int | None  # Its side. None if the match ended before the hand was decided.
    seat: Omitted[int] = None  # Who took a duel's tricks.
    rival: Omitted[int] = None
    points: Omitted[tuple[int, ...]] = None  # What each of those two scored in it.
    type: Literal["hand_ended"] = "hand_ended"


@dataclass(frozen=True, slots=True)
class MatchEnded:
    team: int
    type: Literal["match_ended"] = "match_ended"


@dataclass(frozen=True, slots=True)
class Marked:
    """Points written on the sheet of a real deck."""

    team: int
    points: int
    partner: Omitted[int] = None  # Among three, the other who scores them.
    type: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class HandMarked:
    """Someone said that a hand with the real deck has ended."""

    hand: int  # The one that starts.
    pica_pica: bool
    type: Literal["hand_marked"] = "hand_marked"


@dataclass(frozen=True, slots=True)
class Unmarked:
    team: int | None  # None if it was the end of a hand that was taken back.
    points: int
    partner: Omitted[int] = None
    type: Literal["unmarked"] = "unmarked"


@dataclass(frozen=True, slots=True)
class Signalled:
    """Sent to the signaller's team, and with `caught` to a rival who saw it."""

    seat: int
    signal: Growing[Signal]
    caught: bool = False
    type: Literal["signalled"] = "signalled"


@dataclass(frozen=True, slots=True)
class Phrased:
    """Sent to the speaker's team alone."""

    seat: int
    phrase: Growing[Phrase]
    tanto: int | None = None
    type: Literal["phrased"] = "phrased"


@dataclass(frozen=True, slots=True)
class Consulted:
    """Sent to the speaker's team alone, as are the next two."""

    seat: int
    call: Growing[Action]
    opens: bool = False  # It is about making that call, rather than answering it.
    leaning: Omitted[Growing[Advice]] = None
    type: Literal["consulted"] = "consulted"


@dataclass(frozen=True, slots=True)
class Advised:
    seat: int
    advice: Growing[Advice]
    call: Growing[Action]
    opens: bool = False
    type: Literal["advised"] = "advised"


@dataclass(frozen=True, slots=True)
class AskedCards:
    seat: int
    type: Literal["asked_cards"] = "asked_cards"


@dataclass(frozen=True, slots=True)
class Quipped:
    """A bot's table talk."""

    seat: int
    occasion: Growing[Occasion]
    line: int
    type: Literal["quipped"] = "quipped"


@dataclass(frozen=True, slots=True)
class Recited:
    """A verse for a flor."""

    seat: int
    verse: int
    type: Literal["recited"] = "recited"


@dataclass(frozen=True, slots=True)
class Notice:
    """News of the table rather than of the game."""

    kind: Growing[NoticeKind]
    name: str
    type: Literal["notice"] = "notice"


@dataclass(frozen=True, slots=True)
class TableNews:
    """A notice about seats, the line or the controls, which may name a second person."""

    kind: Growing[NewsKind]
    name: str
    other: str = ""
    type: Literal["table_news"] = "table_news"


Announcement = Notice | TableNews
Talk = Phrased | Consulted | Advised | AskedCards
Event = (
    Dealt
    | Discarded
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
    | Marked
    | HandMarked
    | Unmarked
    | Signalled
    | Talk
    | Quipped
    | Recited
    | Notice
    | TableNews
)

_EVENT_TYPES = [event.__dataclass_fields__["type"].default for event in get_args(Event)]


def _known_only(events: list[Any]) -> list[Any]:
    """A newer server may narrate things that this client has no words for."""
    return [event for event in events if event.get("type") in _EVENT_TYPES]


Events = Annotated[
    list[Annotated[Event, Field(discriminator="type")]], BeforeValidator(_known_only)
]
