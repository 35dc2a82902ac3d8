"""A tournament's fixtures, standings or teams. Only the rows in view are drawn."""

from collections.abc import Sequence

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, shorten, width_of
from truco_client.session.following import Following
from truco_client.session.tournament_rows import ListHeading, ListRow, RowCursor, Teamless
from truco_client.words import tournament as words
from truco_client.words.texts import Texts
from truco_protocol.names import MAX_NAME
from truco_protocol.tournament_state import FixtureInfo, TeamInfo, TeamStanding

_NUMBER, _SCORE, _STATUS, _TIE_BREAK = 5, 9, 19, 28
_FIGURES = "{:>4}{:>4}{:>9}{:>5}"
_FIGURES_WIDTH = len(_FIGURES.format("", "", "", ""))


def fitted(texts: Texts, names: Sequence[str], width: int) -> str:
    """The longest names are cut first, so that every member of a team shows."""
    for most in range(MAX_NAME * 2, 2, -1):
        if width_of(text := texts.listed([_cut(each, most) for each in names])) <= width:
            break
    return shorten(text, width)


def _cut(name: str, width: int) -> str:
    """Keeps its last word if it can, since at a large gathering first names repeat."""
    start, _, last = name.rpartition(" ")
    room = width - width_of(last)
    if width_of(name) <= width or not start or room < 4:
        return shorten(name, width)
    return shorten(f"{start}  ", room) + last


def draw_list(canvas: Canvas, texts: Texts, following: Following, cursor: RowCursor) -> None:
    if not cursor.rows:
        canvas.inset(1).paragraph(1, texts("tournament.nobody_yet"), palette.MUTED)
        return
    shown = cursor.in_view(canvas.height)
    for y, row in enumerate(shown):
        line = canvas.area(0, y, canvas.width - 1, 1)
        if row is cursor.selected:
            line.fill(palette.SELECTED)
            line.write(0, 0, "►", palette.GOLD)
        if row.id:
            line.on_click(row.id)
        _draw_row(line.area(1, 0, line.width - 1, 1), texts, following, row)
    if shown[0] is not cursor.rows[0]:
        canvas.right(0, "↑", palette.GOLD)
    if shown[-1] is not cursor.rows[-1]:
        canvas.right(canvas.height - 1, "↓", palette.GOLD)


def _draw_row(line: Canvas, texts: Texts, following: Following, row: ListRow) -> None:
    match subject := row.subject:
        case ListHeading():
            _draw_heading(line, texts, following, subject)
        case FixtureInfo():
            _draw_fixture(line, texts, following, subject)
        case TeamStanding():
            _draw_standing(line, texts, following, subject, row.rank)
        case TeamInfo():
            note = texts("tournament.withdrawn") if subject.withdrawn else ""
            note = note or (texts("seat.no_device") if subject.no_device else "")
            _draw_people(line, texts, subject.names, team_style(following, subject.team), note)
        case Teamless():
            is_you = following.you.team is None and following.you.name in subject.names
            _draw_people(line, texts, subject.names, palette.OURS if is_you else palette.PLAIN, "")


def team_style(following: Following, team: int | None) -> Style:
    if team is None or following.teams[team].withdrawn:
        return palette.MUTED
    return palette.OURS if team == following.you.team else palette.PLAIN


def has_won(following: Following, fixture: FixtureInfo, side: int) -> bool:
    """A win isn't marked if it no longer counts, or if that team has gone."""
    team = fixture.teams[side]
    is_the_winner = team is not None and team == fixture.winner and fixture.ending != "struck"
    return is_the_winner and not following.teams[team or 0].withdrawn


def _draw_heading(line: Canvas, texts: Texts, following: Following, heading: ListHeading) -> None:
    if heading.fixture:
        line.write(0, 0, words.stage_name(texts, following, heading.fixture), palette.GOLD)
        return
    x = line.write(0, 0, texts(heading.key, group=heading.number), palette.GOLD)
    if heading.key in ("tournament.group", "tournament.standings"):
        columns = _FIGURES.format(*texts("tui.tournament.columns").split())
        line.write(line.width - _TIE_BREAK - _FIGURES_WIDTH - 1, 0, columns, palette.MUTED)
    elif heading.number:
        line.write(x + 1, 0, f"({heading.number})", palette.MUTED)


def _draw_people(line: Canvas, texts: Texts, names: Sequence[str], style: Style, note: str) -> None:
    end = line.right(0, f" {note} ", palette.MUTED)
    line.write(1, 0, fitted(texts, names, end - 1), style)


def _draw_fixture(line: Canvas, texts: Texts, following: Following, fixture: FixtureInfo) -> None:
    width = (line.width - _NUMBER - _SCORE - _STATUS) // 2
    line.write(0, 0, f"#{fixture.fixture}".rjust(_NUMBER - 1), palette.MUTED)
    for side, team in enumerate(fixture.teams):
        name = words.side_name(texts, following, fixture, side)
        style, tick = team_style(following, team), ""
        if team is not None:
            name = fitted(texts, following.teams[team].names, width - 2)
            if has_won(following, fixture, side):
                style, tick = style + palette.BOLD, "✓"
        cell = line.area(_NUMBER + side * (width + _SCORE), 0, width, 1)
        if side:
            cell.write(0, 0, f"{name} {tick}", style)
        else:
            cell.right(0, f"{tick} {name}", style)
    line.area(_NUMBER + width, 0, _SCORE, 1).centre(0, _score(following, fixture))
    line.write(line.width - _STATUS + 1, 0, *fixture_status(texts, following, fixture))


def _score(following: Following, fixture: FixtureInfo) -> Span:
    live = following.live.get(fixture.fixture)
    score = live.score if live and live.has_begun else fixture.score
    if not score:
        return "-", palette.MUTED
    style = palette.MUTED if fixture.ending == "struck" else palette.BOLD
    return f"{score[0]:>2} - {score[1]:<2}", palette.GOLD if live else style


def fixture_status(texts: Texts, following: Following, fixture: FixtureInfo) -> Span:
    if fixture.winner is not None:
        return words.ending_text(texts, fixture), palette.MUTED
    if (live := following.live.get(fixture.fixture)) is None:
        return "", palette.PLAIN
    table = texts("tournament.table", number=fixture.number)
    holdups = {
        "claim": live.claims,
        "confirm": live.to_confirm is not None,
        "waiting": live.expected or not live.has_begun,
        "away": live.away,
    }
    if holdup := next((name for name, is_so in holdups.items() if is_so), None):
        style = palette.MUTED if holdup == "waiting" else palette.WARNING
        return f"{table} {texts(f'tui.tournament.status.{holdup}')}", style
    series = f" ({live.series[0]}-{live.series[1]})" if any(live.series) else ""
    return table + series, palette.GOLD


def _draw_standing(
    line: Canvas, texts: Texts, following: Following, row: TeamStanding, rank: int
) -> None:
    team, style = following.teams[row.team], team_style(following, row.team)
    start = line.width - _TIE_BREAK - _FIGURES_WIDTH - 1
    line.write(0, 0, f"{rank:>2}", palette.MUTED)
    line.write(3, 0, fitted(texts, team.names, start - 3), style)
    points, difference = f"{row.scored}-{row.conceded}", f"{row.scored - row.conceded:+}"
    line.write(start, 0, _FIGURES.format(row.played, row.won, points, difference), style)
    note = texts("tournament.withdrawn") if team.withdrawn else ""
    if row.decided_by and row.played and not note:
        note = texts.word("tournament.decided_by", row.decided_by)
    line.write(line.width - _TIE_BREAK, 0, note, palette.MUTED)


def row_in_full(texts: Texts, following: Following, row: ListRow | None) -> str:
    """Returns what the row's own line has no room for."""
    match subject := row and row.subject:
        case FixtureInfo():
            status = texts.said(following.statuses.get(subject.fixture)) if subject.table else ""
            name, ending = (
                words.fixture_name(texts, following, subject),
                words.ending_text(texts, subject),
            )
            return " · ".join(filter(None, (status, name, ending)))
        case TeamStanding():
            return texts.listed(following.teams[subject.team].names)
    return ""
