"""What a table's screen shows of the tournament that you follow."""

from collections.abc import Callable

from truco_client.screens.base import Ui
from truco_client.screens.tournament.organising import Organising
from truco_client.screens.tournament.results import players_controls, result_controls
from truco_client.screens.tournament.seats import FixtureSeats
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.screens.tournament.travel import Travel
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession
from truco_client.words import tournament as words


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
        self._organising = Organising(self._sender)
        self._show_tournament = show_tournament

    def news(self, place: Place) -> str:
        """Your call to another table, or once this one's match is over, what comes next."""
        texts, following = self._ui.texts, self._session.following
        if following is None:
            return ""
        fixture = following.at_table(place.table.table)
        is_over = place.table.tournament and place.phase == "finished"
        if self.is_calling(place) or (is_over and not fixture and following.you.team is not None):
            return words.path_text(texts, following)
        if not (is_over and fixture):
            return ""
        if place.table.round and place.table.series_winner is None:
            return texts("tui.tournament.next_soon")
        return texts("tournament.to_confirm") if fixture.real_cards else ""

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
            controls += players_controls(self._sender, fixture)
        controls += self._organising.attend()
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
            items += players_controls(self._sender, fixture)
        if following.you.is_organiser and fixture:
            items.append(
                FixtureSeats(self._sender, fixture).control("j", self._ui.texts("tui.seats"))
            )
            items += [each._replace(key="o") for each in result_controls(self._sender, fixture)]
        return items

    def _back(self) -> Control:
        return Control("t", self._ui.texts("tournament.back"), self._show_tournament, sends=True)
