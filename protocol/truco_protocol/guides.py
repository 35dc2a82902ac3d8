"""What the server words for a client that asks: what a person may do, and what is going on."""

from dataclasses import dataclass, field
from typing import Any, Literal

from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing

Words = dict[str, str]  # One text, by language.
# Where an action is shown: with the question that it answers, beside the game, under "My seat",
# at one seat, below the seats, with a person's name, on a sheet, or else in the main menu.
MenuName = Literal["request", "table", "own", "seat", "seats", "people", "sheet", "main"]


@dataclass(frozen=True, slots=True)
class ListedAction:
    """Something that a person may do now, apart from their offers and talk."""

    command: dict[str, Any]  # Whole but for its id, and for what it `needs`.
    label: Words
    name: str  # It stays the same in every state and language, so a client may give it a key.
    menu: Growing[MenuName]
    question: Omitted[Words] = None  # To confirm first.
    needs: Omitted[tuple[str, ...]] = None  # The fields that the person must still give.
    choices: Omitted[tuple[str, ...]] = None  # Names that would do for the first of them.
    group: Omitted[Words] = None  # The heading that it shares with its neighbours.
    note: Omitted[Words] = None
    seat: Omitted[int] = None  # The one that it is about.


@dataclass(frozen=True, slots=True)
class TableGuide:
    actions: tuple[ListedAction, ...] = ()
    title: Omitted[Words] = None
    tally: Omitted[Words] = None  # The matches won, or the stage of the series.
    status: Omitted[Words] = None  # What the table waits for between matches.
    request: Omitted[Words] = None  # The claim or the offer that waits for your answer.
    waiting: Omitted[Words] = None  # What your own claim, offer or turn waits for.
    position: Omitted[Words] = None  # Yours in the line.
    reveal: Omitted[Words] = None  # Who wants the cards turned up, or has yet to agree.
    is_owner: bool = False
    is_next: bool = False
    has_played: bool = False  # In the match that has just ended.


@dataclass(frozen=True, slots=True)
class Told:
    """An event, in words."""

    line: Omitted[Words] = None  # For the log.
    aloud: Omitted[Words] = None  # For a speech bubble.
    partner: Omitted[int] = None  # Among three, the other who scored the same, and has no line.


@dataclass(frozen=True, slots=True)
class Counsel:
    said: int  # Its place in the view's talk.
    action: Omitted[str] = None  # The offer that it points at, if any.


@dataclass(slots=True)
class MoveWords:
    events: list[Told] = field(default_factory=list)  # One for each event.
    talk: Omitted[list[Words]] = None  # One for each entry of the view's.
    spoken: Omitted[list[Words]] = None  # One for each tanto of its last hand.
    questions: Omitted[dict[str, Words]] = None  # By action or advice, what to confirm first.
    labels: Omitted[dict[str, Words]] = None  # For `consult`, and for each piece of advice.
    explained: Omitted[Words] = None  # For a beginner, what the table is asking of you.
    question: Omitted[int] = None  # In the view's talk, a partner's that you have yet to answer.
    advice: Omitted[list[Counsel]] = None  # Your partners', about the move that you have to make.
    may_recite: Omitted[bool] = None
    envido_first: Omitted[bool] = None  # As pie, you can have the partner who answers call it.


@dataclass(frozen=True, slots=True)
class Matter:
    """Something that waits for the organiser, and whose actions to ask for."""

    label: Words
    fixture: Omitted[int] = None
    name: Omitted[str] = None


@dataclass(frozen=True, slots=True)
class TournamentGuide:
    actions: tuple[ListedAction, ...] = ()
    outlook: Omitted[Words] = None  # What comes next for you.
    request: Omitted[Words] = None  # The claim that waits for the organiser's answer.
    obstacle: Omitted[Words] = None  # What keeps the organiser from starting.
    matters: tuple[Matter, ...] = ()
    is_still_in: bool = False  # You may yet be called to a match.


@dataclass(frozen=True, slots=True)
class TournamentWords:
    """A client keeps what it has of each field, until that field is sent again."""

    guide: Omitted[TournamentGuide] = None
    rounds: Omitted[dict[int, Words]] = None
    statuses: Omitted[dict[int, Words]] = None  # By fixture, for those that have changed.
