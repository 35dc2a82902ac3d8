"""The chance of winning the match from each score, by which every move is valued."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from truco_protocol.settings import SETTINGS
from truco_server.rules.outcome import after_scoring

_MOST_LACKING = int(SETTINGS["target"].allowed[-1])
# The rest of a match is taken as a run of awards of these sizes.
_AWARDS = {1: 0.47, 2: 0.37, 3: 0.09, 4: 0.05, 6: 0.02}
_SCORERS = [each for each in product((0, 1), repeat=3) if 0 < sum(each) < 3]
_LEAST_POINT = 1e-6
# The percentage of the coming awards that `hard` expects to take from sound rivals.
SHARE = 56


class MatchOdds:
    """`share` is the percentage of the coming awards that the team expects to take."""

    def __init__(self, lacking: tuple[int, int], share: int) -> None:
        self._ours, self._theirs = lacking
        self._table = _winning_chances(share)
        # What one point is worth here, to put small preferences on the same scale.
        self.point = (self.after(1) - self.after(-1)) / 2

    def after(self, points: int, then: int = 0) -> float:
        """The team's chance after one award and then another. The rivals' are negative."""
        ours, theirs = self._ours, self._theirs
        for award in points, then:
            ours, theirs = ours - max(award, 0), theirs + min(award, 0)
            if ours <= 0 or theirs <= 0:
                return float(ours <= 0)
        return self._table[ours][theirs]


class OddsAmongThree(MatchOdds):
    """`lacking` is its own first. `ours` and `theirs` index it, each with the mano first."""

    def __init__(
        self, lacking: Sequence[int], ours: Sequence[int], theirs: Sequence[int], share: int
    ) -> None:
        self._share = share
        self._score = tuple(-each for each in lacking)
        self._sides = ours, theirs
        self.point = max(abs(self.after(1) - self.after(-1)) / 2, _LEAST_POINT)

    def after(self, points: int, then: int = 0) -> float:
        score = self._score
        for award in points, then:
            score, winner = after_scoring(score, self._sides[award < 0], abs(award), target=0)
            if winner is not None:
                return float(winner == 0)
        return chance_of_the_match(tuple([-each for each in score]), self._share)


def chance_of_the_match(lacking: tuple[int, ...], share: int) -> float:
    """For the first of these teams."""
    own, *others = lacking
    return (
        _winning_chances(share)[own][others[0]]
        if len(others) == 1
        else _among_three(own, min(others), max(others), share)
    )


@cache
def _among_three(own: int, nearest: int, furthest: int, share: int) -> float:
    """Each award goes to any one or any two. `share` is the percentage that include the first."""
    if own <= 0 or nearest <= 0:
        return 0.5 if own == nearest else float(own < nearest)
    total = 0.0
    for (a, b, c), (points, chance) in product(_SCORERS, _AWARDS.items()):
        one, other = nearest - b * points, furthest - c * points
        after = _among_three(own - a * points, min(one, other), max(one, other), share)
        total += chance * (share if a else 100 - share) * after
    return total / (50 * len(_SCORERS))


@cache
def _winning_chances(share: int) -> list[list[float]]:
    """By the points that the team lacks, then by those that its rivals lack."""
    scores = range(1, _MOST_LACKING + 1)
    table = [[float(ours == 0)] * (_MOST_LACKING + 1) for ours in (0, *scores)]
    for ours in scores:
        for theirs in scores:
            for points, chance in _AWARDS.items():
                won, lost = (
                    table[max(ours - points, 0)][theirs],
                    table[ours][max(theirs - points, 0)],
                )
                table[ours][theirs] += chance * (share * won + (100 - share) * lost) / 100
    return table
