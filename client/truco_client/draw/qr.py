"""The address as a QR code, for a phone."""

from functools import cache

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas

_MARGINS = (4, 3, 2)  # The standard asks for four modules; phones read it with two.
# By whether the upper and the lower module are dark. Ink is light, as on most terminals.
# Two light ones are a reversed space, since a full block leaves a seam in some fonts.
_CELLS = {
    (False, False): (" ", palette.REVERSE),
    (False, True): ("▀", palette.PLAIN),
    (True, False): ("▄", palette.PLAIN),
    (True, True): (" ", palette.PLAIN),
}


@cache
def _modules(url: str, margin: int) -> list[list[bool]]:
    import segno

    code = segno.make_qr(url, error="l")
    return [[bool(dark) for dark in row] for row in code.matrix_iter(border=margin)]


def draw_qr(canvas: Canvas, url: str) -> bool:
    """In the middle of the canvas. False if it doesn't fit."""
    for margin in _MARGINS:
        rows = _modules(url, margin)
        side = len(rows)
        width, height = (2 * side, side) if canvas.ascii_only else (side, (side + 1) // 2)
        if width <= canvas.width and height <= canvas.height:
            area = canvas.middle(width, height)
            area.fill(palette.QR)
            (_draw_in_spaces if canvas.ascii_only else _draw_in_halves)(area, rows)
            return True
    return False


def _draw_in_halves(canvas: Canvas, rows: list[list[bool]]) -> None:
    padded = [*rows, [False] * len(rows)]
    for y in range(canvas.height):
        pairs = zip(padded[2 * y], padded[2 * y + 1], strict=True)
        for x, pair in enumerate(pairs):
            canvas.write(x, y, *_CELLS[pair])


def _draw_in_spaces(canvas: Canvas, rows: list[list[bool]]) -> None:
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            canvas.write(2 * x, y, "  ", palette.PLAIN if dark else palette.REVERSE)
