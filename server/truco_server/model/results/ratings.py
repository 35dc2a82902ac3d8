"""A rating that understands teams, on Elo's scale. The sums are openskill's."""

import math
from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING

from truco_protocol.actions import Level
from truco_server.model.results.finished import Finished

if TYPE_CHECKING:
    from openskill.models import PlackettLuce, PlackettLuceRating

MATCHES_TO_SHOW = 5
NEWCOMER = 1000
# In the arena, each level beats the one below in four matches out of five.
BOTS: dict[Level, int] = {"easy": 760, "normal": 1000, "hard": 1240}

_TENFOLD_ODDS = 400  # A side that averages this many more wins ten times for each loss.
# Friends are close and the cards are luck, so one match says little. See docs/architecture.md.
_FIRST_DOUBT, _DRIFT = 60, 2


class Ratings:
    def __init__(self) -> None:
        self._skills: dict[str, PlackettLuceRating] = {}
        self._shown: defaultdict[str, array[int]] = defaultdict(lambda: array("h"))

    def after_each_match(self, person: str) -> Sequence[int]:
        """Empty until there are enough to show."""
        shown = self._shown.get(person, ())
        return shown if len(shown) >= MATCHES_TO_SHOW else ()

    def of(self, person: str) -> int | None:
        return shown[-1] if (shown := self.after_each_match(person)) else None

    def add(self, match: Finished) -> None:
        """Each seat's first holder is rated, so that leaving a lost match saves nobody's rating."""
        rated = [each for each in match.sitters if each.role.is_rated]
        if not rated:
            return
        teams: list[list[PlackettLuceRating]] = [[] for _ in range(match.company.teams)]
        for each in rated:
            teams[each.role.team].append(self._skills.get(each.person) or _fixed(None))
        for team, level in match.company.unrated:
            teams[team].append(_fixed(level))
        ranks: list[float] = [team != match.company.winner for team in range(len(teams))]
        after = [iter(team) for team in _model(len(teams[0])).rate(teams, ranks=ranks)]
        for each in rated:
            skill = self._skills[each.person] = next(after[each.role.team])
            self._shown[each.person].append(round(skill.mu))


def chance(side: Sequence[int], rivals: Sequence[int]) -> float:
    return 1 / (1 + math.pow(10, (fmean(rivals) - fmean(side)) / _TENFOLD_ODDS))


@cache
def _model(team_size: int) -> "PlackettLuce":
    """It adds a team's ratings up, so `beta` grows with the team to compare their averages."""
    from openskill.models import PlackettLuce  # Not needed for the server to start.

    beta = team_size * _TENFOLD_ODDS / math.log(10) / math.sqrt(2)
    return PlackettLuce(NEWCOMER, _FIRST_DOUBT, beta, gamma=lambda *_: 1, tau=_DRIFT)


def _fixed(level: Level | None) -> "PlackettLuceRating":
    return _model(1).rating(BOTS[level], _DRIFT) if level else _model(1).rating()
