"""The chance of winning after each hand, as bars."""

from collections.abc import Sequence

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 5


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
        for row in range(rows):
            if filled := min(max(round(8 * (chance * rows - row)), row == 0), 8):
                canvas.write(x, rows - 1 - row, _EIGHTHS[filled] * width, style)
        if index + 1 in marked or step >= 3:
            canvas.write(
                x, rows, str(index + 1), palette.KEY if index + 1 in marked else palette.MUTED
            )
