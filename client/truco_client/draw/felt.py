"""The felt: all the seats, with yours at the bottom and play passing to the right."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.cards import HUGE, LARGE, MEDIUM, SMALL, CardSize, draw_card, draw_slot
from truco_client.draw.ranking import draw_ranking
from truco_client.draw.scene import Scene
from truco_client.draw.seats import draw_label, draw_played, draw_side_label
from truco_client.session.conventions import CARD_KEYS
from truco_client.session.discard import PICK_KEYS
from truco_client.words.coaching import strength_text
from truco_client.words.rulebook import tanto_cards, tanto_sum

# The column (of three) and the row (top 0, bottom 2) of each seat, counting on from yours.
_POSITIONS = {
    2: ((1, 2), (1, 0)),
    3: ((1, 2), (2, 0), (0, 0)),
    4: ((1, 2), (2, 1), (1, 0), (0, 1)),
    6: ((1, 2), (2, 2), (2, 0), (1, 0), (0, 0), (0, 2)),
}
_CAPTION = 10


def draw_felt(canvas: Canvas, scene: Scene) -> None:
    canvas.fill(palette.FELT)
    if canvas.height >= 26 and canvas.width >= 60:
        canvas.frame(palette.CHALK)
        canvas = canvas.inset(2, 1)
    own = HUGE if canvas.height >= 28 and canvas.width >= 73 else LARGE
    hand_rows = own.height + 1
    seats = canvas.rows(0, canvas.height - hand_rows - (canvas.height > 21))
    _draw_seats(seats.middle(120, 23), scene)
    if scene.teaching and scene.teaching.shows_ranking:
        draw_ranking(seats, scene.texts)
    _draw_own(canvas.rows(canvas.height - hand_rows, hand_rows), scene, own)


def _draw_seats(canvas: Canvas, scene: Scene) -> None:
    players = scene.table.players
    column = (canvas.width + 1) // min(players - 1, 3) - 1
    fitting = (
        size
        for size in (LARGE, MEDIUM)
        if size.row_width() <= column and 2 * (size.height + 2) < canvas.height
    )
    size = next(fitting, SMALL)
    if players == 2 and size == SMALL:
        _draw_pair(canvas, scene)
        return
    usual_rows = 3 if canvas.height > 2 * (size.height + 3) else 2
    # Your partners sit at the top, and have the most to show: any spare rows are theirs.
    spare_rows = max(canvas.height - 2 * (size.height + usual_rows), 0)
    partners_rows = usual_rows + (players > 2 and spare_rows > 0)
    rounding = max(spare_rows - 1, 0) // 3
    for offset, (across, down) in enumerate(_POSITIONS[players]):
        seat = ((scene.view.seat or 0) + offset) % players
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
        draw_label(label, scene, seat, name_last=down != 2)
        draw_played(block.rows(cards_y, size.height), scene, seat, size)
        if offset == 0:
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
    for row, seat in enumerate(((own + 1) % scene.table.players, own)):
        block = pair.rows(row * (MEDIUM.height + gap), MEDIUM.height)
        label_x = max(cards_x - 22, 0)
        draw_side_label(block.area(label_x, 1, cards_x - label_x, 3), scene, seat)
        draw_played(block, scene, seat, MEDIUM)


def _draw_own(canvas: Canvas, scene: Scene, size: CardSize) -> None:
    """Your cards, between your tanto and the tricks so far."""
    view = scene.view
    left = (canvas.width - size.row_width(max(len(view.cards), len(CARD_KEYS)))) // 2
    side = min(left - 1, 20)
    top = size.height // 2 - 2
    _draw_tanto(canvas.area(left - side - 1, top, side, 4), scene)
    _draw_tricks(canvas.area(canvas.width - left + 1 + (side > 12), top, side, 4), scene)
    if view.seat is None:
        canvas.centre(size.height // 2, (scene.texts("table.watching"), palette.MUTED))
    elif scene.sits_out:
        middle = canvas.area(left, size.height // 2 - 1, size.row_width(), 3)
        middle.paragraph(0, scene.texts("table.sitting_out"), palette.GOLD)
    playable = {offer.card for offer in view.offers}
    for index, (key, card) in enumerate(zip(PICK_KEYS, view.cards, strict=False)):
        slot = canvas.area(left + index * (size.width + 1), 0, size.width, size.height + 1)
        if card is None:
            draw_slot(slot.rows(0, size.height))
            continue
        slot.on_click(key)
        draw_card(slot.rows(0, size.height), card, "beaten" if card == scene.picked else "plain")
        if card == scene.picked:
            slot.centre(size.height, (scene.texts("tui.discard.picked"), palette.DISCARD))
            continue
        style = palette.CARD_KEY if card in playable and not scene.typing else palette.MUTED
        if scene.suggested and scene.suggested.card == card:
            style = palette.ATTENTION + palette.BOLD
        strength = f" {strength_text(scene.texts, card)}" if scene.is_beginner else ""
        slot.centre(size.height, (f"[{key}]", style), (strength, palette.GOLD))


def _draw_tanto(canvas: Canvas, scene: Scene) -> None:
    view = scene.view
    if view.tanto is not None:
        canvas.centre(1, (scene.texts("game.tanto", tanto=view.tanto), palette.BOLD))
    if scene.is_beginner and view.seat is not None and view.tanto is not None and view.flor is None:
        dealt = [*filter(None, view.cards), *view.played[view.seat]]
        canvas.centre(
            2,
            (
                tanto_sum(dealt).partition(" ")[0]
                if len(tanto_cards(dealt)) > 1
                else scene.texts("beginner.no_pair"),
                palette.GOLD,
            ),
        )
    if view.flor is not None:
        canvas.centre(2, (scene.texts("game.flor", tanto=view.flor), palette.GOLD))


def _draw_tricks(canvas: Canvas, scene: Scene) -> None:
    if scene.hand is None or scene.view.discard_due:
        return
    for index in range(3):
        x = canvas.write(0, index + 1, f"{index + 1}ª ", palette.MUTED)
        if index >= len(scene.hand.tricks):
            canvas.write(x, index + 1, "·", palette.MUTED)
        elif (winner := scene.hand.tricks[index]) is None:
            canvas.write(x, index + 1, scene.texts("game.parda"), palette.BOLD)
        else:
            style = scene.seat_style(winner) + palette.BOLD
            canvas.write(x, index + 1, scene.thrower(winner, index), style)
