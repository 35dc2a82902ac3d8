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
from truco_client.screens.dialogs import Menu, submenu
from truco_client.screens.history import HistoryScreen
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.person import PersonPages
from truco_client.screens.preferences import preference_controls, quit_control
from truco_client.screens.replay import LAST_STEP, ReplayScreen, offer_to_reveal
from truco_client.screens.review import ReviewScreen, match_controls
from truco_client.screens.seat_changes import SeatChanges
from truco_client.screens.seating import Seating
from truco_client.screens.start_score import ask_for_a_score
from truco_client.screens.table_form import form_menu
from truco_client.screens.tournament.from_a_table import TournamentLink
from truco_client.session import orders
from truco_client.session.conventions import KEYS, WAYS_OUT
from truco_client.session.gate import Control
from truco_client.session.profile import Profile
from truco_client.session.server_session import ServerSession
from truco_client.session.table_form import TableForm
from truco_protocol.guides import ListedAction
from truco_protocol.settings import TableSettings

_FIRST = "start", "withdraw"


class Exits(NamedTuple):
    leave_table: Callable[[Problem], None]  # Goes to the home screen, which says why.
    quit: Callable[[], None]
    change_screen: Callable[[], None]  # For another table, or one that is now of the other kind.
    show_tournament: Callable[[], None]
    open_tournament: Callable[[str], None]  # One that you don't follow yet.
    go_on_elsewhere: Callable[[], None] | None  # Once the host has gone. Not for an ssh guest.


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
        self._menus.forms["score"] = partial(ask_for_a_score, sender, self._menus)
        self._menus.forms["reveal"] = lambda each: offer_to_reveal(
            ui, session, each.command["match"]
        )
        self.seating = Seating(sender, self._menus, hosting)
        self.seat_changes = SeatChanges(sender, self._menus)
        self.tournament = TournamentLink(ui, session, exits.change_screen, exits.show_tournament)

    def current_controls(self) -> list[Control]:
        place, controls = self._sender.place, self._buttons()
        if place.phase == "playing":
            return controls + self.seating.attend()
        if place.phase == "lobby":
            arranging = self._menus.controls(place.actions("settings", "shuffle", "even"))
            return [*controls, *arranging, self._players()]
        if place.actions("seat") and not place.table.tournament:
            controls.append(self._players())
        return [*controls, self.look_back()]

    def _buttons(self) -> list[Control]:
        """An action whose key is taken goes without one."""
        place = self._sender.place
        is_asked_to_reveal = place.guide.reveal and not place.guide.request
        controls = self._menus.controls(place.actions("reveal")) if is_asked_to_reveal else []
        controls += self.seating.answers() or self._about_keeping_results()
        controls += self.tournament.buttons(place)
        if not (place.actions("start") or place.phase == "playing" or place.table.tournament):
            controls += self.seating.fill_with_bots()
        taken = {each.key for each in controls}
        actions = sorted(place.actions("table"), key=lambda each: each.name not in _FIRST)
        beside = self._menus.controls(each for each in actions if each.name != "reveal")
        return controls + [e._replace(key="") if e.key in taken else e for e in beside]

    def _about_keeping_results(self) -> list[Control]:
        keeper, texts = self._session.keeper, self._ui.texts
        if not (keeper and keeper.asks(self._sender.place)):
            return []
        return [
            Control(
                KEYS["yes"], texts("tui.results.keep"), partial(keeper.answer, True), sends=True
            ),
            Control(KEYS["no"], texts("common.no"), partial(keeper.answer, False), sends=True),
        ]

    def with_keys(self) -> list[Control]:
        """Those that need no button for their keys to work."""
        settings = self._menus.controls(self._sender.place.actions("settings"))
        return [self._players(), *settings, self.seat_changes.invite()]

    def look_back(self) -> Control:
        """During a match, its last hand. After it, a menu of all that there is to see."""
        ui, session, place = self._ui, self._session, self._sender.place
        if place.phase != "finished" or place.teaching or place.table.match is None:
            return self._last_hand()._replace(key=KEYS["look_back"])
        items = [self._last_hand(), *match_controls(ui, session, place.table.match)]
        reveal = place.actions("reveal")
        title = ui.texts("replay.look_back")
        menu = partial(self._menus.open_menu, title, items + self._menus.controls(reveal), reveal)
        return Control(KEYS["look_back"], title, menu)

    def _last_hand(self) -> Control:
        ui, session = self._ui, self._session

        def show() -> None:
            if session.last_hand:
                ui.open(ReplayScreen(ui, session, *session.last_hand, step=LAST_STEP))
            else:
                ui.flash(ui.texts("replay.no_last_hand"))

        return Control("", ui.texts("replay.last_hand"), show)

    def open(self, find: Control) -> None:
        menu = Menu(self._ui, self._ui.texts.said(self._sender.place.guide.title), self._items)
        menu.extra = [find]
        self._ui.open(menu)

    def to_find(self) -> list[Control]:
        """Every action that the server lists, and all that the menus hold."""
        listed = self._menus.to_find(self._sender.place.guide.actions)
        return [*self._items(), *self._ways_out(), *listed, *self._preferences(), *self._past()]

    def _items(self) -> list[Control]:
        ui, place = self._ui, self._sender.place
        preferences = submenu(ui, "menu.preferences", self._preferences)
        if place.teaching:
            return [*lesson_menu(ui, self._sender), preferences]
        items = [*self.seating.answers(), *self.tournament.menu_items(place)]
        if (opened := self._session.opened) and not self._session.following:
            label = ui.texts("tournament.of", name=opened.organiser)
            items.append(
                Control("", label, partial(self._exits.open_tournament, opened.tournament))
            )
        items += [each for each in self._buttons() if not each.key]
        items += self.with_keys()
        if own := place.actions("own"):
            title = ui.texts("own.title")
            menu = partial(self._menus.open_menu, title, self._menus.controls(own), own)
            items.append(Control("", title, menu))
        others = (each for each in place.actions("main") if each.name not in WAYS_OUT)
        past = self._past()
        items += [*self._menus.controls(others), *self._extras()]
        items.append(past[0] if len(past) == 1 else submenu(ui, "tui.past", self._past))
        return [*items, preferences, submenu(ui, "menu.exits", self._ways_out)]

    def _extras(self) -> list[Control]:
        """The items that only this kind of table has."""
        return []

    def _past(self) -> list[Control]:
        ui, session = self._ui, self._session
        history = partial(HistoryScreen, ui, session, self._pages)
        items = [Control("", ui.texts("history.title"), lambda: ui.open(history()))]
        if session.last_hand:
            items.append(self._last_hand())
        if (match := session.last_match) and not self._sender.place.table.real_cards:
            review = partial(ReviewScreen, ui, session, match)
            items.append(Control("", ui.texts("tui.review.last"), lambda: ui.open(review())))
        return items

    def _preferences(self) -> list[Control]:
        table = self._sender.place.table
        switches: dict[Switch, str] = {} if table.real_cards else {"beginner": "beginner.title"}
        if any(each and each.bot for each in table.seats):
            switches["quips"] = "quip.title"
        controls = preference_controls(self._ui, self._profile, switches)
        if (keeper := self._session.keeper) and keeper.is_own is False:
            state = self._ui.texts("common.yes" if keeper.keeps else "common.no")
            flip = partial(keeper.answer, not keeper.keeps)
            controls.append(
                Control("", self._ui.texts("tui.results.switch"), flip, state, repeats=True)
            )
        return controls

    def _ways_out(self) -> list[Control]:
        """Each says what becomes of the match."""
        texts, place, items = self._ui.texts, self._sender.place, []
        for action in place.actions(*WAYS_OUT):
            note = texts(f"menu.exit.{action.name}") if place.is_playing else ""
            items.append(self._menus.control(action)._replace(note=note))
            if action.name == "leave" and not self._session.is_online:
                go_home = partial(self._exits.leave_table, Problem("tui.left_offline"))
                items[-1] = items[-1]._replace(run=go_home)
        return [*items, quit_control(self._ui, self._exits.quit)]

    def _players(self) -> Control:
        """The seats, for whoever can do something about them, and everyone's page."""
        place, label = self._sender.place, self._ui.texts("tui.seats")
        players = [each.name for each in place.table.seats if each and not each.bot]
        pages = self._pages.control([*players, *place.table.queue, *place.table.watchers])
        if place.table.tournament or not place.actions("seat", "people"):
            return pages
        more = Control("", self._ui.texts("tui.person.pages"), pages.run)
        return Control(KEYS["players"], label, partial(self.seating.open_all, more))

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
