"""With six, every other deal in the middle of a match is three duels between facing seats."""

from truco_protocol.points import PICA_PICA_FALTA, PICA_PICA_MARGIN
from truco_protocol.settings import teams_of
from truco_server.rules.formats.teams import InTeams, Lineup
from truco_server.rules.state import Match


class PicaPica(InTeams):
    hands_per_deal = 3
    falta = PICA_PICA_FALTA

    @staticmethod
    def comes_next(match: Match) -> bool:
        in_range = PICA_PICA_MARGIN <= max(match.score) < match.rules.target - PICA_PICA_MARGIN
        return in_range and not match.pica_pica and match.rules.has_pica_pica()

    def lineup(self, match: Match, hand: int) -> Lineup:
        mano = match.mano + hand
        return Lineup((mano % 6, (mano + 3) % 6), teams_of(6))
