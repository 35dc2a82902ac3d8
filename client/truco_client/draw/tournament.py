"""A tournament's screen: your own path first, then its lists, and while people sign up the QR."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_client.draw import palette
from truco_client.draw.bracket import draw_bracket
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, Span, shorten, width_of, wrap
from truco_client.draw.lobby import JoinInfo
from truco_client.draw.qr import draw_qr
from truco_client.draw.tournament_list import draw_list, row_in_full
from truco_client.session.following import Following
from truco_client.session.gate import Control
from truco_client.session.tournament_rows import ListName, RowCursor, lists_of
from truco_client.words import tournament as words
from truco_client.words.texts import Texts
from truco_texts.settings import summaries

_CODE_WIDTH = 35
_CUP = (
    "▄▀▀█████████▀▀▄",
    "█  ████★████  █",
    " ▀▄▄███████▄▄▀ ",
    "     ▀███▀     ",
    "       █       ",
    "    ▄█████▄    ",
)
_SMALL_CUP = "█▀███▀█", " ▀███▀ ", "  ▄█▄  "
_ROOM_FOR_THE_BIG_CUP = 30


class TournamentScene(NamedTuple):
    texts: Texts
    following: Following
    shown: ListName
    cursor: RowCursor
    buttons: Sequence[Control] = ()
    remark: str = ""  # Under your own path.
    join_info: JoinInfo | None = None


def draw_tournament(canvas: Canvas, scene: TournamentScene) -> None:
    canvas = canvas.middle(canvas.width if scene.shown == "bracket" else 120, canvas.height)
    texts, following = scene.texts, scene.following
    _draw_title(canvas.rows(0).inset(1), scene)
    below = 2 if scene.buttons else 0
    body = canvas.rows(1, canvas.height - 1 - below)
    draw_buttons(canvas.rows(canvas.height - below, below), scene.buttons, keys_work=True)
    if following.is_signing_up and scene.join_info:
        _draw_signing_up(body, scene, scene.join_info)
        return
    y = _draw_path(body, scene)
    _draw_tabs(body.rows(y), scene)
    draw = draw_bracket if scene.shown == "bracket" else draw_list
    draw(body.rows(y + 1, body.height - y - 2), texts, following, scene.cursor)
    foot = body.rows(body.height - 1)
    foot.fill(palette.PANEL)
    foot.centre(0, (row_in_full(texts, following, scene.cursor.selected), palette.MUTED))


def _draw_title(canvas: Canvas, scene: TournamentScene) -> None:
    texts, state = scene.texts, scene.following.state
    end = canvas.right(0, f" {state.tournament}", palette.GOLD)
    line = canvas.area(0, 0, end, 1)
    x = line.write(0, 0, texts("tournament.of", name=shorten(state.organiser, 16)), palette.GOLD)
    facts = words.tournament_facts(texts, state) + summaries(texts, state, ("target", "best_of"))
    facts += summaries(texts, state, (each for each in state.departures() if each != "target"))
    line.write(x + 2, 0, " · ".join(facts), palette.MUTED)


def _draw_path(canvas: Canvas, scene: TournamentScene) -> int:
    """Returns the row after it."""
    following = scene.following
    if following.state.podium and not following.own_table:
        return _draw_champions(canvas, scene)
    ground = palette.ATTENTION if following.own_table else palette.FELT
    phase = scene.texts.word("tournament.phase", following.state.phase)
    path = wrap(scene.texts.said(following.guide.outlook) or phase, canvas.width - 2)
    lines: list[Span] = [(line, palette.BOLD) for line in path]
    lines.append((scene.remark, palette.PLAIN))
    canvas.rows(0, len(lines)).fill(ground)
    for y, line in enumerate(lines):
        canvas.centre(y, line)
    return len(lines)


def _draw_champions(canvas: Canvas, scene: TournamentScene) -> int:
    """Returns the row after them."""
    texts, following = scene.texts, scene.following
    cup = _CUP if canvas.height >= _ROOM_FOR_THE_BIG_CUP else _SMALL_CUP
    band = canvas.rows(0, len(cup) + 2 * (cup is _CUP))
    band.fill(palette.FELT)
    places = [
        texts(f"tournament.place.{place}", names=texts.listed(following.teams[team].names))
        for place, team in enumerate(following.state.podium[1:], 2)
    ]
    title = wrap(texts.said(following.guide.outlook), canvas.width - 2 * len(cup[0]) - 12)
    lines = [(f"  {each}  ", palette.ATTENTION + palette.BOLD) for each in title]
    lines += [("", palette.PLAIN)] * (cup is _CUP)
    lines += [(each, palette.PLAIN) for each in (*places, scene.remark) if each]
    stand = band.middle(max(width_of(text) for text, _ in lines) + 2 * len(cup[0]) + 6, len(cup))
    for y, line in enumerate(lines, max(len(cup) - len(lines), 0) // 2):
        stand.centre(y, line)
    for y, row in enumerate(cup):
        for x in 0, stand.width - len(row):
            stand.write(x, y, row, palette.GOLD)
    return band.height


def _draw_tabs(canvas: Canvas, scene: TournamentScene) -> None:
    canvas.fill(palette.PANEL)
    x = 1
    for name in lists_of(scene.following):
        style = palette.KEY if name == scene.shown else palette.MUTED
        end = canvas.write(x, 0, f" {scene.texts(f'tournament.{name}')} ", style)
        canvas.area(x, 0, end - x, 1).on_click(name)
        x = end + 1


def _draw_signing_up(canvas: Canvas, scene: TournamentScene, join_info: JoinInfo) -> None:
    texts, state = scene.texts, scene.following.state
    top = canvas.rows(0, canvas.height - 2)
    main = top.area(0, 0, top.width - _CODE_WIDTH, top.height - bool(join_info.ssh))
    y = _draw_path(main, scene)
    draw_list(main.rows(y, main.height - y), texts, scene.following, scene.cursor)
    side = top.area(main.width + 1, 0, _CODE_WIDTH - 1, top.height)
    if not join_info.addresses:
        side.paragraph(1, texts(join_info.why_no_address), palette.WARNING)
        return
    link = join_info.addresses[0].tournament_link(state.tournament)
    if not draw_qr(side, link):
        side.inset(2).paragraph(2, texts("tui.tournament.qr_elsewhere"), palette.MUTED)
    pin = f"  PIN {join_info.pin}" if join_info.pin and state.locked else ""
    lines = {"tui.tournament.for_friends": link + pin, "tui.tournament.for_tv": f"{link}&screen"}
    if join_info.ssh:
        lines = {"tui.lobby.terminal": join_info.commands()["tui.lobby.terminal"], **lines}
    for y, (key, address) in enumerate(lines.items(), main.height):
        canvas.spans(1, y, [(f"{texts(key):<12}", palette.MUTED), (address, palette.GOLD)])
