"""Shows a table's or a tournament's address and QR code, with a seat code if it is for you."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.qr import draw_qr
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import SENTENCE_GAP
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession

_WORDS_WIDTH = 40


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
        texts, code, canvas = self.texts, self._code, canvas.middle(116, 38)
        words = canvas.area(0, 0, _WORDS_WIDTH, canvas.height).middle(_WORDS_WIDTH - 2, 18)
        words.write(0, 0, texts("move.title" if code else "invite.title"), palette.GOLD)
        y = words.paragraph(2, texts("move.how" if code else "tui.lobby.invite"), palette.MUTED)
        if code:
            words.write(0, y + 1, f" {code} ", palette.KEY)
            y += 3
        session = self._session
        if not (addresses := session.addresses_for_friends):
            why = "tui.lobby.opening" if session.awaits_invitation else session.why_no_address
            words.paragraph(y, texts(why), palette.WARNING)
            return
        address, table = addresses[0], session.connection.table or ""
        link = address.invitation(table, code)
        flags = f"--table {table}" + (f" --code {code}" if code else "")
        if self._tournament:
            link, flags = (
                address.tournament_link(self._tournament),
                f"--tournament {self._tournament}",
            )
            query = link.removeprefix(address.url)
            words.write(2, y + 1, query, palette.GOLD)
            words.write(0, y + 6, texts("tui.tournament.for_tv"), palette.MUTED)
            words.write(0, y + 7, address.url, palette.GOLD)
            words.write(2, y + 8, f"{query}&screen", palette.GOLD)
        words.write(0, y, address.url, palette.GOLD)
        words.write(0, y + 2, texts("tui.lobby.terminal"), palette.MUTED)
        words.write(0, y + 3, f"truco join {address}", palette.GOLD)
        words.write(2, y + 4, flags, palette.GOLD)
        picture = canvas.area(_WORDS_WIDTH, 0, canvas.width - _WORDS_WIDTH, canvas.height)
        if not draw_qr(picture, link):
            picture.middle(34, 4).paragraph(0, texts("tui.lobby.no_qr"), palette.MUTED)
