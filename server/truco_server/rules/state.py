"""The state of a match. Named tuples: as immutable as frozen dataclasses, and faster to copy."""

from typing import Any, NamedTuple

from truco_protocol.actions import Action, Contest
from truco_protocol.cards import Card
from truco_protocol.events import Shown, Spoke
from truco_protocol.settings import HouseRules

Deal = tuple[tuple[Card, ...], ...]  # Each seat's cards.
Score = tuple[int, ...]  # By team.


class RuleError(ValueError):
    """A move or a deal that the rules don't allow. The texts have its words, as `record.KIND`."""

    def __init__(self, kind: str, **values: Any) -> None:
        super().__init__(kind, values)
        self.kind = kind
        self.values = values


class Move(NamedTuple):
    action: Action
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.action} {self.card}" if self.card else self.action


class Bet(NamedTuple):
    """An envido or a flor dispute that awaits its answer."""

    contest: Contest
    calls: tuple[Action, ...]
    caller: int
    answerer: int


class Hand(NamedTuple):
    """One round of up to three tricks: a whole deal, or one duel of pica-pica."""

    seats: tuple[int, ...]  # In playing order, from its mano.
    sides: tuple[int, ...]  # By seat. A side goes by the team of its first player.
    cards: Deal
    played: tuple[tuple[Card, ...], ...]  # By seat. It includes this deal's earlier duels.
    turn: int
    points: Score
    to_discard: int | None = None  # The seat that everyone waits for, before anything else.
    discarded: Card | None = None  # Secret.
    trick: tuple[tuple[int, Card], ...] = ()  # The unfinished trick, in the order played.
    tricks: tuple[int | None, ...] = ()  # The seat that won each trick; None is a parda.
    worth: int = 1
    quiero: int | None = None  # The side that accepted the last truco call.
    truco_caller: int | None = None  # Set while his call is unanswered, or waits for `bet`.
    envido_open: bool = True
    bet: Bet | None = None
    unsung: tuple[int, ...] = ()  # Secret: the seats with a flor that is not yet sung.
    flores: tuple[int, ...] = ()
    spoken: tuple[Spoke, ...] = ()
    to_show: tuple[Shown, ...] = ()  # Secret until the hand is over.
    over: bool = False
    winner: int | None = None  # A side.

    @property
    def pies(self) -> tuple[int, ...]:
        return self.seats[-2:]

    def other_side(self, side: int) -> int:
        last = self.sides[self.seats[-1]]
        return self.sides[self.seats[-2]] if side == last else last

    def side_against(self, seat: int) -> int:
        return self.other_side(self.sides[seat])


class Mark(NamedTuple):
    """A line on the sheet of a real deck, with what it takes to undo it."""

    team: int | None  # None for the end of a hand.
    points: int
    partner: int | None
    score_before: Score
    pica_pica_before: bool


class Match(NamedTuple):
    rules: HouseRules
    score: Score
    mano: int  # Of this deal; before the first, of the one to come.
    deals: int = 0
    pica_pica: bool = False  # This deal is three duels.
    duels: tuple[Hand, ...] = ()  # This deal's duels before `hand`.
    hand: Hand | None = None
    winner: int | None = None
    marks: tuple[Mark, ...] = ()  # With a real deck, all that there is.

    @property
    def live_hand(self) -> Hand | None:
        hand = self.hand
        return None if hand is None or hand.over else hand

    @property
    def deal_due(self) -> bool:
        return self.winner is None and self.live_hand is None and not self.rules.real_cards
