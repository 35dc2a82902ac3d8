"""Pica-pica: a lane for each duel, with its rivals face to face and your team on the near side."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.cards import SIZES, SMALL, TINY, CardSize
from truco_client.draw.scene import Scene
from truco_client.draw.seats import draw_label, draw_played, moving_last

_LABEL_ROWS = 2
_MARGINS = 10  # Beside a lane's cards, where there is room.
_NARROWEST = TINY.row_width() + 1


def draw_duels(canvas: Canvas, scene: Scene) -> None:
    """The duel in play has the largest cards that fit, and the others are two sizes smaller."""
    duels, current = scene.view.duels or (), len(scene.view.hands) - 1
    fitting = (
        size
        for size in SIZES[:-1]
        if 2 * (size.height + _LABEL_ROWS) <= canvas.height
        and size.row_width() + _MARGINS + 2 * (_NARROWEST + 1) <= canvas.width
    )
    large = next(fitting, SMALL)
    room = (canvas.width - large.row_width() - _MARGINS) // 2 - 1
    smaller = SIZES[SIZES.index(large) + 2 :]
    small = next((size for size in smaller if size.row_width() <= room), TINY)
    widths = [min(room, small.row_width() + _MARGINS)] * len(duels)
    widths[current] = large.row_width() + _MARGINS
    lanes = canvas.middle(sum(widths) + len(duels) - 1, 2 * (large.height + _LABEL_ROWS) + 3)
    for at, pair in enumerate(duels):
        lane = lanes.area(sum(widths[:at]) + at, 0, widths[at], lanes.height)
        if at != current:
            lane.fill(palette.RESTING_FELT)
        for y in range(lanes.height if at and canvas.colourless else 0):
            lanes.write(sum(widths[:at]) + at - 1, y, "│")
        lane.write(1, 0, f"{at + 1}º", palette.GOLD if at == current else palette.MUTED)
        _draw_lane(lane, scene, pair, large if at == current else small)


def _draw_lane(canvas: Canvas, scene: Scene, pair: tuple[int, ...], size: CardSize) -> None:
    half = size.height + _LABEL_ROWS
    gap = int(canvas.height > 2 * half)
    lane = canvas.middle(canvas.width, 2 * half + gap)
    for seat in moving_last(scene, pair):
        is_near = scene.table.teams[seat] == scene.own_team
        block = lane.rows(is_near * (half + gap), half)
        label_y, cards_y = (size.height, 0) if is_near else (0, _LABEL_ROWS)
        draw_played(block.rows(cards_y, size.height), scene, seat, size, is_near)
        draw_label(block.rows(label_y, _LABEL_ROWS), scene, seat, name_last=not is_near)


def draw_duel_points(canvas: Canvas, scene: Scene) -> None:
    """What each team has scored in each duel, and in all three."""
    hands, last = scene.view.hands, len(scene.view.duels or ()) + 1
    for at in range(1, last):
        canvas.write(0, at, f"{at}º", palette.GOLD if at == len(hands) else palette.MUTED)
    canvas.write(0, last, "=", palette.BOLD)
    margin = 2 * (canvas.width > 12)
    for team, x, width in zip(scene.teams, (1, 6), (4, 5), strict=True):
        column, style = canvas.area(x + margin, 0, width, canvas.height), scene.team_style(team)
        column.right(0, scene.team_text("duel.side", team), style)
        for at in range(1, last):
            points = f"{hands[at - 1].points[team]} " if at <= len(hands) else "· "
            column.right(at, points, palette.PLAIN if at <= len(hands) else palette.MUTED)
        column.right(last, f" {sum(each.points[team] for each in hands)} ", style + palette.REVERSE)
