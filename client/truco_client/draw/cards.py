"""Spanish cards, in six sizes. The larger have their pictures, and the smaller a large number."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.pictures import draw_large_number, draw_picture
from truco_client.session.conventions import FACE_DOWN
from truco_protocol.cards import RANKING, Card, number_of, suit_of


class CardSize(NamedTuple):
    width: int
    height: int

    def row_width(self, cards: int = 3) -> int:
        """The width of so many cards, a column apart."""
        return cards * (self.width + 1) - 1


GRAND, HUGE, LARGE = CardSize(15, 11), CardSize(13, 9), CardSize(9, 6)
MEDIUM, SMALL, TINY = CardSize(7, 5), CardSize(5, 3), CardSize(3, 1)
SIZES = GRAND, HUGE, LARGE, MEDIUM, SMALL, TINY

Look = Literal["plain", "leading", "winning", "tied", "beaten", "shown"]
# The paper, the frame, and what stands for the frame on a card too small to have one.
_LOOKS = {
    "plain": (palette.PAPER, "╭╮╰╯─│", palette.PLAIN),
    "leading": (palette.WINNING_PAPER, "┏┓┗┛━┃", palette.UNDERLINE),
    "winning": (palette.WINNING_PAPER, "╔╗╚╝═║", palette.UNDERLINE),
    "tied": (palette.TIED_PAPER, "╭╮╰╯=│", palette.PLAIN),
    "beaten": (palette.BEATEN_PAPER, "╭╮╰╯─│", palette.PLAIN),
    "shown": (palette.PAPER, "╭╮╰╯┄┆", palette.ITALIC),
}

SUIT_NAMES = {"e": "espada", "b": "basto", "o": "oro", "c": "copa"}
_FIGURE_NAMES = {10: "sota", 11: "caballo", 12: "rey"}
_STARS = {card: "★" * (4 - place) for place, (card, *_) in enumerate(RANKING[:4])}
_PIPS = {"e": "†", "b": "♣", "o": "●", "c": "Ψ"}
_ASCII_SUITS = {
    "e": ("  ^  ", "  |  ", " -+- "),
    "b": ("  (@)", "  // ", " /   "),
    "o": (" .-. ", "( o )", " '-' "),
    "c": ("\\___/", "  |  ", " _|_ "),
}


def pip(card: Card, ascii_only: bool) -> str:
    return suit_of(card) if ascii_only else _PIPS[suit_of(card)]


def card_style(card: Card) -> Style:
    """For a card that is only its number and its pip."""
    return palette.PAPER + palette.SUITS[suit_of(card)] + palette.BOLD


def draw_card(
    canvas: Canvas, card: Card, look: Look = "plain", shift: tuple[int, int] = (0, 0)
) -> None:
    """Fills the canvas, which has one of the six sizes."""
    if (size := CardSize(canvas.width, canvas.height)) in SIZES:
        canvas.paste(*shift, _image(size, card, look, canvas.ascii_only, canvas.colourless))


def draw_slot(canvas: Canvas) -> None:
    """Where a card will go, or has been."""
    if canvas.height == TINY.height:
        canvas.centre(0, ("·", palette.CHALK))
    else:
        canvas.frame(palette.CHALK, "..''  " if canvas.ascii_only else "╭╮╰╯  ")


@lru_cache(512)
def _image(size: CardSize, card: Card, look: Look, ascii_only: bool, colourless: bool) -> Canvas:
    paper, strokes, emphasis = _LOOKS[look]
    ground = palette.BACK if card == FACE_DOWN else paper
    canvas = Canvas.blank(*size, ground, ascii_only, colourless)
    if card == FACE_DOWN:
        _draw_back(canvas, strokes)
    elif size == TINY:
        style = palette.SUITS[suit_of(card)] + palette.BOLD + emphasis
        canvas.write(0, 0, f"{number_of(card):>2}{pip(card, ascii_only)}", style)
    else:
        canvas.frame(strokes=strokes)
        _draw_face(canvas, card)
    return canvas


def _draw_back(canvas: Canvas, strokes: str) -> None:
    for y in range(canvas.height):
        canvas.write(0, y, ("╱╲" * canvas.width)[y % 2 :][: canvas.width])
    if canvas.height > TINY.height:
        canvas.frame(palette.UNLIT, strokes)


def _draw_face(canvas: Canvas, card: Card) -> None:
    suit, number, face = suit_of(card), number_of(card), canvas.inset(1, 1)
    ink, name, mark = palette.SUITS[suit], SUIT_NAMES[suit], pip(card, canvas.ascii_only)
    strong = ink + palette.BOLD
    canvas.centre(canvas.height - 1, (name if len(name) <= face.width else name[:3], ink))
    if canvas.height == SMALL.height:
        face.write(0, 0, f"{number:<2}{mark}", strong)
        return
    has_index = canvas.height >= HUGE.height or canvas.ascii_only
    title = _STARS.get(card) or _FIGURE_NAMES.get(number, "")
    title_style = palette.SUITS["o"] + palette.BOLD if card in _STARS else ink
    if has_index:
        end = canvas.write(1, 0, f" {number} ", palette.INDEX)
        canvas.inset(1).right(0, title * (end + len(title) < face.width), title_style)
    else:
        canvas.centre(0, (title * (len(title) <= face.width), title_style))
    if canvas.ascii_only:
        for y, row in enumerate(_ASCII_SUITS[suit], (face.height - 2) // 2):
            face.centre(y, (row, strong))
    elif has_index:
        draw_picture(face, card)
    elif not draw_large_number(face, card):
        # Two digits leave the smaller card no room on its face.
        x = canvas.width - 2 + (canvas.width == MEDIUM.width and number > 9)
        canvas.write(x, canvas.height // 2, mark, strong)
