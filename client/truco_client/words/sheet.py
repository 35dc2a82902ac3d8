"""A real deck's sides and state, in words."""

from collections.abc import Sequence

from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_protocol.settings import by_team
from truco_texts.narration import team_text


def side_text(
    texts: Texts,
    kind: str,
    team: int,
    names: Sequence[str],
    seat: int | None,
    partner: int | None = None,
) -> str:
    """By its names once every seat has one, and until then as us or them, or by number."""
    teams = by_team(names)
    if all(names) and partner is None:
        return texts(f"{kind}.named", names=", ".join(teams[team]))
    known = [name or texts("tui.gallo.unnamed", seat=at) for at, name in enumerate(names, 1)]
    return team_text(texts, kind, team, seat, known, partner)


def side_at(texts: Texts, kind: str, team: int, place: Place, partner: int | None = None) -> str:
    """Whoever only keeps the score has the first side as their own."""
    names = [each.name if each and not each.sits_out else "" for each in place.table.seats]
    seat = 0 if place.is_scorekeeper else place.view.seat
    return side_text(texts, kind, team, names, seat, partner)
