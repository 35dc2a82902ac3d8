"""Shortens names to fit, so that no two read the same."""

from collections.abc import Sequence
from os.path import commonprefix

from truco_client.draw.canvas import shorten, width_of
from truco_client.words.texts import Texts
from truco_protocol.tables import TableInfo


def seat_name(texts: Texts, table: TableInfo, seat: int, width: int) -> str:
    if table.seats[seat] is None:
        return shorten(f"({texts('seat.free')})", width)
    return told_apart([each.name if each else "" for each in table.seats], seat, width)


def told_apart(names: Sequence[str], index: int, width: int) -> str:
    """Cuts the end. On a clash it cuts the shared start instead, and failing that adds a number."""

    def from_the_difference(name: str) -> str:
        starts = (commonprefix([name, each]) for each in names if each != name)  # noqa: RUF071
        shared = max(starts, key=len)
        start = shared.rfind(" ") + 1 or len(shared)
        is_cut = width_of(name) > width and start > 2
        return shorten(f"{name[0]}…{name[start:]}" if is_cut else name, width)

    own, others = names[index], set(names) - {names[index]}
    if all(shorten(each, width) != shorten(own, width) for each in others):
        return shorten(own, width)
    if from_the_difference(own) not in map(from_the_difference, others):
        return from_the_difference(own)
    return f"{shorten(own, width - 1)}{index + 1}"
