"""A side's score in matchstick squares that fill their area: the malas, a line, and the buenas."""

import math
from collections.abc import Iterator
from itertools import product

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.words.texts import Texts

# A cell is two dots, one above the other, which makes a dot about square.
_Dot = tuple[int, int]
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄"}


def draw_large_squares(canvas: Canvas, texts: Texts, points: int, malas: int, target: int) -> None:
    rows = (canvas.height - 1) // 2
    count = math.ceil(malas / 5)
    across = max(range(count, 0, -1), key=lambda n: _side(canvas.width, rows, n, count))
    side = _side(canvas.width, rows, across, count)
    step, drop = canvas.width // across, rows // math.ceil(count / across)
    halves = (0, min(points, malas), malas), (rows + 1, points - malas, target - malas)
    for top, marked, room in halves:
        for index, first in enumerate(range(0, room, 5)):
            cell = canvas.area(index % across * step, top + index // across * drop, step, drop)
            _draw_square(cell.middle(side, (side + 1) // 2), side, marked - first)
    canvas.write(0, rows, "━" * canvas.width, palette.CHALK)
    canvas.write(1, rows, f" ↑ {texts('score.malas')} ", palette.MUTED)
    buenas = f" {texts('score.buenas')} ↓ "
    canvas.inset(1).right(rows, buenas, palette.GOLD if points >= malas else palette.MUTED)


def _side(width: int, rows: int, across: int, count: int) -> int:
    """In dots, for so many squares in a row."""
    return min(width // across - 2, 2 * (rows // math.ceil(count / across)) - 1)


def _draw_square(canvas: Canvas, side: int, sticks: int) -> None:
    if sticks <= 0:
        canvas.centre(canvas.height // 2, ("·", palette.CHALK))
        return
    thickness = 1 + side // 17
    wood: set[_Dot] = set()
    heads: set[_Dot] = set()
    for stick in list(_sticks(side - thickness, thickness))[:sticks]:
        for at, (x, y) in enumerate(stick):
            dots = product(range(x, x + thickness), range(y, y + thickness))
            (wood if at else heads).update(dots)
    lit = wood | heads
    for x, y in {(x, y // 2) for x, y in lit}:
        upper, lower = (x, 2 * y), (x, 2 * y + 1)
        block = "█" if canvas.ascii_only else _HALVES[upper in lit, lower in lit]
        is_head = upper in heads or lower in heads
        canvas.write(x, y, block, palette.MATCH_HEAD if is_head else palette.MATCHSTICK)


def _sticks(last: int, gap: int) -> Iterator[list[_Dot]]:
    """Each from its head: left, top, right and bottom. The fifth crosses them."""
    along = range(gap, last - gap + 1)
    yield [(0, at) for at in along]
    yield [(last - at, 0) for at in along]
    yield [(last, last - at) for at in along]
    yield [(at, last) for at in along]
    yield [(last - at, at) for at in range(2 * gap, last - 2 * gap + 1)]
