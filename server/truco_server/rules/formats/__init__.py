"""A format says who is dealt what, who plays whom in which hands, and who scores for a side."""

from truco_server.rules.formats.gallo import Gallo
from truco_server.rules.formats.pica_pica import PicaPica
from truco_server.rules.formats.teams import InTeams
from truco_server.rules.state import Match

_IN_TEAMS, _PICA_PICA, _GALLO = InTeams(), PicaPica(), Gallo()


def format_of(match: Match) -> InTeams:
    """Of its present deal."""
    return _PICA_PICA if match.pica_pica else _GALLO if match.rules.players == 3 else _IN_TEAMS


def at_the_next_deal(match: Match) -> Match:
    """With that deal's mano and format, and no cards yet."""
    mano = (match.mano + 1) % match.rules.players if match.deals else match.mano
    return Match(match.rules, match.score, mano, match.deals + 1, PicaPica.comes_next(match))
