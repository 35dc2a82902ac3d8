"""Two teams that sit alternately and play every hand. The other formats say how they differ."""

from functools import cache
from typing import NamedTuple

from truco_protocol.settings import teams_of
from truco_server.rules.state import Match


class Lineup(NamedTuple):
    seats: tuple[int, ...]  # In playing order.
    sides: tuple[int, ...]  # By seat. A side goes by the team of its first player.


class InTeams:
    hands_per_deal = 1
    falta: int | None = None  # What one pays, if that doesn't depend on the score.

    def gallo(self, match: Match) -> int | None:
        """The seat that is dealt a fourth card, and discards one."""
        return None

    def lineup(self, match: Match, hand: int) -> Lineup:
        """Of this deal's first hand, which is 0, or of a later one."""
        return _all_from(match.mano, match.rules.players)

    def scorers(self, match: Match, side: int) -> tuple[int, ...]:
        """The teams that each score in full what that side wins, the mano's first."""
        return (side,)


@cache
def _all_from(mano: int, players: int) -> Lineup:
    return Lineup((*range(mano, players), *range(mano)), teams_of(players))
