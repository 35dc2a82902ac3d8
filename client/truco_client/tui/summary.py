"""A table's settings and state, in a few words."""

from truco_client.texts import Texts
from truco_protocol.tables import TableInfo


def game_summary(texts: Texts, table: TableInfo) -> list[str]:
    return [
        texts(f"mode.{table.players}"),
        texts("score.target", target=table.target),
        texts("summary.flor" if table.flor else "summary.no_flor"),
    ]


def options_summary(texts: Texts, table: TableInfo) -> list[str]:
    parts = []
    if (table.players, table.target) == (6, 30):
        parts.append(texts("summary.pica_pica" if table.pica_pica else "summary.no_pica_pica"))
    if table.clock:
        parts.append(texts("summary.clock", seconds=table.clock))
    if table.catch_signals and table.players > 2:
        parts.append(texts("summary.catch_signals"))
    if table.locked:
        parts.append(texts("tables.locked"))
    return parts


def is_deserted(table: TableInfo) -> bool:
    """Its people are all away, as at yesterday's table."""
    return not any(taken and taken.connected and not taken.bot for taken in table.seats)


def room_summary(texts: Texts, table: TableInfo) -> str:
    if is_deserted(table):
        return texts("tui.home.deserted")
    free = table.seats.count(None)
    if free:
        return texts("tables.free.one" if free == 1 else "tables.free.many", count=free)
    return texts("phase.playing" if table.phase == "playing" else "tables.full")


def owner_name(table: TableInfo) -> str:
    owner = table.seats[table.owner] if 0 <= table.owner < len(table.seats) else None
    return owner.name if owner else table.table
