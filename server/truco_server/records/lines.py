"""An entry of a record (a deal, a move, a concession or a mark), and its line of text."""

from typing import Literal, NamedTuple, get_args

from truco_protocol.actions import ACTIONS, CARD_ACTIONS, Action, Substitute
from truco_protocol.cards import DECK, Card
from truco_server import rules
from truco_server.records.errors import BadLine
from truco_server.rules import Deal, Match, Move, sheet

_ACTIONS: dict[str, Action] = {action: action for action in ACTIONS}
_CARDS = {card: card for card in DECK}
_SUBSTITUTES: dict[str, Substitute] = {each: each for each in get_args(Substitute)}
_BY = " # by "  # A comment, so that whatever reads records can pass over it.


class SeatMove(NamedTuple):
    seat: int
    move: Move
    by: Substitute | None = None  # If the seat's person didn't choose it.


class Concession(NamedTuple):
    seat: int


class SheetEntry(NamedTuple):
    """At a real deck. Only a `mark` has a team and points."""

    kind: Literal["start", "mark", "hand", "unmark"]
    team: int = 0
    points: int = 0
    partner: int | None = None


Entry = Deal | SeatMove | Concession | SheetEntry

SHEET_WORDS = {each: SheetEntry(each) for each in get_args(SheetEntry.__annotations__["kind"])}
_SHEET_STEPS = {"start": sheet.begin, "hand": sheet.end_hand, "unmark": sheet.unmark}


def step(match: Match, entry: Entry) -> rules.Step:
    if isinstance(entry, SeatMove):
        return rules.apply(match, entry.seat, entry.move)
    if isinstance(entry, Concession):
        return rules.concede(match, entry.seat)
    if isinstance(entry, SheetEntry):
        if entry.kind == "mark":
            return sheet.mark(match, entry.team, entry.points, entry.partner)
        return _SHEET_STEPS[entry.kind](match)
    return rules.deal(match, entry)


def format_entry(entry: Entry) -> str:
    if isinstance(entry, SeatMove):
        return f"{entry.seat} {entry.move}" + (f"{_BY}{entry.by}" if entry.by else "")
    if isinstance(entry, Concession):
        return f"{entry.seat} concede"
    if isinstance(entry, SheetEntry):
        partner = "" if entry.partner is None else f"+{entry.partner}"
        return f"mark {entry.team}{partner} {entry.points}" if entry.kind == "mark" else entry.kind
    return "deal " + " / ".join(" ".join(cards) for cards in entry)


def parse_entry(line: str) -> Entry:
    """Takes a lower-case line that starts with `deal`, a word of the sheet or a seat's number."""
    first, *numbers = line.split()
    if first in SHEET_WORDS:
        if len(numbers) != (2 if first == "mark" else 0):
            raise BadLine("bad_mark")
        if not numbers:
            return SHEET_WORDS[first]
        team, is_pair, partner = numbers[0].partition("+")
        scored = number(team), number(numbers[1]), number(partner) if is_pair else None
        return SheetEntry("mark", *scored)
    if line.startswith("deal"):
        seats = line.removeprefix("deal").split("/")
        return tuple(tuple(map(_card, cards.split())) for cards in seats)
    line, _, substitute = line.partition(_BY)
    (seat, *words), by = line.split(), _SUBSTITUTES.get(substitute)
    if words == ["concede"]:
        return Concession(number(seat))
    if words and words[0] in CARD_ACTIONS:
        if len(words) != 2:
            raise BadLine("one_card")
        return SeatMove(number(seat), Move(_ACTIONS[words[0]], _card(words[1])), by)
    action = _ACTIONS.get("_".join(words))
    if action is None:
        kind = "unknown_action" if words else "no_action"
        raise BadLine(kind, text=quoted(" ".join(words)), actions=", ".join(ACTIONS))
    return SeatMove(number(seat), Move(action), by)


def number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise BadLine("not_a_number", text=quoted(word))
    return int(word)


def quoted(text: str) -> str:
    """A bit of the file that is short and safe to print."""
    return repr(text if len(text) <= 30 else text[:30] + "...")


def _card(word: str) -> Card:
    if word not in _CARDS:
        raise BadLine("unknown_card", text=quoted(word))
    return _CARDS[word]
