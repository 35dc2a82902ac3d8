"""The order of the cards, small enough for a corner of the felt."""

from itertools import groupby

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.cards import SUIT_NAMES, card_style, pip
from truco_client.words.texts import Texts
from truco_protocol.cards import RANKING, SUITS, number_of, suit_of

_WIDTH, _HEIGHT = 14, 10


def draw_ranking(canvas: Canvas, texts: Texts) -> None:
    """At the top right. Numbers that rank alike in every suit share a row."""
    panel = canvas.area(canvas.width - _WIDTH, 0, _WIDTH, _HEIGHT)
    panel.fill(palette.TIP)
    panel.write(1, 0, texts("tui.ranking.title"), palette.GOLD)
    rows = []
    for size, tiers in groupby(RANKING, len):
        cards = [tier[0] for tier in tiers]
        if size == len(SUITS):
            rows.append((" > ".join(str(number_of(card)) for card in cards), palette.BOLD))
        elif size > 1:
            rows += [(texts("tui.ranking.other", number=number_of(c)), palette.BOLD) for c in cards]
        else:
            rows += [
                (
                    f"{number_of(c)} {pip(c, canvas.ascii_only)} {SUIT_NAMES[suit_of(c)]}".ljust(
                        _WIDTH - 2
                    ),
                    card_style(c),
                )
                for c in cards
            ]
    for y, row in enumerate(rows, 1):
        panel.write(1, y, *row)
