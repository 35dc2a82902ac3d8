"""Bar charts: the chance of winning after each hand, and a rating after each match."""

from collections.abc import Sequence

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 5
_RATING_STEP = 50


def draw_chart(canvas: Canvas, chances: Sequence[float], deals: int, marked: set[int]) -> None:
    """The last row numbers the hands: the marked ones, and the others if they fit."""
    rows, room = canvas.height - 1, canvas.width - _AXIS
    for y, label in (0, "100%"), (rows // 2, " 50%"), (rows - 1, "  0%"):
        canvas.write(0, y, label, palette.MUTED)
    canvas.write(_AXIS, rows // 2, "┄" * room, palette.FAINT)
    step = min(room / deals, 6)
    for index, chance in enumerate(chances):
        x, width = _AXIS + int(index * step), max(int(step) - 1, 1)
        style = palette.OURS if chance >= 0.5 else palette.THEIRS
        _draw_bar(canvas.area(x, 0, width, rows), chance, style)
        if index + 1 in marked or step >= 3:
            canvas.write(
                x, rows, str(index + 1), palette.KEY if index + 1 in marked else palette.MUTED
            )


def draw_ratings(canvas: Canvas, ratings: Sequence[int]) -> None:
    """As many of the latest as fit. A fall has the rivals' colour."""
    room = max(canvas.width - _AXIS, 1)
    shown = ratings[-room:]
    low = (min(shown) - 1) // _RATING_STEP * _RATING_STEP
    high = -(-max(shown) // _RATING_STEP) * _RATING_STEP
    canvas.write(0, 0, f"{high:>4}", palette.MUTED)
    canvas.write(0, canvas.height - 1, f"{low:>4}", palette.MUTED)
    step = min(room // len(shown), 4)
    for index, rating in enumerate(shown):
        bar = canvas.area(_AXIS + index * step, 0, max(step - 1, 1), canvas.height)
        fell = index and rating < shown[index - 1]
        _draw_bar(bar, (rating - low) / (high - low), palette.THEIRS if fell else palette.OURS)


def _draw_bar(canvas: Canvas, share: float, style: Style) -> None:
    rows = canvas.height
    for row in range(rows):
        if filled := min(max(round(8 * (share * rows - row)), row == 0), 8):
            canvas.write(0, rows - 1 - row, _EIGHTHS[filled] * canvas.width, style)
