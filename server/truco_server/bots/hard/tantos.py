"""What each team's best tanto may be."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from operator import mul

from truco_server.bots.hard.habits import Habits, grade
from truco_server.bots.hard.tells import EnvidoTell
from truco_server.bots.holdings import MAX_TANTO, Clues, clues_about, tanto_chances
from truco_server.bots.situation import Situation
from truco_server.bots.talk import GOOD_TANTO

TANTOS = range(MAX_TANTO + 1)
Weights = Sequence[float]  # By tanto.

_AGAINST_THE_SIGN = 0.05  # How much less likely a tanto is when the señas deny it.


@lru_cache(maxsize=256)
def tanto_grades(rivals: int, flor: bool, pressure: float) -> list[int]:
    """How strong each tanto looks to a team with this many rivals."""
    return [grade(strength, pressure) for strength in _tanto_strengths(rivals, flor)]


def tell_weights(tell: EnvidoTell, habits: Habits, rivals: int) -> Weights:
    curve = habits.curve(tell.habit)
    grades = tanto_grades(rivals, False, tell.pressure)
    return [curve[each] if tell.did else 1 - curve[each] for each in grades]


def weigh_tells(tells: Iterable[EnvidoTell], habits: Habits, rivals: int) -> Weights:
    """How well each best tanto explains what the rivals did."""
    weights = [1.0] * len(TANTOS)
    for tell in tells:
        weights = list(map(mul, weights, tell_weights(tell, habits, rivals)))
    return weights


def rivals_best(situation: Situation) -> Weights:
    """From their cards and señas, before their calls are counted."""
    contenders = situation.hand.flores or situation.hand.seats
    seats = [seat for seat in situation.rivals if seat in contenders]
    up_to = [accumulate(_seat_chances(situation, seat)) for seat in seats]
    all_up_to = [0.0, *map(prod, zip(*up_to, strict=True))]
    return [max(all_up_to[tanto + 1] - all_up_to[tanto], 0.0) for tanto in TANTOS]


def winning_chances(situation: Situation) -> Weights:
    """The team's chance against each best tanto of the rivals."""
    view, hand = situation.view, situation.hand
    contenders = [seat for seat in hand.seats if seat in (hand.flores or hand.seats)]
    own = (view.flor if hand.flores else view.tanto) or 0
    losing = [1.0] * len(TANTOS)
    for place, seat in enumerate(contenders):
        if seat in situation.rivals:
            continue
        chances = _exactly(own) if seat == situation.seat else _seat_chances(situation, seat)
        ahead = sum(other in situation.rivals for other in contenders[:place])
        loses_tie = ahead / sum(other in situation.rivals for other in contenders)
        for tanto, up_to in enumerate(accumulate(chances)):
            losing[tanto] *= up_to - (1 - loses_tie) * chances[tanto]
    return [1 - chance for chance in losing]


def _seat_chances(situation: Situation, seat: int) -> Weights:
    chances = tanto_chances(clues_about(situation, seat))
    if situation.hand.flores:
        return chances
    told, signals = situation.told_tanto(seat), situation.signals_of(seat)
    if told is not None:
        return _exactly(told)
    good = "tilted_head" in signals
    # Only some of a rival's señas are caught, and people forget: a missing one means nothing.
    if not good and not (signals and seat in situation.partners and seat not in situation.people):
        return chances
    weights = [
        chance * (1 if (tanto >= GOOD_TANTO) == good else _AGAINST_THE_SIGN)
        for tanto, chance in enumerate(chances)
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def _exactly(tanto: int) -> Weights:
    return [float(each == tanto) for each in TANTOS]


@cache
def _tanto_strengths(rivals: int, flor: bool) -> list[float]:
    chances = tanto_chances(Clues(0, flor or None))
    up_to = [0.0, *accumulate(chances)]
    return [min((up_to[t] ** rivals + up_to[t + 1] ** rivals) / 2, 1.0) for t in TANTOS]
