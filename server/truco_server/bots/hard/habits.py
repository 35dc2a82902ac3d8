"""What it has learnt of its rivals: how likely each call and answer is, by their strength.

A habit is a weighted set of guesses, each a curve from strength to the chance of acting. Every
hand reweighs them by Bayes' rule. Habits share a temper, so that a rival who is caught bluffing
the envido is suspected at the truco too.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, prod
from operator import mul
from typing import Literal, NamedTuple

GRADES = 20  # A strength is graded from 0 to this.

Habit = Literal[
    "opens_envido",
    "opens_real",
    "raises_envido",
    "says_falta",
    "accepts_envido",
    "calls_early",
    "calls_truco",
    "raises_truco",
    "accepts_truco",
]
Temper = Literal["honest", "sly", "loose", "erratic", "relentless"]
Curve = Sequence[float]  # By grade.


class Expectation(NamedTuple):
    """What is expected of a rival about whom nothing is known yet."""

    threshold: float  # The strength from which he acts.
    holds_back: float  # The chance that he is one who often doesn't, though strong enough.
    bluffs: float = 1.0  # Scales how often he acts below the threshold.


_CALLING: dict[Habit, Expectation] = {
    "opens_envido": Expectation(0.60, 0.3),
    "opens_real": Expectation(0.70, 0.7),
    "raises_envido": Expectation(0.67, 0.3, 0.7),
    "says_falta": Expectation(0.78, 0.6, 0.25),
    "calls_early": Expectation(0.80, 0.6, 0.5),
    "calls_truco": Expectation(0.66, 0.15),
    "raises_truco": Expectation(0.82, 0.3, 0.5),
}
_ANSWERING: dict[Habit, Expectation] = {
    "accepts_envido": Expectation(0.48, 0.0, 0.5),
    "accepts_truco": Expectation(0.31, 0.0),
}
_CALLING_TEMPERS: dict[Temper, float] = {
    "honest": 0.25,
    "sly": 0.47,
    "loose": 0.2,
    "erratic": 0.05,
    "relentless": 0.03,
}
_ANSWERING_TEMPERS: dict[Temper, float] = {
    "honest": 0.5,
    "sly": 0.27,
    "loose": 0.12,
    "erratic": 0.05,
    "relentless": 0.06,
}
_BELOW_THRESHOLD: dict[Temper, float] = {"honest": 0.01, "sly": 0.13, "loose": 0.35}
_WHATEVER_THE_CARDS: dict[Temper, tuple[float, ...]] = {
    "erratic": (0.15, 0.3, 0.45, 0.6, 0.75),
    "relentless": (0.995,),
}
_THRESHOLD_SPREAD = 0.16
_BLUR = 0.06  # He doesn't rate his cards quite as we do.
_OUT_OF_CHARACTER = 0.15
_MEMORY = 0.985  # People change their game, so old evidence fades.


def grade(strength: float, pressure: float = 1.0) -> int:
    """The same cards look weaker as more is at stake."""
    graded: int = round(GRADES * strength**pressure)
    return graded


class Habits:
    def __init__(self) -> None:
        self._calling = _HabitGroup(_CALLING, _CALLING_TEMPERS)
        self._answering = _HabitGroup(_ANSWERING, _ANSWERING_TEMPERS)

    def curve(self, habit: Habit) -> Curve:
        return self._character(habit).curve(habit)

    def learn(self, habit: Habit, did: bool, grades: Mapping[int, float]) -> None:
        """`grades` weighs the strengths that he may have had when he did, or did not."""
        self._character(habit).learn(habit, did, grades)

    def recklessness(self) -> float:
        """The chance that the rivals bet without regard to their cards."""
        return max(
            sum(character.tempers()[temper] for temper in _WHATEVER_THE_CARDS)
            for character in (self._calling, self._answering)
        )

    def _character(self, habit: Habit) -> "_HabitGroup":
        return self._calling if habit in _CALLING else self._answering


class _Guesses(NamedTuple):
    by_grade: list[tuple[float, ...]]  # Each guess's chance of acting.
    priors: dict[Temper, list[float]]


class _HabitGroup:
    """Habits that share a temper."""

    def __init__(
        self, expectations: dict[Habit, Expectation], tempers: dict[Temper, float]
    ) -> None:
        self._expectations = expectations
        self._prior = tempers
        self._fit: dict[Habit, list[float]] = {}  # The likelihood of each guess.
        self._temper_fit = {habit: dict.fromkeys(tempers, 1.0) for habit in expectations}
        self._curves: dict[Habit, Curve] = {}

    def tempers(self) -> dict[Temper, float]:
        weights = {
            temper: prior * prod([fit[temper] for fit in self._temper_fit.values()])
            for temper, prior in self._prior.items()
        }
        total = sum(weights.values())
        return {temper: weight / total for temper, weight in weights.items()}

    def curve(self, habit: Habit) -> Curve:
        if habit not in self._curves:
            guesses, fit = _guesses(self._expectations[habit]), self._temper_fit[habit]
            shares = [chance / fit[temper] for temper, chance in self.tempers().items()]
            priors = zip(*[guesses.priors[temper] for temper in self._prior], strict=True)
            weights = [sum(map(mul, shares, prior)) for prior in priors]
            if habit in self._fit:
                weights = list(map(mul, weights, self._fit[habit]))
            self._curves[habit] = [sum(map(mul, weights, acts)) for acts in guesses.by_grade]
        return self._curves[habit]

    def learn(self, habit: Habit, did: bool, grades: Mapping[int, float]) -> None:
        guesses, total = _guesses(self._expectations[habit]), sum(grades.values())
        weights = [weight / total for weight in grades.values()]
        rows = zip(*[guesses.by_grade[each] for each in grades], strict=True)
        acts = [sum(map(mul, weights, row)) for row in rows]
        before = self._fit.get(habit) or [1.0] * len(acts)
        fit = [
            old**_MEMORY * (act if did else 1 - act) for old, act in zip(before, acts, strict=True)
        ]
        best = max(fit)
        fit = self._fit[habit] = [each / best for each in fit]
        self._temper_fit[habit] = {
            temper: sum(map(mul, prior, fit)) for temper, prior in guesses.priors.items()
        }
        self._curves.clear()


@cache
def _guesses(expectation: Expectation) -> _Guesses:
    guesses: list[tuple[Temper, float, Curve]] = []
    ceilings = {0.99: 1 - expectation.holds_back, 0.5: expectation.holds_back}
    for temper, floor in _BELOW_THRESHOLD.items():
        for threshold in (0.08, 0.2, 0.32, 0.44, 0.56, 0.68, 0.8, 0.92, 1.1):
            usual = (
                exp(-(((threshold - expectation.threshold) / _THRESHOLD_SPREAD) ** 2) / 2) + 0.02
            )
            for ceiling, share in ceilings.items():
                if share:
                    curve = _step(floor * expectation.bluffs, ceiling, threshold)
                    guesses.append((temper, usual * share, curve))
    for temper, chances in _WHATEVER_THE_CARDS.items():
        guesses += [(temper, 1.0, [chance] * (GRADES + 1)) for chance in chances]
    totals = {t: sum(weight for kind, weight, _ in guesses if kind == t) for t in _CALLING_TEMPERS}
    priors = {
        temper: [
            weight
            / totals[kind]
            * (
                (1 - _OUT_OF_CHARACTER) * (kind == temper)
                + _OUT_OF_CHARACTER * _CALLING_TEMPERS[kind]
            )
            for kind, weight, _ in guesses
        ]
        for temper in totals
    }
    return _Guesses(list(zip(*[curve for *_, curve in guesses], strict=True)), priors)


def _step(floor: float, ceiling: float, threshold: float) -> Curve:
    # A low threshold is sharper, so that hopeless cards are always under it.
    blur = min(_BLUR, threshold / 5)
    return [
        floor + (ceiling - floor) / (1 + exp((threshold - each / GRADES) / blur))
        for each in range(GRADES + 1)
    ]
