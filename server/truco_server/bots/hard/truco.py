"""The truco: each imagined deal is played out, with a round of calls now and another later."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from operator import mul, sub
from typing import NamedTuple

from truco_server.bots.hard.habits import GRADES, Habit, Habits, grade
from truco_server.bots.hard.match_odds import Prospects
from truco_server.bots.hard.tells import truco_pressure
from truco_server.bots.hard.worlds import World
from truco_server.bots.odds import best_plan, outlook
from truco_server.bots.position import NO_CARD, Plan, Position, plans_of, wins, without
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
    """How a world plays out, as far as the calls are concerned."""

    won: bool
    their_grade: int
    their_later_grade: int | None  # None if they get no other turn.
    our_outlook: int  # What we will know when we next may call, or _NO_SAY.


class TrucoGame:
    """Values are chances of winning the match, times the weight of the range."""

    def __init__(
        self,
        situation: Situation,
        worlds: Sequence[World],
        habits: Habits,
        prospects: Prospects,
        card: int | None = None,
    ) -> None:
        """With `card`, the game once the seat has played that rank."""
        self._situation = situation
        self._habits = habits
        self._after = prospects.after
        lines = _play_out(situation, worlds, card)
        self._lines, self._range = list(lines), list(lines.values())

    def wait(self) -> float:
        hand, team = self._situation.hand, self._situation.team
        return self._play_on(hand.worth, self._range, hand.quiero != 1 - team, hand.quiero != team)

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
        # For each outlook, the values of: declining, accepting, keeping quiet, calling.
        totals: defaultdict[int, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0, 0.0])
        for (won, now, later, our_outlook), weight in zip(self._lines, weights, strict=True):
            total = totals[our_outlook]
            graded = regraded[now if later is None else later]
            if they_may_call and later is not None:
                calling = weight * calls[graded] if worth < ours else weight
                total[0] += calling * shown[False]
                total[1] += calling * raised[won]
                weight -= calling
            staying = accepts[graded] if worth < ours else 1.0
            total[2] += weight * shown[won]
            total[3] += weight * (staying * raised[won] + (1 - staying) * shown[True])
        return sum(
            max(decline, accept) + (max(quiet, call) if we_may_call and key != _NO_SAY else quiet)
            for key, (decline, accept, quiet, call) in totals.items()
        )


def _play_out(situation: Situation, worlds: Sequence[World], card: int | None) -> dict[Line, float]:
    """Each side picks its plan from what it can see, so nobody plays as if he knew the cards."""
    position, seat = situation.position, situation.seat
    if card is not None:
        position = position.after(seat, card)
    turned = position.turned()
    results, mano, size = position.results, position.mano, len(situation.rivals)
    kept = (2 - len(results)) * size
    own = situation.ranks if card is None else without(situation.ranks, card)
    answering = situation.call is not None
    lines: defaultdict[Line, float] = defaultdict(float)
    for weight, hands, _ in worlds:
        hands = hands if card is None else hands | {seat: own}
        ours, theirs = position.plans(hands), turned.plans(hands)
        their_strength, their_plan = outlook(turned, theirs)
        their_grade = grade(their_strength)
        if position.last:
            plan = best_plan(results, mano, ours, their_plan[0], 0, kept)[1]
        else:
            plan = outlook(position, ours)[1]
            their_strength, their_plan = best_plan(
                turned.results, not mano, theirs, plan[0], 0, kept
            )
        won = wins(results, mano, plan, their_plan)
        result = (plan[0] > their_plan[0]) - (plan[0] < their_plan[0])
        if not results or (len(results) == 1 and results[0] + result == 0):
            later = grade(_next_trick((*turned.results, -result), not mano, their_plan, size))
            our_outlook = int(_OUTLOOKS * _next_trick((*results, result), mano, plan, size))
            lines[Line(won, their_grade, later, our_outlook)] += weight
        else:
            last_grade = grade(their_strength) if position.rivals_to_play else None
            lines[Line(won, their_grade, last_grade, _last_say(position, answering, won))] += weight
    return lines


def _last_say(position: Position, answering: bool, won: bool) -> int:
    """In the deciding trick, only one who is answering and plays last can still call later."""
    return _OUTLOOKS + 1 + won if answering and position.last and position.to_play else _NO_SAY


@lru_cache(maxsize=8192)
def _next_trick(results: tuple[int, ...], mano: bool, plan: Plan, rivals: int) -> float:
    """A team's strength as the next trick begins."""
    held = 3 - len(results)
    plans = plans_of(NO_CARD, plan[1 : 1 + held], (), held - 1)
    return best_plan(results, mano, plans, NO_CARD, held * rivals, 0)[0]
