"""Results as text for a group's chat, which it copies if the terminal lets it."""

from rich.text import Text

from truco_client.draw import palette
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.text_screen import TextScreen
from truco_client.screens.widgets import plain
from truco_client.session.conventions import TERMINAL_KEYS
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_protocol.commands import ResultsText
from truco_protocol.guides import Words


class ShareScreen(TextScreen):
    def __init__(self, ui: Ui, text: Words, page: str) -> None:
        """`page` is the address at which a browser can print it, if any."""
        super().__init__(ui, "share.title")
        self._text = text
        self._page = page

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._text[self.texts.lang])

    def tab_text(self, number: int) -> Text:
        texts = self.texts
        notes = [texts("tui.share.how"), self._page and texts("tui.share.print", url=self._page)]
        lines = [plain(each, palette.MUTED) for each in notes if each]
        return Text("\n").join([*lines, Text(), *map(plain, self._text[texts.lang].splitlines())])


def share_control(ui: Ui, session: ServerSession, tournament: str = "") -> Control:
    """With no tournament, it is the night's."""

    async def show() -> None:
        try:
            text = (await session.send(ResultsText, tournament=tournament)).text or {}
        except Problem as problem:
            return ui.flash(ui.texts.problem(problem))
        address = next(iter(session.addresses_for_friends), session.connection.server.address)
        return ui.open(ShareScreen(ui, text, tournament and address.tournament_link(tournament)))

    return Control(
        TERMINAL_KEYS["share"],
        ui.texts("share.title"),
        lambda: ui.spawn_before_the_next_key(show()),
    )
