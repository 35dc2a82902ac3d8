"""The score as it is kept at a table: squares of five matchsticks, malas and then buenas.

A line parts the two where it can go between squares. Elsewhere, the stick that reaches the buenas
is a double one, and its place is marked until then.
"""

import math

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span
from truco_client.draw.scene import Scene

# A square's left, top, right, bottom and crossing sticks.
_PLAIN, _DOUBLE, _MARKED = "┃━┃━╱", "║═║═", "┆┄┆┄"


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
        stage = _stage(scene, points)
        if malas % 5 and points < malas:
            stage = scene.texts("score.buenas_at", points=malas), palette.MUTED
        block.right(0, *stage)
        draw_matchsticks(block.rows(1, 3), points, malas, target)
    return 4 * len(scene.teams)


def _draw_columns(canvas: Canvas, scene: Scene) -> int:
    target, malas = scene.table.target, scene.table.buenas
    step = (canvas.width + 1) // len(scene.teams)
    most = max(len(_squares_shown(points, malas, target, 4)) for points in (0, target))
    across = min(step // 4, most)
    for at, team in enumerate(scene.teams):
        points = scene.view.score[team]
        column = canvas.area(at * step, 0, step - 1, canvas.height)
        style = scene.team_style(team) + palette.BOLD
        column.write(0, 0, scene.name(scene.table.teams.index(team), column.width), style)
        column.write(0, 1, f" {points} ", style + palette.REVERSE)
        column.write(0, 2, *_stage(scene, points))
        for index, first in enumerate(_squares_shown(points, malas, target, 4)):
            row, place = divmod(index, across)
            _draw_square(column.area(4 * place, 3 + 3 * row, 3, 3), first, points, malas)
    return 3 + 3 * math.ceil(most / across)


def _stage(scene: Scene, points: int) -> Span:
    if points >= scene.table.buenas:
        return scene.texts("score.buenas"), palette.GOLD
    return scene.texts("score.malas"), palette.MUTED


def _squares_shown(points: int, malas: int, target: int, room: int) -> range:
    """The points before each. With no room for all, those of the malas or else of the buenas."""
    if target <= 5 * room:
        return range(0, target, 5)
    return range(0, malas, 5) if points < malas else range(malas - malas % 5, target, 5)


def draw_matchsticks(canvas: Canvas, points: int, malas: int, target: int) -> None:
    squares = _squares_shown(points, malas, target, (canvas.width - 1) // 4)
    width = 5 if canvas.width >= 6 * len(squares) + 1 else 3
    x = 0
    for first in squares:
        if first == malas and x:
            for y in range(3):
                canvas.write(x, y, "┆", palette.FAINT)
            x += 2
        _draw_square(canvas.area(x, 0, width, 3), first, points, malas)
        x += width + 1


def _draw_square(canvas: Canvas, first: int, points: int, malas: int) -> None:
    last = canvas.width - 1
    if points <= first:
        canvas.write(last // 2, 1, "·", palette.FAINT)
    # Each stick's place and length, and its head's place.
    sticks = (
        (0, 1, 1, (0, 0)),
        (1, 0, last - 1, (last, 0)),
        (last, 1, 1, (last, 2)),
        (1, 2, last - 1, (0, 2)),
        (last // 2, 1, 1, None),
    )
    for at, (x, y, length, head) in enumerate(sticks):
        point = first + at + 1
        reaches_the_buenas = point == malas and malas % 5
        if point <= points:
            style = palette.BUENAS_STICK if reaches_the_buenas else palette.MATCHSTICK
            canvas.write(x, y, (_DOUBLE if reaches_the_buenas else _PLAIN)[at] * length, style)
            if head:
                canvas.write(*head, "•", palette.MATCH_HEAD)
        elif reaches_the_buenas:
            canvas.write(x, y, _MARKED[at] * length, palette.MUTED)
