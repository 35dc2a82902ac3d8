"""The chance of winning the match from each score, by which every move is valued."""

from functools import cache

from truco_protocol.settings import SETTINGS

_MOST_LACKING = int(SETTINGS["target"].allowed[-1])
# The rest of a match is taken as a run of awards of these sizes.
_AWARDS = {1: 0.47, 2: 0.37, 3: 0.09, 4: 0.05, 6: 0.02}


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
