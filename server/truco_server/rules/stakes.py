"""The betting ladders, and what each step pays. Nothing here depends on a hidden card."""

from functools import cache

from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.points import (
    ACHICO_POINTS,
    CONTRAFLOR_POINTS,
    ENVIDO_POINTS,
    FLOR_POINTS,
    REAL_ENVIDO_POINTS,
)
from truco_protocol.views import Stakes
from truco_server.rules.formats import format_of
from truco_server.rules.state import Hand, Match

# By what the hand is worth before the call.
NEXT_TRUCO: dict[int, Action] = {1: "truco", 2: "retruco", 3: "vale_cuatro"}
TRUCO_STAKES: dict[Action, Stakes] = {
    call: Stakes(accepted=worth + 1, declined=worth) for worth, call in NEXT_TRUCO.items()
}
FLOR_RAISES: tuple[Action, ...] = ("contraflor", "contraflor_al_resto")

# What a chain pays if it is declined at the next step, by its last call.
_ENVIDO_POINTS: dict[Action, int] = {"envido": ENVIDO_POINTS, "real_envido": REAL_ENVIDO_POINTS}
_FLOR_POINTS: dict[Action, int] = {"flor": ACHICO_POINTS, "contraflor": CONTRAFLOR_POINTS}


_stakes = cache(Stakes)  # There are few, and finding one is quicker than making it.


def raises_over(calls: tuple[Action, ...]) -> tuple[Action, ...]:
    """What may follow an envido chain or a flor dispute."""
    match calls:
        case ("envido",):
            return ENVIDO_CALLS
        case (*_, "envido"):
            return ENVIDO_CALLS[1:]
        case (*_, "real_envido"):
            return ENVIDO_CALLS[2:]
        case ("flor",):
            return FLOR_RAISES
        case (*_, "contraflor"):
            return FLOR_RAISES[1:]
    return ()


def bet_stakes(match: Match, calls: tuple[Action, ...]) -> Stakes:
    """The stakes of an envido chain, or of a flor dispute from its first raise on."""
    *before, last = calls
    if calls[0] == "flor":
        declined = _FLOR_POINTS[before[-1]]
        if last == "contraflor":
            return _stakes(_FLOR_POINTS[last], declined)
        return falta_stakes(match, declined)
    so_far = sum([_ENVIDO_POINTS[call] for call in before])
    if last == "falta_envido":
        return falta_stakes(match, so_far or 1)
    return _stakes(so_far + _ENVIDO_POINTS[last], so_far or 1)


def falta_stakes(match: Match, declined: int) -> Stakes:
    if fixed := format_of(match).falta:
        return _stakes(fixed, declined)
    rules, leader = match.rules, max(match.score)
    if leader >= rules.buenas_start() or rules.falta == "leader":
        return _stakes(rules.target - leader, declined)
    if rules.falta == "buenas":
        return _stakes(rules.buenas_start() - leader, declined)
    return _stakes(rules.target, declined, match=True)


def lacking(match: Match, side: int) -> int:
    """The points with which that side would end the match."""
    scorers = format_of(match).scorers(match, side)
    return match.rules.target - max([match.score[each] for each in scorers])


def call_stakes(match: Match, hand: Hand) -> Stakes | None:
    """The stakes of the call that a quiero would answer now."""
    if hand.bet:
        return None if hand.bet.calls == ("flor",) else bet_stakes(match, hand.bet.calls)
    if hand.truco_caller is not None:
        return TRUCO_STAKES[NEXT_TRUCO[hand.worth]]
    return None


def mazo_points(match: Match, hand: Hand) -> int:
    """What the mazo gives away, unless a rival turns out to hold an unsung flor."""
    if hand.bet:
        return bet_stakes(match, hand.bet.calls).declined + hand.worth
    return 2 if hand.envido_open and hand.truco_caller is None else hand.worth


def mazo_with_flor(match: Match, hand: Hand) -> int | None:
    """What it gives away if one does. None once a card or a call would have brought it out."""
    uncalled = hand.envido_open and hand.truco_caller is None
    rivals = [seat for seat in hand.seats if hand.sides[seat] != hand.sides[hand.turn]]
    if match.rules.flor and uncalled and not all(hand.played[seat] for seat in rivals):
        return FLOR_POINTS + hand.worth
    return None
