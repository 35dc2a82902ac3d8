"""Pairs of matches on the same deals, and what they add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from truco_protocol.actions import team_of
from truco_protocol.settings import HouseRules
from truco_server.arena.entrants import ENTRANTS
from truco_server.arena.match import play_match

_Z = 1.96  # 95%


class Matchup(NamedTuple):
    player: str
    rival: str
    rules: HouseRules
    seed: int


@dataclass
class Results:
    pairs: Counter[int] = field(default_factory=Counter)  # By how many of the two were won.
    # The player's decisions, by the tenths of a millisecond that they took.
    decisions: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Results") -> None:
        self.pairs += other.pairs
        self.decisions += other.decisions

    @property
    def matches(self) -> int:
        return 2 * self.pairs.total()

    @property
    def win_rate(self) -> float:
        return (self.pairs[1] + 2 * self.pairs[2]) / self.matches

    def interval(self) -> tuple[float, float]:
        """Wilson's interval, for as many independent matches as the pairs' spread is worth.

        The two matches of a pair share their cards, so only the pairs are independent. One
        imagined pair won and one lost keep a short, even run from looking certain.
        """
        rate, pairs = self.win_rate, self.pairs.total()
        spread = sum(count * (won / 2 - rate) ** 2 for won, count in self.pairs.items())
        variance = (spread + rate**2 + (1 - rate) ** 2) / (pairs + 1) / pairs
        worth = rate * (1 - rate) / variance if 0 < rate < 1 else pairs
        pull = _Z**2 / worth
        centre = (rate + pull / 2) / (1 + pull)
        half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(centre - half, 0.0), min(centre + half, 1.0)

    def milliseconds(self, share: float) -> float:
        """The time within which this share of the decisions were made."""
        remaining = share * self.decisions.total()
        for tenths in sorted(self.decisions):
            remaining -= self.decisions[tenths]
            if remaining <= 0:
                return tenths / 10
        return 0.0


def play_pair(matchup: Matchup, number: int) -> Results:
    """Plays one sequence of deals from both sides, with players who have never met."""
    results, won = Results(), 0
    rules = matchup.rules
    seed = f"{matchup.seed} {rules.players} {rules.flor} {number}"
    for side in 0, 1:
        bots = [
            ENTRANTS[matchup.player if team_of(seat) == side else matchup.rival](
                Random(f"{seed} seat {seat}")
            )
            for seat in range(rules.players)
        ]
        played = play_match(rules, number % rules.players, bots, seed)
        won += played.winner == side
        for times in played.seconds[side::2]:
            results.decisions.update(ceil(10_000 * seconds) for seconds in times)
    results.pairs[won] += 1
    return results
