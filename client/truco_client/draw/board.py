"""The board of a match: the felt, the score and the log, above the banner and the offers."""

from collections.abc import Sequence

from truco_client.draw import matchsticks, palette
from truco_client.draw.banner import draw_banner
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, Span, width_of, wrap
from truco_client.draw.felt import draw_felt
from truco_client.draw.layout import TALL, side_panel
from truco_client.draw.log import draw_log
from truco_client.draw.scene import Scene
from truco_client.session.gate import Control
from truco_client.words.summary import line_wordings
from truco_texts.narration import spoken

_VERSE_WIDTH = 38  # What your cards leave free in the smallest window.


def draw_board(canvas: Canvas, scene: Scene, buttons: Sequence[Control]) -> None:
    side_width, top_rows = side_panel(canvas.width, canvas.height)
    banner_rows = 4 if canvas.height >= TALL else 2
    main = canvas.area(0, 0, canvas.width - side_width, top_rows)
    _draw_header(main.rows(0).inset(1), scene)
    draw_felt(main.rows(1, top_rows - 1), scene)
    _draw_reveal(main.rows(top_rows - 1), scene)
    tip_rows = _draw_tip(canvas.area(main.width, 0, side_width, top_rows), scene)
    margins = 1 if scene.has_gallo else 2  # Three names need every column.
    _draw_side(canvas.area(main.width + 1, 0, side_width - margins, top_rows - tip_rows), scene)
    _draw_verse(canvas.rows(0, top_rows), scene)
    draw_banner(canvas.rows(top_rows, banner_rows), scene)
    draw_buttons(canvas.rows(canvas.height - 2, 2), buttons, keys_work=not scene.typing)


def _draw_header(canvas: Canvas, scene: Scene) -> None:
    texts, view, hand = scene.texts, scene.view, scene.hand
    if hand is None:
        return
    if scene.seconds_left is not None:
        style = palette.ALARM if scene.seconds_left <= 5 else palette.KEY
        end = canvas.right(0, f" {texts('game.clock', seconds=scene.seconds_left)} ", style)
        canvas = canvas.area(0, 0, end, 1)
    dot = (" · ", palette.FAINT)
    stage: Span = texts("game.deal", deal=view.deal), palette.MUTED
    if view.pica_pica:
        stage = texts("tui.duel.stage", duel=len(view.hands)), palette.GOLD
    spans = [stage, dot, (texts("game.worth", points=hand.worth), palette.BOLD)]
    if hand.quiero is not None:
        spans += [dot, (_quiero_text(scene, hand.quiero), scene.side_style(hand.quiero))]
    elif scene.table.hints:
        spans += [dot, (texts("summary.hints"), palette.MUTED)]
    canvas.spans(0, 0, spans)


def _quiero_text(scene: Scene, side: int) -> str:
    """A pair's two names would not fit."""
    if scene.view.gallo is None:
        return scene.side_text("game.quiero", side)
    is_alone = side == scene.sides[scene.view.gallo]
    if scene.view.seat is not None and side == scene.own_side:
        return scene.texts("tui.gallo.quiero.you" if is_alone else "game.quiero.us")
    return scene.texts("tui.gallo.quiero.gallo" if is_alone else "tui.gallo.quiero.pair")


def _draw_reveal(canvas: Canvas, scene: Scene) -> None:
    """Who has asked you to turn the cards up, or whom you are waiting for."""
    if scene.guide.reveal:
        canvas.fill(palette.ATTENTION if scene.actions("reveal") else palette.PANEL)
        canvas.centre(0, (scene.said(scene.guide.reveal), palette.BOLD))


def _seat_notes(scene: Scene, width: int) -> list[str]:
    """The line, your place in it, a seat on its way to or from you, and a tournament's call."""
    wordings = line_wordings(scene.texts, scene.table)
    fitting = [each for each in wordings if width_of(each) <= width] or wordings[-1:]
    own = scene.guide.position if scene.view.seat is None else scene.guide.waiting
    # The banner has the call too, but not while it is your turn.
    call = f"► {scene.tournament_news}" if scene.is_called and scene.is_awaited else ""
    notes = [call, *fitting[:1], scene.said(own)]
    return [line for note in notes if note for line in wrap(note, width, indent=1)]


def _draw_tip(canvas: Canvas, scene: Scene) -> int:
    """Draws the tip at the bottom, and returns the number of rows that it takes."""
    if scene.tip is None:
        return 0
    title, text = (wrap(words, canvas.width - 2) for words in scene.tip)
    rows = min(len(title) + len(text), canvas.height)
    panel = canvas.rows(canvas.height - rows, rows)
    panel.fill(palette.TIP)
    for y, line in enumerate(title + text):
        panel.write(1, y, line, palette.GOLD if y < len(title) else palette.PLAIN)
    return rows


def _draw_verse(canvas: Canvas, scene: Scene) -> None:
    if scene.verse is None:
        return
    width = max(_VERSE_WIDTH, side_panel(canvas.width, 0)[0])
    verses = spoken(scene.texts, scene.verse).splitlines()
    lines = [line for verse in verses for line in wrap(verse, width - 2)]
    paper = canvas.area(canvas.width - width, canvas.height - len(lines) - 2, width, len(lines) + 2)
    paper.fill(palette.VERSE)
    paper.frame()
    for y, line in enumerate(lines, 1):
        paper.centre(y, (line, palette.ITALIC))
    paper.inset(2).right(paper.height - 1, f" {scene.name(scene.verse.seat, 24)} ", palette.BOLD)


def _draw_side(canvas: Canvas, scene: Scene) -> None:
    top = matchsticks.draw_score(canvas, scene)
    notes = _seat_notes(scene, canvas.width)
    log = canvas.rows(top, canvas.height - top - len(notes))
    for y, note in enumerate(notes, canvas.height - len(notes)):
        if y >= top:
            canvas.write(0, y, note, palette.GOLD)
    draw_log(log, scene)
    title = scene.texts("summary.target", value=scene.table.target)
    if tally := scene.tally():
        title += f" · {tally}"
    log.centre(0, (f" {title} ", palette.MUTED))
