"""What a table's screen shows of the tournament that you follow."""

from collections.abc import Callable
from functools import partial

from truco_client.screens.base import Ui
from truco_client.screens.tournament.menus import TournamentMenus
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.screens.tournament.travel import Travel
from truco_client.session.conventions import TERMINAL_KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession


class TournamentLink:
    def __init__(
        self,
        ui: Ui,
        session: ServerSession,
        show_table: Callable[[], None],
        show_tournament: Callable[[], None],
    ) -> None:
        self._ui = ui
        self._session = session
        self._sender = TournamentSender(ui, session)
        self._travel = Travel(self._sender, show_table)
        self._menus = TournamentMenus(self._sender)
        self._show_tournament = show_tournament

    def news(self, place: Place) -> str:
        """Your call to another table, or once this one's match is over, what comes next."""
        if (following := self._session.following) is None:
            return ""
        is_over = place.table.tournament and not following.at_table(place.table.table)
        has_news = self.is_calling(place) or (is_over and place.phase == "finished")
        return self._ui.texts.said(following.guide.outlook) if has_news else ""

    def is_calling(self, place: Place) -> bool:
        """Not while your last match is still being told, since that would give its end away."""
        is_being_told = place.table.tournament and place.is_playing
        return self._session.call is not None and not is_being_told

    def buttons(self, place: Place) -> list[Control]:
        if (following := self._session.following) is None:
            return []
        controls = self._travel.go() if self.is_calling(place) else []
        fixture = following.at_table(place.table.table)
        if fixture and place.phase != "playing":
            controls += self._about(fixture.fixture)
        controls += self._menus.attend()
        # In a match, its key is truco's.
        if place.table.tournament and not (place.is_playing and not place.table.real_cards):
            controls.append(self._back())
        return controls

    def menu_items(self, place: Place) -> list[Control]:
        if (following := self._session.following) is None:
            return []
        items = [*(self._travel.go() if self.is_calling(place) else []), self._back()]
        fixture = following.at_table(place.table.table)
        if fixture and place.phase == "playing":
            items += self._about(fixture.fixture)
        if following.you.is_organiser and fixture:
            title = self._ui.texts.said(place.guide.title)
            options = partial(self._menus.open_about, title, fixture=fixture.fixture)
            items.append(Control("", self._ui.texts("tui.tournament.options"), options))
        return items

    def _about(self, fixture: int) -> list[Control]:
        actions = self._sender.following.guide.actions
        return self._menus.controls(
            each for each in actions if each.command.get("fixture") == fixture
        )

    def _back(self) -> Control:
        return Control(
            TERMINAL_KEYS["tournament"],
            self._ui.texts("tournament.back"),
            self._show_tournament,
            sends=True,
        )
