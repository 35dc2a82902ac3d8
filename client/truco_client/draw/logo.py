"""The top of the home screen: the name of the game, between its four best cards."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.cards import LARGE, draw_card

_LETTERS = (
    "▀▀█▀▀ █▀▀▀▄ █   █ ▄▀▀▀▀ ▄▀▀▀▄",
    "  █   █▄▄▄▀ █   █ █     █   █",
    "  █   █  ▀▄ ▀▄▄▄▀ ▀▄▄▄▄ ▀▄▄▄▀",
)
_ASCII_LETTERS = (
    " _____ ___ _   _  ___ ___  ",
    "|_   _| _ \\ | | |/ __/ _ \\ ",
    "  | | |   / |_| | (_| (_) |",
    "  |_| |_|_\\\\___/ \\___\\___/ ",
)


def draw_logo(canvas: Canvas, motto: str) -> None:
    canvas.fill(palette.FELT)
    band = canvas.middle(76, LARGE.height)
    for card, x in (("1e", 0), ("1b", 10), ("7e", 57), ("7o", 67)):
        draw_card(band.area(x, 0, *LARGE), card)
    letters = _ASCII_LETTERS if canvas.ascii_only else _LETTERS
    for y, line in enumerate(letters, 4 - len(letters)):
        band.centre(y, (line, palette.GOLD))
    band.centre(5, (motto, palette.MUTED))
