"""The rules of truco: pure functions over immutable states."""

from truco_server.rules.legality import offers
from truco_server.rules.match import Step, apply, cards_due, concede, deal, new_match
from truco_server.rules.state import Deal, Hand, Match, Move, RuleError

__all__ = [
    "Deal",
    "Hand",
    "Match",
    "Move",
    "RuleError",
    "Step",
    "apply",
    "cards_due",
    "concede",
    "deal",
    "new_match",
    "offers",
]
