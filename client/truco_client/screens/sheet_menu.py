"""A real deck's menu, and its controls other than marking."""

from contextlib import suppress
from functools import cached_property

from truco_client.network.problems import Problem
from truco_client.screens.marks import MarksScreen
from truco_client.screens.sheet_names import SheetNames
from truco_client.screens.table_form import form_menu
from truco_client.screens.table_menu import TableMenu
from truco_client.session.conventions import KEYS, SHEET_KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_client.session.table_form import TableForm
from truco_protocol.commands import Create, Leave, QueueGuest, SeatGuest, Start
from truco_protocol.settings import TableSettings


class SheetMenu(TableMenu):
    @cached_property
    def names(self) -> SheetNames:
        return SheetNames(self._sender, self._menus, self.seating)

    def marks(self) -> Control:
        ui = self._ui
        return Control(
            SHEET_KEYS["marks"],
            ui.texts("sheet.marks"),
            lambda: ui.open(MarksScreen(ui, self._session)),
        )

    def current_controls(self) -> list[Control]:
        place = self._sender.place
        controls = self._buttons() + self.names.control()
        if _can_start_over(place):
            controls.append(
                Control(KEYS["settings"], self._ui.texts("lobby.settings"), self._other_settings)
            )
        if place.phase == "lobby":
            controls += self._menus.controls(place.actions("settings", "shuffle", "even"))
        return controls

    def with_keys(self) -> list[Control]:
        """For the owner, the key of the players gives their names, and the rest is in the menu."""
        players, *others = super().with_keys()
        return [players._replace(key="") if self.names.control() else players, *others]

    def _extras(self) -> list[Control]:
        return self.names.which_side()

    def _other_settings(self) -> None:
        ui, table = self._ui, self._sender.place.table
        form = TableForm(TableSettings.of(table), self._session.pin, is_for_a_sheet=True)
        menu = form_menu(
            ui, form, "setting.title", "tui.form.save", lambda: ui.spawn(self._start_over(form))
        )
        self._sender.open_while(menu, lambda: _can_start_over(self._sender.place))

    async def _start_over(self, form: TableForm) -> None:
        """A match's settings can't change, so the blank sheet makes way for another."""
        session, place = self._session, self._sender.place
        if not session.is_online:
            return self._sender.show_problem(Problem("tui.offline"))
        on_change = session.on_change
        session.on_change = lambda: None  # Or leaving would lead to the home screen.
        try:
            await session.send(Leave, match=place.table.match)
            await session.send(Create, **form.fields())
            session.keep_pin(form.pin)
            self._profile.preferences.remember_settings("sheet", form.settings)
            await session.send(Start)
            with suppress(Problem):  # The names can be given again.
                await self._name_again(place, form.settings.players)
        except Problem as problem:
            self._sender.show_problem(problem)
        session.on_change = on_change
        return on_change()

    async def _name_again(self, before: Place, players: int) -> None:
        for seat, taken in enumerate(before.table.seats[:players]):
            if taken and taken.no_device:
                await self._session.send(SeatGuest, seat=seat, name=taken.name)
        for name in before.table.queue:
            await self._session.send(QueueGuest, name=name)


def _can_start_over(place: Place) -> bool:
    """Only while nothing would be lost: no marks, no earlier match, and no other device."""
    is_blank = place.phase == "playing" and not place.marks and not any(place.table.tally)
    return is_blank and not place.has_other_devices and bool(place.actions("pin"))
