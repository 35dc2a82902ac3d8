"""How good a team's cards look: its chance of taking the hand from rivals with any cards."""

from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from truco_protocol.cards import DECK, RANKING
from truco_server.bots.position import Hands, Plan, Position

TOP_RANK = len(RANKING) - 1
# The share of the deck at or below each rank. The last entry serves rank -1.
_AT_MOST = [*(n / len(DECK) for n in accumulate(map(len, reversed(RANKING)))), 0.0]


def strength(position: Position, hands: Hands) -> float:
    return outlook(position, position.plans(hands))[0]


def outlook(position: Position, plans: tuple[Plan, ...]) -> tuple[float, Plan]:
    held = 3 - len(position.results)
    ready, kept = held * len(position.rivals_to_play), (held - 1) * len(position.rivals_done)
    return best_plan(position.results, position.mano, plans, position.theirs, ready, kept)


@lru_cache(maxsize=16384)
def best_plan(
    results: tuple[int, ...], mano: bool, plans: tuple[Plan, ...], table: int, ready: int, kept: int
) -> tuple[float, Plan]:
    """The rivals show rank `table`, may add one of `ready` cards, and hold `kept` more."""
    chances = [(_chance(results, mano, plan, table, ready, kept), plan) for plan in plans]
    chance, plan = max(reversed(chances), key=itemgetter(0))  # Of equals, the cheapest.
    if results == (-1,) and ready and len(plans) > 1 and table < plans[-1][0]:
        # It sees their card before choosing its own, so it is tied to no plan.
        chance = max(chance, _onward(results, mano, (0, *plans[0][:2]), ready + kept, 0, 0))
    return min(max(chance, 0.0), 1.0), plan


@lru_cache(maxsize=16384)
def _chance(
    results: tuple[int, ...], mano: bool, plan: Plan, table: int, ready: int, kept: int
) -> float:
    now = plan[0]
    if table > now:
        return _onward((*results, -1), mano, plan, ready + kept, 0, TOP_RANK)
    unbeaten = _AT_MOST[now] ** ready
    ahead = _AT_MOST[now - 1] ** ready if table < now else 0.0
    others = ready - 1 if ready and table < now else ready
    chance = (unbeaten - ahead) * _onward((*results, 0), mano, plan, kept, others, now)
    if ahead:
        chance += ahead * _onward((*results, 1), mano, plan, kept, ready, max(now - 1, 0))
    if ready:
        chance += (1 - unbeaten) * _onward((*results, -1), mano, plan, ready - 1 + kept, 0, 0)
    return chance


def _onward(
    results: tuple[int, ...], mano: bool, plan: Plan, free: int, capped: int, cap: int
) -> float:
    """After this trick, the rivals hold `free` cards, and `capped` that rank `cap` at most."""
    _, high, low = plan
    first, latest = results[0], results[-1]

    def under(best: int, second: int) -> float:
        """The chance that their best and second-best cards rank this at most."""
        any_best, any_second = _AT_MOST[best], _AT_MOST[second]
        low_best = min(any_best / _AT_MOST[cap], 1.0)
        low_second = min(any_second / _AT_MOST[cap], 1.0)
        chance = any_second**free * low_second**capped
        if free:
            chance += free * (any_best - any_second) * any_second ** (free - 1) * low_second**capped
        if capped:
            chance += (
                capped * (low_best - low_second) * low_second ** (capped - 1) * any_second**free
            )
        return chance

    wins_ties = first > 0 or (first == 0 and mano)
    if len(results) == 3:
        return float(latest > 0 or (latest == 0 and wins_ties))
    if len(results) == 2:
        if first + latest:
            return float(first + latest > 0)
        return under(high, high) if wins_ties else under(high - 1, high - 1)
    if first > 0:
        return under(high, high) + under(TOP_RANK, low) - under(high, low)
    if first < 0:
        return under(high - 1, low - 1)
    return (under(high, high) + under(high - 1, high - 1)) / 2
