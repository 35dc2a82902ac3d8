"""The truco: each imagined deal is played out, with a round of calls now and another later."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from operator import mul, sub
from typing import NamedTuple

from truco_server.bots.hard.habits import GRADES, Habit, Habits, grade
from truco_server.bots.hard.match_odds import MatchOdds
from truco_server.bots.hard.sampled_deals import SampledDeal
from truco_server.bots.hard.tells import truco_pressure
from truco_server.bots.odds import best_plan, outlook
from truco_server.bots.position import (
    NO_CARD,
    Plan,
    Position,
    TrickResults,
    plans_of,
    result_of,
    wins,
    without,
)
from truco_server.bots.situation import Situation

Range = list[float]  # The weight of each line that the calls so far leave standing.

# How each grade of strength looks at the next worth of the hand, from 1 to 3.
_REGRADED = {
    worth: [grade(each / GRADES, truco_pressure(worth)) for each in range(GRADES + 1)]
    for worth in (1, 2, 3)
}
_OUTLOOKS = 5  # It tells this many levels of its own later strength apart.
_NO_SAY = -1


class Line(NamedTuple):
    """How a sample plays out, as far as the calls are concerned."""

    won: bool
    their_grade: int
    their_later_grade: int | None  # None if they get no other turn.
    our_outlook: int  # What we will know when we next may call, or _NO_SAY.


@dataclass(slots=True)
class _Values:
    """Of the two answers to the rivals' later call, and of the two choices if they make none."""

    decline: float = 0.0
    accept: float = 0.0
    quiet: float = 0.0
    call: float = 0.0

    def best(self, may_call: bool) -> float:
        uncalled = max(self.quiet, self.call) if may_call else self.quiet
        return max(self.decline, self.accept) + uncalled


class TrucoGame:
    """Values are chances of winning the match, times the weight of the range."""

    def __init__(
        self,
        situation: Situation,
        samples: Sequence[SampledDeal],
        habits: Habits,
        odds: MatchOdds,
        card: int | None = None,
    ) -> None:
        """With `card`, the game once the seat has played that rank."""
        self._situation = situation
        self._habits = habits
        self._after = odds.after
        lines = _play_out(situation, samples, card)
        self._lines, self._range = list(lines), list(lines.values())

    def chance(self) -> float:
        return fsum(
            weight for line, weight in zip(self._lines, self._range, strict=True) if line.won
        )

    def wait(self) -> float:
        hand, side = self._situation.hand, self._situation.side
        return self._play_on(
            hand.worth, self._range, hand.quiero in (None, side), hand.quiero != side
        )

    def decline(self) -> float:
        return self._after(-self._situation.hand.worth)

    def accept(self) -> float:
        return self._play_on(self._situation.hand.worth + 1, self._range, True, False)

    def call(self) -> float:
        """Or raise, if a call is waiting for its answer."""
        worth = self._situation.hand.worth + (self._situation.call is not None)
        staying, value = self._range, 0.0
        if worth < self._situation.lacking[0]:
            staying, folding = self._split(staying, "accepts_truco", worth)
            value += self._after(worth) * sum(folding)
        if worth < 3 and worth + 1 < self._situation.lacking[1]:
            raising, staying = self._split(staying, "raises_truco", worth)
            value += max(
                self._after(-worth - 1) * sum(raising),
                self._play_on(worth + 2, raising, True, False),
            )
        return value + self._play_on(worth + 1, staying, False, True)

    def _split(self, weights: Range, habit: Habit, worth: int) -> tuple[Range, Range]:
        curve, regraded = self._habits.curve(habit), _REGRADED[worth]
        acts = [curve[regraded[line.their_grade]] for line in self._lines]
        acting = list(map(mul, weights, acts))
        return acting, list(map(sub, weights, acting))

    def _play_on(self, worth: int, weights: Range, we_may_call: bool, they_may_call: bool) -> float:
        """The rest of the hand, with room for one more call."""
        after, (ours, theirs) = self._after, self._situation.lacking
        shown = after(-worth), after(worth)
        if worth == 4:
            return fsum(map(mul, weights, [shown[line.won] for line in self._lines]))
        raised = after(-worth - 1), after(worth + 1)
        calls, accepts = self._habits.curve("calls_truco"), self._habits.curve("accepts_truco")
        regraded = _REGRADED[worth]
        they_may_call = they_may_call and worth < theirs
        by_outlook: defaultdict[int, _Values] = defaultdict(_Values)
        for (won, now, later, our_outlook), weight in zip(self._lines, weights, strict=True):
            values = by_outlook[our_outlook]
            graded = regraded[now if later is None else later]
            if they_may_call and later is not None:
                calling = weight * calls[graded] if worth < ours else weight
                values.decline += calling * shown[False]
                values.accept += calling * raised[won]
                weight -= calling
            staying = accepts[graded] if worth < ours else 1.0
            values.quiet += weight * shown[won]
            values.call += weight * (staying * raised[won] + (1 - staying) * shown[True])
        return sum(
            values.best(may_call=we_may_call and key != _NO_SAY)
            for key, values in by_outlook.items()
        )


def _play_out(
    situation: Situation, samples: Sequence[SampledDeal], card: int | None
) -> dict[Line, float]:
    """Each side picks its plan from what it can see, so nobody plays as if he knew the cards."""
    position, seat = situation.position, situation.seat
    if card is not None:
        position = position.after(seat, card)
    turned = position.turned()
    results, mano = position.results, position.mano
    we_are, they_are, kept = situation.side_size, len(situation.rivals), 2 - len(results)
    own = situation.ranks if card is None else without(situation.ranks, card)
    answering = situation.call is not None
    lines: defaultdict[Line, float] = defaultdict(float)
    for sample in samples:
        hands = sample.hands if card is None else sample.hands | {seat: own}
        our_plans, their_plans = position.plans(hands), turned.plans(hands)
        theirs = outlook(turned, their_plans)
        their_grade = grade(theirs.chance)
        # Whoever plays last sees the other's card first.
        if position.last:
            ours = best_plan(results, mano, our_plans, theirs.plan.now, 0, kept * they_are)
        else:
            ours = outlook(position, our_plans)
            theirs = best_plan(
                turned.results, not mano, their_plans, ours.plan.now, 0, kept * we_are
            )
        won, result = wins(results, mano, ours.plan, theirs.plan), result_of(ours.plan, theirs.plan)
        goes_on = not results or (len(results) == 1 and results[0] == -result)
        if goes_on:
            later = grade(_next_trick((*turned.results, -result), not mano, theirs.plan, we_are))
            our_outlook = int(
                _OUTLOOKS * _next_trick((*results, result), mano, ours.plan, they_are)
            )
            line = Line(won, their_grade, later, our_outlook)
        else:
            last_grade = grade(theirs.chance) if position.rivals_to_play else None
            line = Line(won, their_grade, last_grade, _last_say(position, answering, won))
        lines[line] += sample.weight
    return lines


def _last_say(position: Position, answering: bool, won: bool) -> int:
    """In the deciding trick, only one who is answering and plays last can still call later."""
    return _OUTLOOKS + 1 + won if answering and position.last and position.to_play else _NO_SAY


@lru_cache(maxsize=4096)
def _next_trick(results: TrickResults, mano: bool, plan: Plan, rivals: int) -> float:
    """A team's strength as the next trick begins."""
    held = 3 - len(results)
    plans = plans_of(NO_CARD, (plan.high, plan.low)[:held], (), held - 1)
    return best_plan(results, mano, plans, NO_CARD, held * rivals, 0).chance
