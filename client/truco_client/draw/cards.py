"""Spanish cards, in four sizes. Each suit has its own shape and its name, as well as a colour."""

from typing import Literal, NamedTuple

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_protocol.cards import Card, number_of, suit_of


class CardSize(NamedTuple):
    width: int
    height: int

    def row_width(self, cards: int = 3) -> int:
        """The width of so many cards, a column apart."""
        return cards * (self.width + 1) - 1


SMALL, MEDIUM, LARGE, HUGE = CardSize(5, 3), CardSize(7, 5), CardSize(9, 6), CardSize(13, 9)

Look = Literal["plain", "winning", "beaten", "shown"]
_LOOKS = {
    "plain": (palette.PAPER, "╭╮╰╯─│"),
    "winning": (palette.WINNING_PAPER, "╔╗╚╝═║"),
    "beaten": (palette.BEATEN_PAPER, "╭╮╰╯─│"),
    "shown": (palette.PAPER, "╭╮╰╯┄┆"),
}

SUIT_NAMES = {"e": "espada", "b": "basto", "o": "oro", "c": "copa"}
_PIPS = {"e": "†", "b": "♣", "o": "●", "c": "Ψ"}
_ART = {
    "e": ("  █  ", "  █  ", " ▀█▀ "),
    "b": ("  ▄██", " ▄█▀ ", "▄▀   "),
    "o": (" ▄▄▄ ", "██▀██", "▀███▀"),
    "c": ("█▄▄▄█", " ▀█▀ ", " ▄█▄ "),
}
_HUGE_ART = {
    "e": ("   █   ", "   █   ", "   █   ", " ▄▄█▄▄ ", "   █   "),
    "b": ("    ▄█▄", "  ▄███▀", "  ██▀▀ ", " █▀    ", "▀▀     "),
    "o": ("  ▄▄▄▄▄  ", "▄█▀ ▄ ▀█▄", "█  ███  █", "▀█▄ ▀ ▄█▀", "  ▀▀▀▀▀  "),
    "c": ("▄▄▄▄▄▄▄", "███████", " ▀███▀ ", "   █   ", " ▄███▄ "),
}
_ASCII_ART = {
    "e": ("  ^  ", "  |  ", " -+- "),
    "b": ("  (@)", "  // ", " /   "),
    "o": (" .-. ", "( o )", " '-' "),
    "c": ("\\___/", "  |  ", " _|_ "),
}
# As on a real deck, the frame has a break or more by suit: la pinta.
_BREAKS = {"o": (), "c": (6,), "e": (4, 8), "b": (3, 6, 9)}


def pip(card: Card, ascii_only: bool) -> str:
    return suit_of(card) if ascii_only else _PIPS[suit_of(card)]


def card_style(card: Card) -> Style:
    """For a card that is only its number and its pip."""
    return palette.PAPER + palette.SUITS[suit_of(card)] + palette.BOLD


def draw_card(canvas: Canvas, card: Card, look: Look = "plain") -> None:
    """Fills the canvas, which has one of the four sizes."""
    paper, strokes = _LOOKS[look]
    suit, number = suit_of(card), str(number_of(card))
    ink = palette.SUITS[suit]
    strong = ink + palette.BOLD
    canvas.fill(paper)
    canvas.frame(strokes=strokes)
    name = SUIT_NAMES[suit]
    canvas.centre(canvas.height - 1, (name if len(name) <= canvas.width - 2 else name[:3], ink))
    face = canvas.inset(1, 1)
    mark = pip(card, canvas.ascii_only)
    if canvas.height == SMALL.height:
        face.write(0, 0, f"{number:<2}{mark}", strong)
        return
    art = (_ASCII_ART if canvas.ascii_only else _HUGE_ART if face.height > 4 else _ART)[suit]
    for y, line in enumerate(art, (face.height - len(art) + 1) // 2):
        face.centre(y, (line, ink))
    if canvas.height == MEDIUM.height:
        canvas.write(1, 0, f"{number} ", strong)
        return
    if suit == "e" and not canvas.ascii_only:
        face.centre(0, ("▄", ink))  # The sword's tip.
    face.write(0, 0, number, strong)
    face.right(0, mark, ink)
    if canvas.height == HUGE.height:
        face.write(0, face.height - 1, mark, ink)
        face.right(face.height - 1, number, strong)
        for x in _BREAKS[suit]:
            canvas.write(x, 0, " ")


def draw_slot(canvas: Canvas) -> None:
    """Where a card will go, or has been."""
    canvas.frame(palette.CHALK, "..''  " if canvas.ascii_only else "╭╮╰╯  ")
