"""The felt: all the seats, with yours at the bottom and play passing to the right."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.cards import GRAND, HUGE, LARGE, MEDIUM, SMALL, draw_card
from truco_client.draw.duels import draw_duels
from truco_client.draw.own_cards import draw_own
from truco_client.draw.ranking import draw_ranking
from truco_client.draw.scene import Scene
from truco_client.draw.seats import draw_label, draw_played, draw_side_label, moving_last

# The column (of three) and the row (top 0, bottom 2) of each seat, counting on from yours.
_POSITIONS = {
    2: ((1, 2), (1, 0)),
    3: ((1, 2), (2, 0), (0, 0)),
    4: ((1, 2), (2, 1), (1, 0), (0, 1)),
    6: ((1, 2), (2, 2), (2, 0), (1, 0), (0, 0), (0, 2)),
}
# Your own cards' size, with the felt's width and height that it needs.
_OWN_SIZES = (GRAND, 85, 36), (HUGE, 73, 28), (LARGE, 0, 0)
_CAPTION = 10


def draw_felt(canvas: Canvas, scene: Scene) -> None:
    canvas.fill(palette.FELT)
    if canvas.height >= 26 and canvas.width >= 60:
        canvas.frame(palette.CHALK)
        canvas = canvas.inset(2, 1)
    own = next(size for size, x, y in _OWN_SIZES if canvas.width >= x and canvas.height >= y)
    hand_rows = own.height + 1
    seats = canvas.rows(0, canvas.height - hand_rows - (canvas.height > 21))
    (draw_duels if scene.view.duels else _draw_seats)(seats, scene)
    if scene.teaching and scene.teaching.shows_ranking:
        draw_ranking(seats, scene.texts)
    draw_own(canvas.rows(canvas.height - hand_rows, hand_rows), scene, own)


def _draw_seats(canvas: Canvas, scene: Scene) -> None:
    players, own = scene.table.players, scene.view.seat or 0
    columns = min(players - 1, 3)
    fitting = (
        size
        for size in (GRAND, HUGE, LARGE, MEDIUM)
        if 3 * size.width + 2 <= (canvas.width + 1) // columns - 1
        and 2 * (size.height + 2) < canvas.height
    )
    size = next(fitting, SMALL)
    if players == 2 and size == SMALL:
        _draw_pair(canvas, scene)
        return
    canvas = canvas.middle(max(120, 3 * size.row_width() + 18), 2 * size.height + 11)
    column = (canvas.width + 1) // columns - 1
    usual_rows = 3 if canvas.height > 2 * (size.height + 3) else 2
    # Your partners sit at the top, and have the most to show: any spare rows are theirs.
    spare_rows = max(canvas.height - 2 * (size.height + usual_rows), 0)
    partners_rows = usual_rows + (players > 2 and spare_rows > 0)
    rounding = max(spare_rows - 1, 0) // 3
    for seat in moving_last(scene, range(players)):
        across, down = _POSITIONS[players][(seat - own) % players]
        label_rows = partners_rows if down == 0 else usual_rows
        block_rows = size.height + label_rows
        x = (canvas.width - column) * across // 2
        y = (canvas.height - block_rows) * down // 2
        if across != 1:
            y += (1 - down) * rounding
        block = canvas.area(x, y, column, block_rows)
        # Cards go towards the middle of the table, and names towards its edge.
        label_y, cards_y = (size.height, 0) if down == 2 else (0, label_rows)
        label = block.rows(label_y, label_rows)
        if players in (3, 4) and across == 1:  # Nobody else is on these rows.
            label = canvas.rows(y + label_y, label_rows).middle(2 * column, label_rows)
        draw_played(block.rows(cards_y, size.height), scene, seat, size, is_near=down == 2)
        draw_label(label, scene, seat, name_last=down != 2)
        if seat == own:
            _draw_discard(canvas.area(1, y, x + 3, SMALL.height), scene)


def _draw_discard(canvas: Canvas, scene: Scene) -> None:
    if scene.discarded:
        draw_card(canvas.area(0, 0, *SMALL), scene.discarded, "shown")
        caption = canvas.area(SMALL.width + 1, 0, _CAPTION, SMALL.height)
        caption.paragraph(1, scene.texts("tui.discard.card"), palette.MUTED)


def _draw_pair(canvas: Canvas, scene: Scene) -> None:
    """Two players with few rows: their names go beside the cards, which can then be larger."""
    own = scene.view.seat or 0
    gap = int(canvas.height > 2 * MEDIUM.height + 1)
    pair = canvas.middle(canvas.width, 2 * MEDIUM.height + gap)
    cards_x = (canvas.width - MEDIUM.row_width()) // 2
    for seat in moving_last(scene, (0, 1)):
        block = pair.rows((seat == own) * (MEDIUM.height + gap), MEDIUM.height)
        label_x = max(cards_x - 22, 0)
        draw_side_label(block.area(label_x, 1, cards_x - label_x, 3), scene, seat)
        draw_played(block, scene, seat, MEDIUM, is_near=seat == own)
