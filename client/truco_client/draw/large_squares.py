"""A side's score in matchstick squares that fill their area: the malas, a line, and the buenas."""

import math
from collections.abc import Iterator
from itertools import product

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.words.texts import Texts

# A cell is two dots, one above the other, which makes a dot about square.
_Dot = tuple[int, int]
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄"}


def draw_large_squares(canvas: Canvas, texts: Texts, points: int, malas: int, target: int) -> None:
    """Where the line can't go between squares, the sticks of the buenas have their own colour."""
    style = palette.GOLD if points >= malas else palette.MUTED
    if malas % 5:
        _draw_squares(canvas.rows(0, canvas.height - 1), range(0, target, 5), points, malas)
        canvas.centre(canvas.height - 1, (texts("score.buenas_at", points=malas), style))
        return
    rows = (canvas.height - 1) // 2
    _draw_squares(canvas.rows(0, rows), range(0, malas, 5), points, target + 1)
    _draw_squares(canvas.rows(rows + 1, rows), range(malas, target, 5), points, target + 1)
    canvas.write(0, rows, "━" * canvas.width, palette.CHALK)
    canvas.write(1, rows, f" ↑ {texts('score.malas')} ", palette.MUTED)
    canvas.inset(1).right(rows, f" {texts('score.buenas')} ↓ ", style)


def _draw_squares(canvas: Canvas, firsts: range, points: int, white_from: int) -> None:
    count = len(firsts)
    across = max(range(count, 0, -1), key=lambda n: _side(canvas.width, canvas.height, n, count))
    side = _side(canvas.width, canvas.height, across, count)
    step, drop = canvas.width // across, canvas.height // math.ceil(count / across)
    for index, first in enumerate(firsts):
        cell = canvas.area(index % across * step, index // across * drop, step, drop)
        _draw_square(cell.middle(side, (side + 1) // 2), side, points - first, white_from - first)


def _side(width: int, rows: int, across: int, count: int) -> int:
    """In dots, for so many squares in a row."""
    return min(width // across - 2, 2 * (rows // math.ceil(count / across)) - 1)


def _draw_square(canvas: Canvas, side: int, sticks: int, white_from: int) -> None:
    if sticks <= 0:
        canvas.centre(canvas.height // 2, ("·", palette.CHALK))
        return
    thickness = 1 + side // 17
    lit: dict[_Dot, Style] = {}
    for number, stick in enumerate(list(_sticks(side - thickness, thickness))[:sticks], 1):
        wood = palette.BUENAS_STICK if number >= white_from else palette.MATCHSTICK
        for at, (x, y) in reversed(list(enumerate(stick))):
            dots = product(range(x, x + thickness), range(y, y + thickness))
            lit |= dict.fromkeys(dots, wood if at else palette.MATCH_HEAD)
    for x, y in {(x, y // 2) for x, y in lit}:
        upper, lower = (x, 2 * y), (x, 2 * y + 1)
        block = "█" if canvas.ascii_only else _HALVES[upper in lit, lower in lit]
        styles = [lit[dot] for dot in (upper, lower) if dot in lit]
        canvas.write(x, y, block, palette.MATCH_HEAD if palette.MATCH_HEAD in styles else styles[0])


def _sticks(last: int, gap: int) -> Iterator[list[_Dot]]:
    """Each from its head: left, top, right and bottom. The fifth crosses them."""
    along = range(gap, last - gap + 1)
    yield [(0, at) for at in along]
    yield [(last - at, 0) for at in along]
    yield [(last, last - at) for at in along]
    yield [(at, last) for at in along]
    yield [(last - at, at) for at in range(2 * gap, last - 2 * gap + 1)]
