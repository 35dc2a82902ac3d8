"""A knockout as a tree. If it doesn't all fit, the part around the cursor is drawn."""

from typing import NamedTuple

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, width_of
from truco_client.draw.tournament_list import fitted, fixture_status, has_won, team_style
from truco_client.session.following import Following
from truco_client.session.tournament_rows import RowCursor
from truco_client.words import tournament as words
from truco_client.words.texts import Texts
from truco_protocol.tournament_state import FixtureInfo

_NARROWEST, _WIDEST = 25, 42  # A round's column, with the lines that lead on from it.
_LINES, _CARD_ROWS = 3, 3
_SCORE = 4


class _Placed(NamedTuple):
    fixture: FixtureInfo
    column: int
    y: int


def draw_bracket(canvas: Canvas, texts: Texts, following: Following, cursor: RowCursor) -> None:
    final, selected = following.final, cursor.selected and cursor.selected.subject
    if final is None or not isinstance(selected, FixtureInfo):
        return
    start = min(each.round for each in following.state.fixtures if each.group is None)
    count = min(final.round - start + 1, (canvas.width + _LINES - 2) // _NARROWEST)
    first = max(start, min(selected.round, final.round - count + 1))
    rounds = range(first, first + count)
    width = min((canvas.width + _LINES - 2) // count, _WIDEST)
    canvas = canvas.middle(width * count - _LINES, canvas.height)
    placed = _laid_out(following, final, rounds, _CARD_ROWS + 1)
    if _height(placed) >= canvas.height:
        placed = _laid_out(following, final, rounds, _CARD_ROWS)
    canvas = canvas.middle(canvas.width, _height(placed) + 1)
    for column, number in enumerate(rounds):
        heading = canvas.area(column * width, 0, width - _LINES, 1)
        heading.centre(0, (texts.said(following.rounds.get(number)), palette.GOLD))
    body = canvas.rows(1, canvas.height - 1)
    hidden = _height(placed) - body.height
    top = min(max(placed[selected.fixture].y - (body.height - _CARD_ROWS) // 2, 0), hidden)
    for fixture, column, y in placed.values():
        for earlier in following.leading_to(fixture) if column else ():
            _draw_line(body, column * width - _LINES, placed[earlier.fixture].y - top, y - top)
        if fixture.for_third:
            heading = body.area(column * width, y - top - 1, width - _LINES, 1)
            heading.centre(0, (words.stage_name(texts, following, fixture), palette.GOLD))
        if 0 <= y - top <= body.height - 2:
            card = body.area(column * width, y - top, width - _LINES, _CARD_ROWS)
            _draw_card(card, texts, following, fixture, fixture is selected)
    for arrow, y, is_more in (("↑", 0, top > 0), ("↓", body.height - 1, top < hidden)):
        body.right(y, arrow * is_more, palette.GOLD)


def _laid_out(
    following: Following, final: FixtureInfo, rounds: range, step: int
) -> dict[int, _Placed]:
    """Each is level with those that lead to it. A bye takes no room."""
    placed: dict[int, _Placed] = {}
    next_y = 0

    def place(fixture: FixtureInfo) -> int:
        nonlocal next_y
        earlier = [place(e) for e in following.leading_to(fixture) if e.round >= rounds.start]
        y = sum(earlier) // len(earlier) if earlier else next_y
        next_y += 0 if earlier else step
        if fixture.round in rounds:
            placed[fixture.fixture] = _Placed(fixture, fixture.round - rounds.start, y)
        return y

    below_the_final = place(final) + _CARD_ROWS + 2
    for each in following.state.fixtures if final.round in rounds else ():
        if each.for_third:
            placed[each.fixture] = _Placed(each, len(rounds) - 1, below_the_final)
    return placed


def _height(placed: dict[int, _Placed]) -> int:
    return max(each.y for each in placed.values()) + _CARD_ROWS


def _draw_line(canvas: Canvas, x: int, start: int, end: int) -> None:
    """From one card's second row to that of the card that its winner goes to."""
    start, end = start + 1, end + 1
    for y in range(max(min(start, end), 0), min(max(start, end), canvas.height)):
        canvas.write(x + 1, y, "│", palette.MUTED)
    if start == end:
        canvas.write(x, start, "───", palette.MUTED)
    else:
        canvas.write(x, start, "─┐" if start < end else "─┘", palette.MUTED)
        canvas.write(x + 1, end, "├─", palette.MUTED)


def _draw_card(
    card: Canvas, texts: Texts, following: Following, fixture: FixtureInfo, is_selected: bool
) -> None:
    live = following.live.get(fixture.fixture)
    score = live.score if live and live.has_begun else fixture.score
    card.rows(0, 2).fill(
        palette.SELECTED if is_selected else palette.FELT if live else palette.PANEL
    )
    card.on_click(f"fixture {fixture.fixture}")
    card.write(0, 0, "►" * is_selected, palette.GOLD)
    for side, team in enumerate(fixture.teams):
        is_the_winner = has_won(following, fixture, side)
        figure = f"{'✓ ' * (is_the_winner and bool(fixture.ending))}{score[side] if score else ''} "
        room = card.width - 1 - max(width_of(figure) + 1, _SCORE)
        is_from_a_group = fixture.from_groups and fixture.from_groups[side]
        name = words.side_name(texts, following, fixture, side) if is_from_a_group else ""
        style = team_style(following, team)
        if team is not None:
            name = fitted(texts, following.teams[team].names, room)
        if fixture.winner is not None and style is palette.PLAIN:
            style = palette.GOLD if is_the_winner else palette.MUTED
        card.write(1, side, name, style + palette.BOLD if is_the_winner else style)
        card.right(side, figure, palette.GOLD if is_the_winner or live else palette.MUTED)
    card.write(1, 2, *fixture_status(texts, following, fixture))
