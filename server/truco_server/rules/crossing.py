"""Whether a move made on an older state still means the same thing."""

from collections.abc import Sequence

from truco_protocol.actions import ENVIDO_CALLS
from truco_server.rules.legality import offers
from truco_server.rules.state import Match, Move


def still_stands(states: Sequence[Match], seat: int, move: Move) -> bool:
    """`states` run from the one that the player saw to the present one."""
    meant = _meaning(states[0], move)
    return all(move in offers(state, seat) and _meaning(state, move) == meant for state in states)


def _meaning(match: Match, move: Move) -> object:
    """The hand that a move is made in, with the trick or the call that it is made for."""
    hand = match.hand
    if hand is None:
        return None
    context: object
    if move.action == "play":
        context = len(hand.tricks)
    elif move.action in ("truco", "flor"):
        context = None  # These answer nothing.
    elif move.action in ENVIDO_CALLS:
        context = hand.bet  # An opening call stays one under a truco, and never becomes a raise.
    else:
        context = hand.bet or (hand.worth, hand.truco_caller)
    return match.deals, hand.seats, context
