"""A table's menu, and its controls other than playing and talking."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Switch, TableKind
from truco_client.network.problems import Problem
from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.base import Ui
from truco_client.screens.coach import lesson_menu
from truco_client.screens.dialogs import Menu
from truco_client.screens.history import HistoryScreen
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.person import PersonPages
from truco_client.screens.replay import LAST_STEP, ReplayScreen, offer_to_reveal
from truco_client.screens.review import ReviewScreen
from truco_client.screens.seat_changes import SeatChanges
from truco_client.screens.seating import Seating
from truco_client.screens.table_form import form_menu
from truco_client.screens.tournament.from_a_table import TournamentLink
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.profile import Profile
from truco_client.session.server_session import ServerSession
from truco_client.session.table_form import TableForm
from truco_protocol.guides import ListedAction
from truco_protocol.settings import TableSettings


class Exits(NamedTuple):
    leave_table: Callable[[Problem], None]  # Goes to the home screen, which says why.
    quit: Callable[[], None]
    change_screen: Callable[[], None]  # For another table, or one that is now of the other kind.
    show_tournament: Callable[[], None]


class TableMenu:
    def __init__(
        self,
        ui: Ui,
        sender: OrderSender,
        session: ServerSession,
        profile: Profile,
        exits: Exits,
        hosting: Hosting,
    ) -> None:
        self._ui = ui
        self._sender = sender
        self._session = session
        self._profile = profile
        self._exits = exits
        self._pages = PersonPages(ui, session, hosting)
        self._menus = ActionMenus(sender, lambda action: action in sender.place.guide.actions)
        self._menus.forms["settings"] = self._settings
        self._menus.forms["reveal"] = lambda each: offer_to_reveal(
            ui, session, each.command["match"]
        )
        self.seating = Seating(sender, self._menus, hosting)
        self.seat_changes = SeatChanges(sender, self._menus)
        self.tournament = TournamentLink(ui, session, exits.change_screen, exits.show_tournament)

    def current_controls(self) -> list[Control]:
        texts, place, seating = self._ui.texts, self._sender.place, self.seating
        controls = self._buttons()
        if place.phase == "playing":
            return controls + seating.attend()
        if place.phase == "lobby":
            return [*controls, self._people()]
        if place.actions("seat") and not place.table.tournament:
            controls.append(Control("j", texts("tui.seats"), seating.open_all))
        controls += [self.last_hand(), self._history()]
        if place.guide.has_played and (match := place.table.match):
            if not place.table.undecided:
                replay = partial(ReplayScreen, self._ui, self._session, match)
                controls.append(
                    Control(KEYS["reveal"], texts("reveal.see"), lambda: self._ui.open(replay()))
                )
            controls.append(self._review(KEYS["review"], "review.title", match))
        return controls

    def _buttons(self) -> list[Control]:
        """An action whose key is taken is left to the menu."""
        place = self._sender.place
        controls = self.seating.answers() + self.tournament.buttons(place)
        if not (place.actions("start") or place.phase == "playing" or place.table.tournament):
            controls += self.seating.fill_with_bots()
        taken = {"", *(each.key for each in controls)}
        return controls + [each for each in self._beside_the_game() if each.key not in taken]

    def _beside_the_game(self) -> list[Control]:
        actions = self._sender.place.actions("table", "settings", "shuffle", "even")
        return self._menus.controls(
            sorted(actions, key=lambda each: each.name not in ("start", "withdraw"))
        )

    def _review(self, key: str, title: str, match: int) -> Control:
        ui = self._ui
        return Control(
            key, ui.texts(title), lambda: ui.open(ReviewScreen(ui, self._session, match))
        )

    def last_hand(self) -> Control:
        ui, session = self._ui, self._session

        def show() -> None:
            if session.last_hand:
                ui.open(ReplayScreen(ui, session, *session.last_hand, step=LAST_STEP))
            else:
                ui.flash(ui.texts("replay.no_last_hand"))

        return Control(KEYS["last_hand"], ui.texts("replay.last_hand"), show)

    def open(self, open_log: Callable[[], None]) -> None:
        title = self._ui.texts.said(self._sender.place.guide.title)
        self._ui.open(Menu(self._ui, title, partial(self._items, open_log)))

    def _items(self, open_log: Callable[[], None]) -> list[Control]:
        ui, place = self._ui, self._sender.place
        texts = ui.texts
        bell = texts("common.yes" if self._profile.rings else "common.no")
        items = [
            *self.seating.answers(),
            Control(KEYS["help"], texts("common.help"), ui.open_help),
            Control("l", texts("tui.log"), open_log),
            self._history(),
            Control("b", texts("tui.bell"), self._profile.switch_bell, bell, repeats=True),
            Control(KEYS["language"], texts("common.language"), ui.switch_language, repeats=True),
        ]
        if place.teaching:
            return [*lesson_menu(ui, self._sender), *items]
        items += [
            *self.tournament.menu_items(place),
            *self._extras(),
            self._people(),
            self.seat_changes.invite(),
        ]
        if own := place.actions("own"):
            title = texts("own.title")
            menu = partial(self._menus.open_menu, title, self._menus.controls(own), own)
            items.append(Control("m", title, menu))
        if place.actions("seat", "people") and not place.table.tournament:
            items.append(Control("j", texts("tui.seats"), self.seating.open_all))
        shown = {each.label for each in self._buttons()}
        items += [e._replace(key="") for e in self._beside_the_game() if e.label not in shown]
        for action in place.actions("main"):
            items.append(self._menus.control(action))
            if action.name == "leave" and not self._session.is_online:
                go_home = partial(self._exits.leave_table, Problem("tui.left_offline"))
                items[-1] = items[-1]._replace(run=go_home)
        return [*items, Control("x", texts("tui.quit.holding"), self._exits.quit, sends=True)]

    def _extras(self) -> list[Control]:
        """The items that only this kind of table has."""
        place = self._sender.place
        items = [self._switch("e", "beginner", "beginner.title")]
        if any(each and each.bot for each in place.table.seats):
            items.append(self._switch("c", "quips", "quip.title"))
        if self._session.last_hand:
            items.append(self.last_hand()._replace(key="r"))
        if place.phase != "finished" and (match := self._session.last_match):
            items.append(self._review("v", "tui.review.last", match))
        return items

    def _switch(self, key: str, switch: Switch, title: str) -> Control:
        texts, preferences = self._ui.texts, self._profile.preferences
        state = texts("common.yes" if preferences.is_on(switch) else "common.no")
        return Control(key, texts(title), partial(preferences.flip, switch), state, repeats=True)

    def _history(self) -> Control:
        ui = self._ui
        label = ui.texts("history.title")
        return Control("h", label, lambda: ui.open(HistoryScreen(ui, self._session, self._pages)))

    def _people(self) -> Control:
        table = self._sender.place.table
        players = [each.name for each in table.seats if each and not each.bot]
        return self._pages.control([*players, *table.queue, *table.watchers])

    def _settings(self, action: ListedAction) -> None:
        ui, place = self._ui, self._sender.place
        form = TableForm(TableSettings.of(place.table), None if place.table.locked else "")
        kind: TableKind = "sheet" if place.table.real_cards else "hosted"

        async def save() -> None:
            if await self._sender.send_now(orders.listed(action, **form.fields())):
                self._profile.preferences.remember_settings(kind, form.settings)
                self._session.keep_pin(form.pin, kind)
                ui.redraw()

        menu = form_menu(ui, form, "setting.title", "tui.form.save", lambda: ui.spawn(save()))
        self._menus.open(menu, [action])
