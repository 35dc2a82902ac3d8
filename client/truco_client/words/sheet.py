"""A real deck's sides and state, in words."""

from collections.abc import Sequence

from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_texts.narration import team_text


def side_text(texts: Texts, kind: str, team: int, names: Sequence[str], seat: int | None) -> str:
    """By its names once every seat has one, and until then as us or them."""
    if all(names):
        return texts(f"{kind}.named", names=", ".join(names[team::2]))
    return team_text(texts, kind, team, seat)


def side_at(texts: Texts, kind: str, team: int, place: Place) -> str:
    """Whoever only keeps the score has the first side as their own."""
    names = [each.name if each else "" for each in place.table.seats]
    return side_text(texts, kind, team, names, 0 if place.is_scorekeeper else place.view.seat)
