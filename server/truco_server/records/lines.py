"""An entry of a record (a deal, a move or a concession), and its line of text."""

from typing import NamedTuple

from truco_protocol.actions import ACTIONS, Action, team_of
from truco_protocol.cards import DECK, Card
from truco_server import rules
from truco_server.rules import Deal, Match, Move

_ACTIONS: dict[str, Action] = {action: action for action in ACTIONS}
_CARDS = {card: card for card in DECK}


class SeatMove(NamedTuple):
    seat: int
    move: Move


class Concession(NamedTuple):
    seat: int


Entry = Deal | SeatMove | Concession


class BadLine(ValueError):
    pass


def step(match: Match, entry: Entry) -> rules.Step:
    if isinstance(entry, SeatMove):
        return rules.apply(match, *entry)
    if isinstance(entry, Concession):
        return rules.concede(match, team_of(entry.seat))
    return rules.deal(match, entry)


def format_entry(entry: Entry) -> str:
    if isinstance(entry, SeatMove):
        return f"{entry.seat} {entry.move}"
    if isinstance(entry, Concession):
        return f"{entry.seat} concede"
    return "deal " + " / ".join(" ".join(cards) for cards in entry)


def parse_entry(line: str) -> Entry:
    """Takes a lower-case line that starts with `deal` or with a seat's number."""
    if line.startswith("deal"):
        seats = line.removeprefix("deal").split("/")
        return tuple(tuple(map(_card, cards.split())) for cards in seats)
    seat, *words = line.split()
    if words == ["concede"]:
        return Concession(number(seat))
    if words[:1] == ["play"]:
        if len(words) != 2:
            raise BadLine("play takes one card, as in '0 play 7e'")
        return SeatMove(number(seat), Move("play", _card(words[1])))
    action = _ACTIONS.get("_".join(words))
    if action is None:
        problem = f"unknown action {quoted(' '.join(words))}" if words else "a move needs an action"
        raise BadLine(f"{problem}; the actions are {', '.join(ACTIONS)} and concede")
    return SeatMove(number(seat), Move(action))


def number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise BadLine(f"{quoted(word)} is not a number from 0 up")
    return int(word)


def quoted(text: str) -> str:
    """A bit of the file that is short and safe to print."""
    return repr(text if len(text) <= 30 else text[:30] + "...")


def _card(word: str) -> Card:
    if word not in _CARDS:
        raise BadLine(
            f"unknown card {quoted(word)}; a card is 1-7, 10, 11 or 12, then e, b, o or c"
        )
    return _CARDS[word]
