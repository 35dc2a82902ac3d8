"""How good a team's cards look: its chance of taking the hand from rivals with any cards."""

from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from truco_protocol.cards import DECK, RANKING
from truco_server.bots.position import LOST, PARDA, WON, Hands, Plan, Position, TrickResults

TOP_RANK = len(RANKING) - 1
# The share of the deck at or below each rank. The last entry serves rank -1.
_AT_MOST = [*(n / len(DECK) for n in accumulate(map(len, reversed(RANKING)))), 0.0]


class Outlook(NamedTuple):
    chance: float
    plan: Plan


class _Unseen(NamedTuple):
    """The cards that the rivals keep after a trick."""

    free: int  # These may be anything.
    capped: int = 0  # These rank `cap` at most, or they would have taken the trick.
    cap: int = 0

    def at_most(self, best: int, second: int) -> float:
        """The chance that their best and second-best cards rank this at most."""
        free, capped, cap = self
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


def strength(position: Position, hands: Hands) -> float:
    return outlook(position, position.plans(hands)).chance


def outlook(position: Position, plans: tuple[Plan, ...]) -> Outlook:
    held = 3 - len(position.results)
    ready, kept = held * len(position.rivals_to_play), (held - 1) * len(position.rivals_done)
    return best_plan(position.results, position.mano, plans, position.theirs, ready, kept)


@lru_cache(maxsize=6144)
def best_plan(
    results: TrickResults, mano: bool, plans: tuple[Plan, ...], table: int, ready: int, kept: int
) -> Outlook:
    """The rivals show rank `table`, may add one of `ready` cards, and hold `kept` more."""
    outlooks = [Outlook(_chance(results, mano, plan, table, ready, kept), plan) for plan in plans]
    chance, plan = max(reversed(outlooks), key=attrgetter("chance"))  # Of equals, the cheapest.
    dearest, cheapest = plans[0], plans[-1]
    if results == (LOST,) and ready and len(plans) > 1 and table < cheapest.now:
        # It sees their card before choosing its own, so it is tied to no plan.
        unplayed = _onward(results, mano, dearest.now, dearest.high, _Unseen(ready + kept))
        chance = max(chance, unplayed)
    return Outlook(min(max(chance, 0.0), 1.0), plan)


@lru_cache(maxsize=6144)
def _chance(
    results: TrickResults, mano: bool, plan: Plan, table: int, ready: int, kept: int
) -> float:
    now = plan.now

    def after(result: int, unseen: _Unseen) -> float:
        return _onward((*results, result), mano, plan.high, plan.low, unseen)

    if table > now:
        return after(LOST, _Unseen(ready + kept))
    unbeaten = _AT_MOST[now] ** ready
    ahead = _AT_MOST[now - 1] ** ready if table < now else 0.0
    others = ready - 1 if ready and table < now else ready
    chance = (unbeaten - ahead) * after(PARDA, _Unseen(kept, capped=others, cap=now))
    if ahead:
        chance += ahead * after(WON, _Unseen(kept, capped=ready, cap=max(now - 1, 0)))
    if ready:
        chance += (1 - unbeaten) * after(LOST, _Unseen(ready - 1 + kept))
    return chance


def _onward(results: TrickResults, mano: bool, high: int, low: int, unseen: _Unseen) -> float:
    """The chance of the hand after these tricks, for a team that keeps `high` and `low`."""
    first, latest = results[0], results[-1]
    wins_ties = first == WON or (first == PARDA and mano)
    if len(results) == 3:
        return float(latest == WON or (latest == PARDA and wins_ties))
    unbeaten, unmatched = unseen.at_most(high, high), unseen.at_most(high - 1, high - 1)
    if len(results) == 2:
        lead = first + latest
        return float(lead > 0) if lead else unbeaten if wins_ties else unmatched
    if first == WON:
        return unbeaten + unseen.at_most(TOP_RANK, low) - unseen.at_most(high, low)
    if first == LOST:
        return unseen.at_most(high - 1, low - 1)
    return (unbeaten + unmatched) / 2
