"""A rating that understands teams. The sums are openskill's."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import PlackettLuce, PlackettLuceRating

MATCHES_TO_SHOW = 5


class Skill(NamedTuple):
    mean: float = 25
    doubt: float = 25 / 3

    @property
    def shown(self) -> int:
        """A newcomer's is 1000."""
        return round(40 * self.mean)


Teams = Sequence[Sequence[Skill]]


def after_a_match(teams: Teams, winner: int) -> list[list[Skill]]:
    ranks: list[float] = [team != winner for team in range(len(teams))]
    rated = _model().rate(_ratings(teams), ranks=ranks)
    return [[Skill(each.mu, each.sigma) for each in team] for team in rated]


def chance_of_the_first(teams: Teams) -> float:
    return _model().predict_win(_ratings(teams))[0]


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # Not needed for the server to start.

    return PlackettLuce()


def _ratings(teams: Teams) -> "list[list[PlackettLuceRating]]":
    return [[_model().rating(*each) for each in team] for team in teams]
