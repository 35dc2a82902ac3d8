"""Rounds of matches on the same deals, one from each team's seats, and what they add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from truco_protocol.settings import HouseRules, by_team, teams_of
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
    rounds: Counter[int] = field(default_factory=Counter)  # By how many of its matches were won.
    matches: int = 0
    # The player's decisions, by the tenths of a millisecond that they took.
    decisions: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Results") -> None:
        self.rounds += other.rounds
        self.matches += other.matches
        self.decisions += other.decisions

    @property
    def win_rate(self) -> float:
        return sum(self.rounds.elements()) / self.matches

    def interval(self) -> tuple[float, float]:
        """Wilson's interval, for as many independent matches as the rounds' spread is worth.

        The matches of a round share their cards, so only the rounds are independent. One
        imagined round won and one lost keep a short, even run from looking certain.
        """
        rate, rounds = self.win_rate, self.rounds.total()
        size = self.matches / rounds
        spread = sum(count * (won / size - rate) ** 2 for won, count in self.rounds.items())
        variance = (spread + rate**2 + (1 - rate) ** 2) / (rounds + 1) / rounds
        worth = rate * (1 - rate) / variance if 0 < rate < 1 else rounds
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


def play_round(matchup: Matchup, number: int) -> Results:
    """Plays one sequence of deals from each team's seats, with players who have never met."""
    results, won = Results(), 0
    rules, teams = matchup.rules, teams_of(matchup.rules.players)
    seed = f"{matchup.seed} {rules.players} {rules.flor} {number}"
    for own in sorted(set(teams)):
        bots = [
            ENTRANTS[matchup.player if teams[seat] == own else matchup.rival](
                Random(f"{seed} seat {seat}")
            )
            for seat in range(rules.players)
        ]
        played = play_match(rules, number % rules.players, bots, seed)
        won += played.winner == own
        results.matches += 1
        for times in by_team(played.seconds)[own]:
            results.decisions.update(ceil(10_000 * seconds) for seconds in times)
    results.rounds[won] += 1
    return results
