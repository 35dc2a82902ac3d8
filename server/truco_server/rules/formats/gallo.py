"""Three, each with his own score. The dealer plays alone, with the best three of four cards."""

from truco_server.rules.formats.teams import InTeams, Lineup
from truco_server.rules.state import Match


class Gallo(InTeams):
    def gallo(self, match: Match) -> int:
        return (match.mano + 2) % 3

    def lineup(self, match: Match, hand: int) -> Lineup:
        mano, gallo = match.mano, self.gallo(match)
        sides = tuple(gallo if seat == gallo else mano for seat in range(3))
        return Lineup((mano, (mano + 1) % 3, gallo), sides)

    def scorers(self, match: Match, side: int) -> tuple[int, ...]:
        return (side, (side + 1) % 3) if side == match.mano else (side,)
