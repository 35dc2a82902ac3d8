"""A table's menu, and its controls other than playing and talking."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Switch, TableKind
from truco_client.network.problems import Problem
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
from truco_client.words.summary import start_label, table_title
from truco_protocol.commands import Configure, Shuffle, Start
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
        self._hosting = hosting
        self.seating = self._new_seating()
        self.seat_changes = SeatChanges(ui, sender, session)
        self.tournament = TournamentLink(ui, session, exits.change_screen, exits.show_tournament)

    def _new_seating(self) -> Seating:
        return Seating(self._ui, self._sender, self._session, self._hosting)

    def current_controls(self) -> list[Control]:
        texts, place, seating = self._ui.texts, self._sender.place, self.seating
        controls = seating.claim_answers() + self.tournament.buttons(place)
        if place.view.seat is None:
            controls += self.seat_changes.watcher_controls()
        if place.phase == "playing":
            if place.is_owner and (seats := place.unattended_seats):
                key = "tui.seats.fill" if seats[0] in place.free_seats else "tui.seats.attend"
                label = texts(key, name=seating.name(seats[0], 12))
                controls.append(Control("j", label, partial(seating.open_for, seats)))
            return controls
        if place.is_owner:
            controls += self._between_matches()
        if place.phase == "lobby":
            controls.append(self._people())
        if place.phase == "finished":
            if place.is_owner or place.may_sit:
                controls.append(Control("j", texts("tui.seats"), seating.open_all))
            controls += [self.last_hand(), self._history()]
            if place.played_the_match and (match := place.table.match):
                controls += self._reveal(match)
                controls.append(self._review(KEYS["review"], "review.title", match))
        return controls

    def _reveal(self, match: int) -> list[Control]:
        ui, place = self._ui, self._sender.place
        if place.name_at_table in place.table.undecided:
            agree = partial(offer_to_reveal, ui, self._session, match)
            return [Control(KEYS["reveal"], ui.texts("reveal.agree"), agree)]
        if place.table.undecided:
            return []
        replay = partial(ReplayScreen, ui, self._session, match)
        return [Control(KEYS["reveal"], ui.texts("reveal.see"), lambda: ui.open(replay()))]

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

    def _between_matches(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        if not place.can_start:
            first = Control("b", texts("lobby.fill_bots"), self.seating.fill_with_bots)
        else:
            first = control(
                KEYS["start"], start_label(texts, place.table), orders.bound(place, Start)
            )
        controls = [first, Control("o", texts("lobby.settings"), self._settings)]
        if place.has_gallo:
            controls.append(control("d", texts("tui.gallo.shuffle"), orders.bound(place, Shuffle)))
        elif place.table.players > 2:
            controls.append(control("d", texts("lobby.shuffle"), orders.bound(place, Shuffle)))
            even = orders.bound(place, Shuffle, even=True)
            controls.append(control("e", texts("lobby.even"), even))
        return controls

    def open(self, open_log: Callable[[], None]) -> None:
        title = table_title(self._ui.texts, self._sender.place.table)
        self._ui.open(Menu(self._ui, title, partial(self._items, open_log)))

    def _items(self, open_log: Callable[[], None]) -> list[Control]:
        ui, place, control = self._ui, self._sender.place, self._sender.control
        texts = ui.texts
        bell = texts("common.yes" if self._profile.rings else "common.no")
        items = [
            *self.seating.claim_answers(),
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
        if place.view.seat is not None:
            items.append(self.seat_changes.own_seat())
        if place.is_owner:
            items.append(Control("j", texts("tui.seats"), self.seating.open_all))
        if place.is_playing:
            items.append(control("a", texts("table.concede"), orders.concede(place)))
        leave = control("d", texts("table.leave"), orders.leave(place))
        if not self._session.is_online:
            leave = leave._replace(
                run=partial(self._exits.leave_table, Problem("tui.left_offline"))
            )
        return [
            *items,
            leave,
            Control("x", texts("tui.quit.holding"), self._exits.quit, sends=True),
        ]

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

    def _settings(self) -> None:
        ui, place = self._ui, self._sender.place
        form = TableForm(TableSettings.of(place.table), None if place.table.locked else "")
        kind: TableKind = "sheet" if place.table.real_cards else "hosted"

        async def save() -> None:
            order = orders.bound(self._sender.place, Configure, **form.fields())
            if await self._sender.send_now(order):
                self._profile.preferences.remember_settings(kind, form.settings)
                self._session.keep_pin(form.pin, kind)
                ui.redraw()

        menu = form_menu(ui, form, "setting.title", "tui.form.save", lambda: ui.spawn(save()))
        self._sender.open_while(menu, lambda now: now.is_owner and now.phase != "playing")
