"""The score sheet of a real deck: a column for each side, and what the table waits for."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_client.draw import palette
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, Span, shorten, width_of
from truco_client.draw.large_squares import draw_large_squares
from truco_client.draw.log import log_line
from truco_client.draw.scene import Scene
from truco_client.session.gate import Control
from truco_client.words import summary
from truco_client.words.sheet import side_at
from truco_protocol import events
from truco_protocol.settings import by_team
from truco_texts.settings import summaries

_BELOW = 4  # The log's line, the banner and the buttons.
_SHOWN_ELSEWHERE = (events.MatchEnded, events.HandMarked)


class SheetColumn(NamedTuple):
    team: int
    fresh: str  # What has just been marked or taken back, as in "+3".
    waiting: int  # The points that wait for the connection.
    marks: Sequence[Control]  # The first is for one point. Empty for a watcher.


def draw_sheet(
    canvas: Canvas,
    scene: Scene,
    columns: Sequence[SheetColumn],
    buttons: Sequence[Control],
    refused: str,
) -> None:
    _draw_table_facts(canvas.rows(0).inset(1), scene)
    felt = canvas.rows(1, canvas.height - 1 - _BELOW)
    felt.fill(palette.FELT)
    step = (felt.width + 1) // len(columns)
    for at, column in enumerate(columns):
        for y in range(felt.height if at else 0):
            felt.write(at * step - 1, y, "┃", palette.CHALK)
        _draw_column(felt.area(at * step, 0, step - 1, felt.height), scene, column)
    below = canvas.rows(canvas.height - _BELOW, _BELOW)
    words, ground = _banner(scene)
    below.rows(0).fill(ground)
    below.centre(0, (words, palette.BOLD))
    if refused:
        below.rows(1).fill(palette.ALARM)
        below.centre(1, (shorten(refused, below.width), palette.ALARM))
    elif not scene.guide.request:  # Or both lines would say the same.
        below.centre(1, _latest_news(scene))
    draw_buttons(below.rows(2, 2), buttons, keys_work=not scene.typing)


def _draw_table_facts(canvas: Canvas, scene: Scene) -> None:
    texts, table = scene.texts, scene.table
    x = canvas.write(0, 0, f"{scene.said(scene.guide.title)}  ", palette.GOLD)
    facts = [*summaries(texts, table, ("players", "target")), scene.tally()]
    if table.scorekeeper and not table.tournament:
        facts.append(texts("sheet.scorekeeper", name=shorten(table.scorekeeper, 12)))
    x = canvas.write(x, 0, " · ".join(filter(None, facts)), palette.MUTED)
    wordings = summary.line_wordings(texts, table)
    if watchers := [n for n in table.watchers if n not in (*table.queue, table.scorekeeper)]:
        watching = texts("lobby.watchers", names=", ".join(watchers))
        wordings = [" · ".join((*wordings[:1], watching)), *wordings]
    if wordings:
        room = canvas.width - x - 2
        fitting = next((each for each in wordings if width_of(each) <= room), wordings[-1])
        canvas.right(0, shorten(fitting, room), palette.MUTED)


def _draw_column(canvas: Canvas, scene: Scene, column: SheetColumn) -> None:
    texts, table, team = scene.texts, scene.table, column.team
    points, style = scene.view.score[team], scene.team_style(team) + palette.BOLD
    side = shorten(side_at(texts, "team", team, scene), canvas.width - 8)
    canvas.centre(0, (f"{side}  ", style), (f" {points} ", palette.KEY))
    canvas.centre(1, _remark(scene, column))
    squares = canvas.rows(2, canvas.height - 3).inset(1)
    draw_large_squares(squares, texts, points, table.buenas, table.target)
    if not column.marks:
        return
    canvas.rows(0, canvas.height - 1).on_click(column.marks[0].key)
    if scene.has_gallo:  # Its buttons are shared, since most marks are for two columns.
        return
    row = canvas.rows(canvas.height - 1).middle(37, 1)
    # In fixed places, since a button that moves ignores clicks for a moment.
    for mark, x, width in zip(column.marks, (0, 8, 14, 20, 25), (6, 4, 4, 4, 12), strict=True):
        button = row.area(x, 0, width, 1)
        button.fill(palette.PANEL)
        button.centre(0, (mark.label, palette.BOLD))
        button.on_click(mark.key)


def _remark(scene: Scene, column: SheetColumn) -> Span:
    if column.waiting:
        key = "tui.gallo.sheet.waiting" if scene.has_gallo else "sheet.waiting"
        return f" {scene.texts(key, points=column.waiting)} ", palette.ALARM
    if column.fresh:
        return f"  {column.fresh}  ", palette.ATTENTION + palette.BOLD
    seats = scene.table.seats
    has_names = any(each and at != scene.view.seat for at, each in enumerate(seats))
    if all(seats) or not has_names or scene.has_gallo:
        return "", palette.PLAIN
    return ", ".join(each.name for each in by_team(seats)[column.team] if each), palette.MUTED


def _banner(scene: Scene) -> Span:
    texts, table, winner = scene.texts, scene.table, scene.view.winner
    if request := scene.said(scene.guide.request):
        return request, palette.ATTENTION
    if scene.is_called:
        return f"► {scene.tournament_news}", palette.ATTENTION
    if table.annulled:
        told = texts("game.annulled"), scene.tournament_news
        return " · ".join(filter(None, told)), palette.PANEL
    if winner is not None:
        kind = "series.won" if table.round and table.series_winner is not None else "game.match"
        following = scene.tournament_news or scene.said(scene.guide.waiting or scene.guide.status)
        told = (
            side_at(texts, kind, winner, scene),
            summary.tie_break_text(texts, scene) or following,
        )
        is_ours = winner == scene.own_team
        return " · ".join(filter(None, told)), palette.GOOD_NEWS if is_ours else palette.BAD_NEWS
    if scene.guide.waiting:
        return scene.said(scene.guide.waiting), palette.PANEL
    if scene.view.pica_pica:
        return texts("sheet.pica_pica"), palette.YOUR_CALL
    if not scene.may_mark:
        return scene.said(scene.guide.position) or texts("table.watching"), palette.PANEL
    if scene.has_gallo:
        return texts("tui.gallo.sheet.how"), palette.PANEL
    key = "sheet.round" if table.pica_pica_applies else "tui.sheet.how"
    return texts(key if scene.marks else "tui.sheet.how"), palette.PANEL


def _latest_news(scene: Scene) -> Span:
    if scene.phase == "finished" and (met := scene.rivalry):
        latest = scene.table_log.entries[-1] if scene.table_log.entries else None
        if latest is None or latest is not scene.table_log.last_chat:
            return met, palette.GOLD
    for happening in reversed(scene.table_log.entries):
        event = happening.what
        if happening.table and happening.table.match not in (None, scene.table.match):
            break
        if isinstance(event, events.Marked | events.Unmarked) and event.team is not None:
            side = side_at(scene.texts, "for", event.team, scene, event.partner)
            told = scene.texts(f"event.{event.type}", points=event.points, for_team=side)
            return told, palette.MUTED
        if not isinstance(event, _SHOWN_ELSEWHERE):
            return log_line(scene.texts, happening)
    return "", palette.PLAIN
