"""A real deck's sides, by name."""

from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_texts.narration import Viewpoint, column_text


def side_at(texts: Texts, kind: str, team: int, place: Place, partner: int | None = None) -> str:
    names = tuple(each.name if each and not each.sits_out else None for each in place.table.seats)
    return column_text(texts, kind, team, Viewpoint(names, place.view.seat), partner)
