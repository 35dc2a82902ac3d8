"""The pictures of the Spanish deck, in dots: the suits, and the sota, the caballo and the rey."""

from functools import cache
from importlib.resources import files
from itertools import zip_longest

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_protocol.cards import NUMBERS, Card, number_of, suit_of

Picture = tuple[str, ...]
_Dots = dict[tuple[int, int], str]  # Each one's colour, by its column and its half row.

_LIGHT = "ysplv"  # Without colour these are left out, so that the outline shows.
_INKS = {"e": "b", "b": "g", "o": "o", "c": "r"}
_ROBES = _INKS | {"o": "a"}

# Where each pip goes, from 0 to 4 across and from 0 to 6 down. A seventh is squeezed in.
_CORNERS = (0, 0), (4, 0), (0, 6), (4, 6)
_ROUND: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((2, 3),),
    2: ((2, 0), (2, 6)),
    3: ((4, 0), (2, 3), (0, 6)),
    4: _CORNERS,
    5: (*_CORNERS, (2, 3)),
    6: (*_CORNERS, (0, 3), (4, 3)),
    7: (*_CORNERS, (0, 3), (4, 3)),
}
_LONG: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((2, 3),),
    2: ((1, 1), (3, 5)),
    3: ((0, 0), (2, 3), (4, 6)),
    4: ((1, 0), (3, 0), (1, 6), (3, 6)),
    5: (*_CORNERS, (2, 3)),
    6: (*_CORNERS, (2, 0), (2, 6)),
    7: (*_CORNERS, (2, 0), (2, 6)),
}
# Which size of a suit each number has, on the larger face and on the smaller.
_ROUND_SIZES = "0122222", "0232333"
_LONG_SIZES = "0223333", "1224444"
_LARGER_FACE = 9


def draw_picture(face: Canvas, card: Card) -> None:
    """For a face of 13x9 cells, or of 11x7."""
    is_smaller, dots = face.height < _LARGER_FACE, _Dots()
    if number_of(card) in _ROUND:
        for pip, across, down in _pips(card, is_smaller):
            x, y = (face.width - len(pip[0])) * across, (2 * face.height - len(pip)) * down
            _lay(dots, pip, round(x / 4), round(y / 6))
    else:
        figure = _pictures()[str(number_of(card))][is_smaller]
        _lay(dots, [row.replace("x", _ROBES[suit_of(card)]) for row in figure], 0, 0)
        pip = _pictures()[suit_of(card)][2 + _is_long(card) + is_smaller]
        hand = face.width - 3 + is_smaller, 7 - is_smaller
        _lay(dots, pip, hand[0] - len(pip[0]) // 2, hand[1] - len(pip))
    _draw_dots(face, dots)


def draw_large_number(face: Canvas, card: Card) -> bool:
    """With one pip beside it, if there is room. Returns whether there was."""
    number = _pictures()["numbers"][NUMBERS.index(number_of(card))]
    pip, dots = _pictures()[suit_of(card)][-1], _Dots()
    _lay(dots, [row.replace("x", _INKS[suit_of(card)]) for row in number], 0, face.height - 2)
    if has_room := face.width > len(number[0]) + len(pip[0]):
        _lay(dots, pip, face.width - len(pip[0]), face.height + 3 - len(pip))
    _draw_dots(face, dots)
    return has_room


def _is_long(card: Card) -> bool:
    return suit_of(card) in "eb"


def _pips(card: Card, is_smaller: bool) -> list[tuple[Picture, float, float]]:
    sizes, number = _pictures()[suit_of(card)], number_of(card)
    spots, by_number = (_LONG, _LONG_SIZES) if _is_long(card) else (_ROUND, _ROUND_SIZES)
    pips = [(sizes[int(by_number[is_smaller][number - 1])], *spot) for spot in spots[number]]
    if number == 7 and _is_long(card):
        return [*pips, (tuple(map("".join, zip(*sizes[3], strict=True))), 2, 3)]
    return [*pips, (sizes[-1], 2, 1.5)] if number == 7 else pips


@cache
def _pictures() -> dict[str, list[Picture]]:
    _, *blocks = (files(__package__) / "deck.txt").read_text("utf-8").split("\n\n")
    return {
        name: [tuple(filter(None, size)) for size in zip_longest(*map(str.split, rows))]
        for name, *rows in map(str.splitlines, blocks)
    }


def _lay(dots: _Dots, picture: Picture | list[str], left: int, top: int) -> None:
    for y, row in enumerate(picture, top):
        dots.update({(x, y): dot for x, dot in enumerate(row, left) if dot != "."})


def _draw_dots(face: Canvas, dots: _Dots) -> None:
    if face.colourless:
        dots = {at: "k" for at, dot in dots.items() if dot not in _LIGHT}
    for x, y in {(x, y // 2) for x, y in dots}:
        upper, lower = (palette.DOTS.get(dots.get((x, 2 * y + half), "")) for half in (0, 1))
        if upper == lower:
            face.write(x, y, "█", Style(color=upper))
        elif upper:
            face.write(x, y, "▀", Style(color=upper, bgcolor=lower))
        else:
            face.write(x, y, "▄", Style(color=lower))
