"""The envido and the flor: every chain of calls, worked out against the rivals' habits."""

from math import fsum
from operator import mul, sub

from truco_protocol.actions import Action
from truco_protocol.points import ACHICO_POINTS
from truco_server.bots.hard.habits import Habit, Habits
from truco_server.bots.hard.match_odds import MatchOdds
from truco_server.bots.hard.tantos import (
    TANTOS,
    rivals_best,
    tanto_grades,
    weigh_tells,
    winning_chances,
)
from truco_server.bots.hard.tells import Tells, bet_pressure
from truco_server.bots.odds import strength
from truco_server.bots.situation import Situation
from truco_server.bots.talk import guessed_hands
from truco_server.rules.stakes import bet_stakes, raises_over

Calls = tuple[Action, ...]
# The chance that the rivals have each tanto and that the chain has come this far.
Range = list[float]

# For each step of pressure, the chances of a quiero that the habits don't foresee: from a rival
# who will accept anything, and from one who has been hiding a great tanto.
STUBBORN = 0.04
TRAPPING = 0.015
_GREAT_TANTO = 29


class EnvidoGame:
    """Values are chances of winning the match, times the weight of the range."""

    def __init__(self, situation: Situation, tells: Tells, habits: Habits, odds: MatchOdds) -> None:
        self._situation = situation
        self._habits = habits
        self._odds = odds
        self._flor = bool(situation.hand.flores)
        self._faced = 1 if self._flor else situation.side_size
        self._takes_hand = strength(situation.position, guessed_hands(situation))
        weights = unread = rivals_best(situation)
        if not self._flor:
            weights = list(map(mul, weights, weigh_tells(tells.envido, habits, self._faced)))
        self._tantos = [tanto for tanto in TANTOS if weights[tanto]]
        total = sum(weights)
        self._range = [weights[tanto] / total for tanto in self._tantos]
        least = min(_GREAT_TANTO, self._tantos[-1])
        great = [unread[tanto] * (tanto >= least) for tanto in self._tantos]
        total = sum(great)
        self._best_tantos = [weight / total for weight in great]
        if situation.call == "contraflor_al_resto":
            self._range, _ = self._split(self._range, "says_falta", 2.0)
        chances = winning_chances(situation)
        self._wins = [chances[tanto] for tanto in self._tantos]

    def chance(self) -> float:
        return fsum(map(mul, self._range, self._wins)) / sum(self._range)

    def value_of(self, action: Action | None) -> float:
        """Of a call or an answer; None is to let the envido go by."""
        calls, theirs = self._situation.bet_calls, self._range
        if action is None:
            value = self._keep_quiet(theirs)
        elif action == "quiero":
            value = self._show(calls, theirs)
        elif action in ("no_quiero", "achico"):
            value = self._decline(calls, theirs)
        else:
            value = self._call((*calls, action), theirs)
        return value / sum(theirs)

    def _keep_quiet(self, theirs: Range) -> float:
        situation = self._situation
        if situation.call or not situation.position.rivals_to_play:
            return self._worth(0) * sum(theirs)
        opening, quiet = self._split(theirs, "opens_envido", 1.0)
        return self._answer(("envido",), opening) + self._worth(0) * sum(quiet)

    def _answer(self, calls: Calls, theirs: Range) -> float:
        raises = [self._call((*calls, call), theirs) for call in raises_over(calls)]
        return max(self._decline(calls, theirs), self._show(calls, theirs), *raises)

    def _call(self, calls: Calls, theirs: Range) -> float:
        """The habits were learnt on small bets, so a big bluff is not trusted to them alone."""
        expected = self._call_as_expected(calls, theirs)
        size = max(bet_pressure(self._situation.match, calls) - 1, 0)
        trap = [sum(theirs) * share for share in self._best_tantos]
        return expected - size * (
            STUBBORN * max(expected - self._show(calls, theirs), 0)
            + TRAPPING * max(expected - self._show(calls, trap), 0)
        )

    def _call_as_expected(self, calls: Calls, theirs: Range) -> float:
        match = self._situation.match
        declined = bet_stakes(match, calls).declined
        value = 0.0
        if declined < self._situation.lacking[0]:
            theirs, folding = self._split(theirs, "accepts_envido", bet_pressure(match, calls))
            value += self._worth(declined) * sum(folding)
        if higher := raises_over(calls):
            least, most = (*calls, higher[0]), (*calls, higher[-1])
            raising, theirs = self._split(theirs, "raises_envido", bet_pressure(match, least))
            if least != most:
                all_in, raising = self._split(raising, "says_falta", bet_pressure(match, most))
                value += self._answer(most, all_in)
            value += self._answer(least, raising)
        return value + self._show(calls, theirs)

    def _decline(self, calls: Calls, theirs: Range) -> float:
        if calls == ("flor",):
            return self._worth(-ACHICO_POINTS) * sum(theirs)
        return self._worth(-bet_stakes(self._situation.match, calls).declined) * sum(theirs)

    def _show(self, calls: Calls, theirs: Range) -> float:
        points = bet_stakes(self._situation.match, calls).accepted
        won: float = sum(map(mul, theirs, self._wins))
        return won * self._worth(points) + (sum(theirs) - won) * self._worth(-points)

    def _split(self, theirs: Range, habit: Habit, pressure: float) -> tuple[Range, Range]:
        """Into the part that acts and the part that doesn't."""
        curve, grades = self._habits.curve(habit), tanto_grades(self._faced, self._flor, pressure)
        acting = list(map(mul, theirs, [curve[grades[tanto]] for tanto in self._tantos]))
        return acting, list(map(sub, theirs, acting))

    def _worth(self, points: int) -> float:
        """The hand is still to be played, and near the end that decides what can be risked."""
        after, chance = self._odds.after, self._takes_hand
        return chance * after(points, 1) + (1 - chance) * after(points, -1)
