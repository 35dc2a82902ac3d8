"""Shows a table's or a tournament's address and QR code, with a seat code if it is for you."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from rich.style import Style
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, wrap
from truco_client.draw.lobby import JoinInfo
from truco_client.draw.qr import draw_qr
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import SENTENCE_GAP
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession

_WORDS_WIDTH = 40
_GAP = "", palette.PLAIN


class InvitationScreen(BaseScreen):
    def __init__(
        self,
        ui: Ui,
        session: ServerSession,
        invite: Callable[[], Coroutine[Any, Any, None]],
        code: str,
        tournament: str = "",
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._invite = invite
        self._code = code
        self._tournament = tournament
        self._picture = Picture(self._paint, ui.ascii_only)

    def on_mount(self) -> None:
        # Not at once: a sentence typed onto the table may open this screen, and close it again.
        self.set_timer(SENTENCE_GAP, lambda: self.ui.spawn(self._invite()))

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar

    def refresh_parts(self) -> None:
        self._picture.repaint()
        self.bar.show([self.back()])

    def controls(self) -> list[Control]:
        return [self.back(), self.language()]

    def _paint(self, canvas: Canvas) -> None:
        texts, session, canvas = self.texts, self._session, canvas.middle(116, 38)
        lines = [(texts("move.title" if self._code else "invite.title"), palette.GOLD), _GAP]
        lines += self._told("move.how" if self._code else "tui.lobby.invite")
        if self._code:
            lines += [_GAP, (f" {self._code} ", palette.KEY), _GAP]
        join_info = JoinInfo.of(session)
        if join_info.addresses:
            address, table = join_info.addresses[0], session.connection.table or ""
            link = address.invitation(table, self._code)
            flags = f"--table {table}" + (f" --code {self._code}" if self._code else "")
            lines.append((address.url, palette.GOLD))
            if self._tournament:
                link = address.tournament_link(self._tournament)
                flags, query = f"--tournament {self._tournament}", link.removeprefix(address.url)
                lines += [(f"  {query}", palette.GOLD), *self._told("tui.tournament.for_tv")]
                lines += [(address.url, palette.GOLD), (f"  {query}&screen", palette.GOLD)]
            lines += [*self._from_a_terminal(join_info), (f"  {flags}", palette.GOLD)]
            picture = canvas.area(_WORDS_WIDTH, 0, canvas.width - _WORDS_WIDTH, canvas.height)
            if not draw_qr(picture, link):
                picture.middle(34, 4).paragraph(0, texts("tui.lobby.no_qr"), palette.MUTED)
        else:
            why = "tui.lobby.opening" if session.awaits_invitation else join_info.why_no_address
            lines += self._told(why, palette.WARNING)
        words = canvas.area(1, 0, _WORDS_WIDTH - 1, canvas.height).middle(
            _WORDS_WIDTH - 1, len(lines)
        )
        for y, line in enumerate(lines):
            words.write(0, y, *line)

    def _from_a_terminal(self, join_info: JoinInfo) -> list[Span]:
        lines: list[Span] = []
        for key, command in join_info.commands().items():
            lines += [_GAP, *self._told(key), (command, palette.GOLD)]
            if (ssh := join_info.ssh) and command.startswith("ssh") and not self._code:
                fingerprint = wrap(ssh.fingerprint or "…", _WORDS_WIDTH - 2)
                lines += [
                    *self._told("invite.ssh_asks"),
                    *((e, palette.PLAIN) for e in fingerprint),
                ]
                forget = ssh.command_to_forget(join_info.addresses[0].host)
                lines += [*self._told("invite.ssh_remembers"), (forget, palette.PLAIN)]
        return lines

    def _told(self, key: str, style: Style = palette.MUTED) -> list[Span]:
        return [(line, style) for line in wrap(self.texts(key), _WORDS_WIDTH - 2)]
