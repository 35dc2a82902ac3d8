"""The score as it is kept at a table: squares of five matchsticks, malas and then buenas."""

import math

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span
from truco_client.draw.scene import Scene


def draw_score(canvas: Canvas, scene: Scene) -> int:
    """Returns the row after it."""
    return _draw_columns(canvas, scene) if scene.has_gallo else _draw_rows(canvas, scene)


def _draw_rows(canvas: Canvas, scene: Scene) -> int:
    target, malas = scene.table.target, scene.table.buenas
    for row, team in enumerate(scene.teams):
        points = scene.view.score[team]
        block = canvas.rows(4 * row, 4)
        style = scene.team_style(team) + palette.BOLD
        block.write(0, 0, f"{scene.team_text('team', team)}: {points}", style)
        block.right(0, *_stage(scene, points))
        draw_matchsticks(block.rows(1, 3), points, malas, target)
    return 4 * len(scene.teams)


def _draw_columns(canvas: Canvas, scene: Scene) -> int:
    """A column has room for one half: the buenas start afresh."""
    target, malas = scene.table.target, scene.table.buenas
    step = (canvas.width + 1) // len(scene.teams)
    across = min(step // 4, math.ceil(malas / 5))
    for at, team in enumerate(scene.teams):
        points = scene.view.score[team]
        column = canvas.area(at * step, 0, step - 1, canvas.height)
        style = scene.team_style(team) + palette.BOLD
        column.write(0, 0, scene.name(scene.table.teams.index(team), column.width), style)
        column.write(0, 1, f" {points} ", style + palette.REVERSE)
        column.write(0, 2, *_stage(scene, points))
        marked, room = (points, malas) if points < malas else (points - malas, target - malas)
        for index, first in enumerate(range(0, room, 5)):
            row, place = divmod(index, across)
            _draw_square(column.area(4 * place, 3 + 3 * row, 3, 3), marked - first)
    return 3 + 3 * math.ceil(malas / 5 / across)


def _stage(scene: Scene, points: int) -> Span:
    if points >= scene.table.buenas:
        return scene.texts("score.buenas"), palette.GOLD
    return scene.texts("score.malas"), palette.MUTED


def draw_matchsticks(canvas: Canvas, points: int, malas: int, target: int) -> None:
    half = (canvas.width - 3) // 2
    if half < 4 * math.ceil(malas / 5) - 1:  # No room for both: the buenas start afresh.
        in_malas = points < malas
        _draw_half(canvas, *((points, malas) if in_malas else (points - malas, target - malas)))
        return
    _draw_half(canvas.area(0, 0, half, 3), min(points, malas), malas)
    _draw_half(canvas.area(half + 3, 0, half, 3), points - malas, target - malas)
    for y in range(3):
        canvas.write(half + 1, y, "┆", palette.FAINT)


def _draw_half(canvas: Canvas, points: int, room: int) -> None:
    firsts = range(0, room, 5)
    width = 5 if canvas.width >= 6 * len(firsts) - 1 else 3
    for index, first in enumerate(firsts):
        _draw_square(canvas.area(index * (width + 1), 0, width, 3), points - first)


def _draw_square(canvas: Canvas, sticks: int) -> None:
    last = canvas.width - 1
    across = "━" * (last - 1)
    if sticks <= 0:
        canvas.write(last // 2, 1, "·", palette.FAINT)
        return
    # Each matchstick with its head: left, top, right and bottom. The fifth crosses them.
    sides = (
        ((0, 1, "┃"), (0, 0)),
        ((1, 0, across), (last, 0)),
        ((last, 1, "┃"), (last, 2)),
        ((1, 2, across), (0, 2)),
    )
    for stick, head in sides[:sticks]:
        canvas.write(*stick, palette.MATCHSTICK)
        canvas.write(*head, "•", palette.MATCH_HEAD)
    if sticks >= 5:
        canvas.write(last // 2, 1, "╱", palette.MATCHSTICK)
