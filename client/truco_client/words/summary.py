"""A table's settings and state, in a few words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from truco_client.session.table_list import is_deserted, spare_seat_count
from truco_client.words.texts import Texts
from truco_protocol.settings import SETTINGS
from truco_protocol.tables import TableInfo
from truco_texts.settings import summaries

if TYPE_CHECKING:
    from truco_client.session.place import Place


def game_summary(texts: Texts, table: TableInfo) -> list[str]:
    return summaries(
        texts, table, (name for name, each in SETTINGS.items() if each.headline or each.tucked)
    )


def seats_summary(texts: Texts, table: TableInfo) -> str:
    if is_deserted(table):
        return texts("tui.home.deserted")
    free = spare_seat_count(table)
    if free:
        return texts("tables.free.one" if free == 1 else "tables.free.many", count=free)
    return texts("phase.playing" if table.phase == "playing" else "tables.full")


def owner_name(table: TableInfo) -> str:
    owner = table.seats[table.owner] if 0 <= table.owner < len(table.seats) else None
    return table.scorekeeper or (owner.name if owner else table.table)


def dashed(figures: Sequence[int], teams: Sequence[int], gap: str = " ") -> str:
    """A figure for each of those teams, as in `12 - 9`."""
    return f"{gap}-{gap}".join(str(figures[team]) for team in teams)


def line_wordings(texts: Texts, table: TableInfo) -> list[str]:
    """The line, from all of its names down to the first and how many more."""
    names = [texts("line.away", name=each) if each in table.away else each for each in table.queue]
    wordings = []
    for shown in range(len(names), 0, -1):
        more = texts("line.more", count=len(names) - shown) if shown < len(names) else ""
        wordings.append(f"{texts('line.names', names=', '.join(names[:shown]))} {more}".strip())
    return wordings


def tie_break_text(texts: Texts, place: "Place") -> str:
    """Among three, why only one of two with the same score has won."""
    return texts("gallo.both_arrived") if place.view.score.count(place.table.target) > 1 else ""
