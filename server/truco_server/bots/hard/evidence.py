"""Whether a rival's calls look more like the habits learnt of him, or like the base strategy."""

from collections.abc import Sequence
from math import log, prod

from truco_protocol.actions import TANTOS
from truco_server.bots.hard.base import envido_mix, truco_mix
from truco_server.bots.hard.habits import Habits, grade
from truco_server.bots.hard.sampled_deals import SampledDeal
from truco_server.bots.hard.tantos import rivals_best, weigh_tells
from truco_server.bots.hard.tells import Tells, TrucoTell
from truco_server.bots.situation import Situation

_SLIP = 0.06  # A sound rival needn't play this very base.


def of_the_envido(finished: Situation, tells: Tells, habits: Habits) -> float:
    """The logarithm of how many times better the habits foretold it. So is the next."""
    best = rivals_best(finished)
    by_habit = weigh_tells(tells.envido, habits, rivals=1)

    def by_base(tanto: int) -> float:
        mixes = (
            (envido_mix(tells.match, finished.sides_in_order, node, tanto), did)
            for node, did in tells.envido_moves
        )
        return prod(_blurred(mix[did]) for mix, did in mixes)

    possible = [tanto for tanto in TANTOS if best[tanto]]
    return log(
        sum(best[t] * by_habit[t] for t in possible) / sum(best[t] * by_base(t) for t in possible)
    )


def of_the_truco(tells: Tells, samples: Sequence[SampledDeal], habits: Habits) -> float:
    """The samples' weights already follow the habits."""

    def ratio(tell: TrucoTell, strength: float) -> float:
        acts = _acts_by_base(tell, strength)
        if acts is None:
            return 1.0
        expected = habits.curve(tell.habit)[grade(strength, tell.pressure)]
        return _blurred(acts) / expected if tell.did else _blurred(1 - acts) / (1 - expected)

    return -log(sum(w.weight * prod(map(ratio, tells.truco, w.strengths)) for w in samples))


def _acts_by_base(tell: TrucoTell, strength: float) -> float | None:
    mix = truco_mix(tell.stage, tell.habit in ("accepts_truco", "raises_truco"), strength)
    if mix is None:
        return None
    declines, accepts, raises = mix
    return 1 - declines if tell.habit == "accepts_truco" else raises / (accepts + raises or 1)


def _blurred(chance: float) -> float:
    return _SLIP / 2 + (1 - _SLIP) * chance
