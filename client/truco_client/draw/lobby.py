"""The table before a match: how to get in, the settings, and the seats by team."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from truco_client.draw import palette
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, Span, width_of, wrap
from truco_client.draw.log import draw_log
from truco_client.draw.qr import draw_qr
from truco_client.draw.scene import Scene
from truco_client.network.addresses import Address
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.words import summary
from truco_protocol.settings import SETTINGS, by_team
from truco_protocol.ssh import SshAccess
from truco_texts.settings import setting_summary, summaries

_CODE_WIDTH, _ASCII_CODE_WIDTH = 35, 68  # Without half blocks the code is twice the size.
_MAIN_WIDTH = 44
_HEADLINES = [name for name, setting in SETTINGS.items() if setting.headline]


class JoinInfo(NamedTuple):
    addresses: Sequence[Address]
    why_no_address: str  # The key of a text.
    pin: str
    ssh: SshAccess | None

    @classmethod
    def of(cls, session: ServerSession) -> Self:
        ssh = session.connection.ssh
        return cls(session.addresses_for_friends, session.why_no_address, session.pin, ssh)

    def commands(self) -> dict[str, str]:
        """What to type in a terminal, by the key of its label."""
        address = self.addresses[0]
        if self.ssh is None:
            return {"tui.lobby.terminal": f"truco join {address}"}
        return {
            "tui.lobby.terminal": self.ssh.command(address.host),
            "tui.lobby.installed": f"truco join {address}",
        }


def draw_lobby(
    canvas: Canvas, scene: Scene, join_info: JoinInfo, buttons: Sequence[Control]
) -> None:
    canvas = canvas.middle(130, 38)
    top = canvas.rows(0, canvas.height - 3)
    is_wide = top.width >= _MAIN_WIDTH + _ASCII_CODE_WIDTH and top.height >= 35
    side = _ASCII_CODE_WIDTH if canvas.ascii_only and is_wide else _CODE_WIDTH
    main = top.area(0, 0, top.width - side, top.height)
    _draw_settings(main.rows(0, 3).inset(1), scene)
    columns = _seat_columns(scene)
    rows = 3 * len(columns[0][1]) + 1
    _draw_seats(main.rows(3, rows), scene, columns)
    below = main.rows(3 + rows, main.height - 3 - rows).inset(1)
    y = _draw_join_details(below, scene, join_info)
    draw_log(below.rows(y, below.height - y), scene)
    told = summary.line_wordings(scene.texts, scene.table)[:1]
    if watchers := [name for name in scene.table.watchers if name not in scene.table.queue]:
        told.append(scene.texts("lobby.watchers", names=", ".join(watchers)))
    if told:
        below.write(0, y, f"{' · '.join(told)} ", palette.MUTED)
    _draw_invitation(top.area(main.width + 1, 0, side - 1, top.height), scene, join_info)
    _draw_status(canvas.rows(top.height), scene)
    draw_buttons(canvas.rows(top.height + 1, 2), buttons, keys_work=not scene.typing)


def _draw_settings(canvas: Canvas, scene: Scene) -> None:
    texts, table = scene.texts, scene.table
    x = canvas.write(0, 0, scene.said(scene.guide.title), palette.GOLD)
    # What differs from the usual rules stands out.
    departures, gap = table.departures(), "  "
    options = [name for name in SETTINGS if name not in _HEADLINES]
    for name in _HEADLINES:
        words = setting_summary(texts, table, name)
        if x + width_of(gap + words) > canvas.width:
            options.insert(0, name)
            continue
        style = palette.ATTENTION if name in departures else palette.BOLD
        x = canvas.spans(x, 0, [(gap, palette.BOLD), (words, style)])
        gap = " · "
    unusual = summaries(texts, table, (name for name in options if name in departures))
    usual = summaries(texts, table, (name for name in options if name not in departures))
    told = [*unusual, scene.tally(), *usual, texts("tables.locked") * table.locked]
    lit = len(" · ".join(unusual))
    for y, line in enumerate(wrap(" · ".join(filter(None, told)), canvas.width), 1):
        canvas.spans(0, y, [(line[:lit], palette.ATTENTION), (line[lit:], palette.MUTED)])
        lit = max(lit - len(line) - 1, 0)


def _seat_columns(scene: Scene) -> list[tuple[Span, list[int]]]:
    """Each with its heading: one for each team, or one for all if there are no teams."""
    seats = range(scene.table.players)
    if scene.has_gallo:
        return [((scene.texts("tui.gallo.lobby"), palette.MUTED), list(seats))]
    return [
        ((scene.texts(f"team.{team}"), scene.team_style(team) + palette.BOLD), its_seats)
        for team, its_seats in enumerate(by_team(seats))
    ]


def _draw_seats(canvas: Canvas, scene: Scene, columns: list[tuple[Span, list[int]]]) -> None:
    canvas.fill(palette.FELT)
    canvas.centre(canvas.height - 1, (scene.rivalry, palette.GOLD))
    width = canvas.width // len(columns)
    for at, (heading, seats) in enumerate(columns):
        column = canvas.area(at * width + 1, 0, width - 1, canvas.height)
        column.write(0, 0, *heading)
        for row, seat in enumerate(seats):
            _draw_seat(column.rows(1 + 3 * row, 2), scene, seat)


def _draw_seat(canvas: Canvas, scene: Scene, seat: int) -> None:
    texts, taken = scene.texts, scene.table.seats[seat]
    is_kept = bool(scene.table.tournament)
    canvas.on_click(str(seat + 1))
    canvas.write(0, 0, f" {seat + 1} ", palette.MUTED if is_kept else palette.KEY)
    if expected := dict(zip(scene.free_seats, scene.table.expected, strict=False)).get(seat):
        canvas.write(4, 0, expected, palette.MUTED)
        canvas.write(4, 1, texts("tournament.awaited"), palette.WARNING)
        return
    if taken is None:
        canvas.write(4, 0, scene.name(seat), palette.MUTED)
        return
    mine = seat == scene.view.seat
    canvas.write(4, 0, scene.name(seat, canvas.width - 4), palette.GOLD if mine else palette.BOLD)
    notes = [texts("game.you")] if mine else []
    if seat == scene.table.owner and not (scene.table.scorekeeper or is_kept):
        notes.append(texts("seat.owner"))
    if taken.bot:
        notes.append(texts("seat.bot", level=texts.word("level", taken.bot)))
    if taken.no_device:
        notes.append(texts("seat.no_device"))
    if is_away := seat in scene.away_seats:
        notes.insert(0, texts("seat.away"))
    canvas.write(4, 1, " · ".join(notes), palette.WARNING if is_away else palette.MUTED)


def _draw_invitation(canvas: Canvas, scene: Scene, join_info: JoinInfo) -> None:
    texts, addresses = scene.texts, join_info.addresses
    if not addresses:
        canvas.paragraph(1, texts(join_info.why_no_address), palette.WARNING)
        return
    canvas.centre(0, (texts("tui.lobby.invite"), palette.MUTED))
    canvas.centre(1, (addresses[0].url, palette.GOLD))
    code = canvas.rows(2, min(canvas.height - 2, 33 if canvas.ascii_only else 19))
    link = addresses[0].invitation(scene.table.table)
    if scene.table.tournament:
        link = addresses[0].tournament_link(scene.table.tournament)
    if not draw_qr(code, link):
        code.inset(2).paragraph(2, texts("tui.lobby.no_qr"), palette.MUTED)


def _draw_join_details(canvas: Canvas, scene: Scene, join_info: JoinInfo) -> int:
    """Returns the row after them."""
    addresses, pin = join_info.addresses, join_info.pin
    lines = [
        [(f"{scene.texts(key)} ", palette.MUTED), (command, palette.GOLD)]
        for key, command in (join_info.commands() if addresses else {}).items()
    ]
    if others := ", ".join(map(str, addresses[1:])):
        lines.append([(scene.texts("tui.lobby.also", addresses=others), palette.MUTED)])
    if pin and scene.table.locked:
        lines.append([(f"PIN {pin}", palette.BOLD)])
    for y, line in enumerate(lines):
        canvas.spans(0, y, line)
    return len(lines)


def _draw_status(canvas: Canvas, scene: Scene) -> None:
    guide = scene.guide
    call = f"► {scene.tournament_news}" if scene.is_called else ""
    words = scene.said(guide.request) or call or scene.said(guide.waiting)
    if not words:
        is_watching = scene.view.seat is None and not guide.is_owner
        own = scene.said(guide.position) or scene.texts("table.watching") * is_watching
        words = " · ".join(filter(None, (own, scene.said(guide.status))))
    is_ready = scene.actions("start") and not scene.away_seats
    canvas.fill(palette.ATTENTION if is_ready or guide.request or call else palette.PANEL)
    canvas.centre(0, (words, palette.BOLD))
