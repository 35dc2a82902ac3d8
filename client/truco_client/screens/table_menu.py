"""What can be done at a table besides playing and talking: the keys of the moment, and the menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Switch
from truco_client.network.problems import Problem
from truco_client.screens.coach import lesson_controls
from truco_client.screens.courier import Courier
from truco_client.screens.dialogs import Menu
from truco_client.screens.history import HistoryScreen
from truco_client.screens.own_place import OwnPlace
from truco_client.screens.page import Shell
from truco_client.screens.replay import LAST_STEP, ReplayScreen, offer_to_reveal
from truco_client.screens.review import ReviewScreen
from truco_client.screens.seating import Seating
from truco_client.screens.table_form import form_menu
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.form import TableForm
from truco_client.session.gate import Control
from truco_client.session.profile import Profile
from truco_client.session.visit import Visit
from truco_client.words.summary import start_label
from truco_protocol.commands import Configure, Shuffle, Start
from truco_protocol.settings import TableSettings


class Exits(NamedTuple):
    walk_out: Callable[[Problem], None]  # To the home screen, and why.
    quit: Callable[[], None]


class TableMenu:
    def __init__(
        self,
        shell: Shell,
        courier: Courier,
        visit: Visit,
        profile: Profile,
        exits: Exits,
        hosting: Hosting,
    ) -> None:
        self._shell = shell
        self._courier = courier
        self._visit = visit
        self._profile = profile
        self._exits = exits
        self.seating = Seating(shell, courier, visit, hosting)
        self.own_place = OwnPlace(shell, courier, visit)

    def of_the_moment(self) -> list[Control]:
        texts, place, seating = self._shell.texts, self._courier.place, self.seating
        controls = seating.answers()
        if place.view.seat is None:
            controls += self.own_place.as_a_watcher()
        if place.phase == "playing":
            if place.is_owner and (seats := place.unattended_seats):
                key = "tui.seats.fill" if seats[0] in place.free_seats else "tui.seats.attend"
                label = texts(key, name=seating.name(seats[0], 12))
                controls.append(Control("j", label, partial(seating.attend, seats)))
            return controls
        if place.is_owner:
            controls += self._between_matches()
        if place.phase == "finished":
            if place.is_owner or place.free_seats:
                controls.append(Control("j", texts("tui.seats"), seating.list_all))
            controls += [self.last_hand(), self._history()]
            if place.view.seat is not None and (match := place.table.match):
                agree = partial(offer_to_reveal, self._shell, self._visit, match)
                controls.append(Control(KEYS["reveal"], texts("reveal.agree"), agree))
                review = partial(ReviewScreen, self._shell, self._visit, match)
                controls.append(
                    Control(
                        KEYS["review"], texts("review.title"), lambda: self._shell.open(review())
                    )
                )
        return controls

    def last_hand(self) -> Control:
        shell, visit = self._shell, self._visit

        def show() -> None:
            if visit.last_hand:
                shell.open(ReplayScreen(shell, visit, *visit.last_hand, step=LAST_STEP))
            else:
                shell.flash(shell.texts("replay.no_last_hand"))

        return Control(KEYS["last_hand"], shell.texts("replay.last_hand"), show)

    def _between_matches(self) -> list[Control]:
        texts, place, control = self._shell.texts, self._courier.place, self._courier.control
        if not place.can_start:
            first = Control("b", texts("lobby.fill_bots"), self.seating.fill)
        else:
            first = control(
                KEYS["start"], start_label(texts, place.table), orders.bound(place, Start)
            )
        controls = [first, Control("o", texts("lobby.settings"), self._settings)]
        if place.table.players > 2:
            controls.append(control("d", texts("lobby.shuffle"), orders.bound(place, Shuffle)))
        return controls

    def open(self, open_log: Callable[[], None]) -> None:
        title = self._shell.texts("lobby.title", table=self._courier.place.table.table)
        self._shell.open(Menu(self._shell, title, partial(self._items, open_log)))

    def _items(self, open_log: Callable[[], None]) -> list[Control]:
        shell, place, control = self._shell, self._courier.place, self._courier.control
        texts = shell.texts
        bell = texts("common.yes" if self._profile.rings else "common.no")
        items = [
            *self.seating.answers(),
            Control(KEYS["help"], texts("common.help"), shell.open_help),
            Control("l", texts("tui.log"), open_log),
            self._history(),
            Control("b", texts("tui.bell"), self._profile.switch_bell, bell, repeats=True),
            Control(
                KEYS["language"], texts("common.language"), shell.switch_language, repeats=True
            ),
        ]
        items.append(self._switch("e", "beginner", "beginner.title"))
        if place.teaching:
            out = control("d", texts("lesson.leave"), orders.leave(place))
            return [*lesson_controls(shell, self._courier), out, *items]
        if any(each and each.bot for each in place.table.seats):
            items.append(self._switch("c", "quips", "quip.title"))
        if self._visit.last_hand:
            items.append(self.last_hand()._replace(key="r"))
        items.append(self.own_place.invite())
        if place.view.seat is not None:
            items.append(self.own_place.own_seat())
        if place.is_owner:
            items.append(Control("j", texts("tui.seats"), self.seating.list_all))
        if place.is_playing:
            items.append(control("a", texts("table.concede"), orders.concede(place)))
        leave = control("d", texts("table.leave"), orders.leave(place))
        if not self._visit.is_online:
            leave = leave._replace(run=partial(self._exits.walk_out, Problem("tui.left_offline")))
        return [
            *items,
            leave,
            Control("x", texts("tui.quit.holding"), self._exits.quit, sends=True),
        ]

    def _switch(self, key: str, switch: Switch, title: str) -> Control:
        texts, preferences = self._shell.texts, self._profile.preferences
        state = texts("common.yes" if preferences.is_on(switch) else "common.no")
        return Control(key, texts(title), partial(preferences.flip, switch), state, repeats=True)

    def _history(self) -> Control:
        shell = self._shell
        label = shell.texts("history.title")
        return Control("h", label, lambda: shell.open(HistoryScreen(shell, self._visit)))

    def _settings(self) -> None:
        shell, place = self._shell, self._courier.place
        form = TableForm(TableSettings.of(place.table), None if place.table.locked else "")

        async def save() -> None:
            order = orders.bound(self._courier.place, Configure, **form.fields())
            if await self._courier.deliver(order):
                self._profile.preferences.remember_settings("hosted", form.settings)
                self._visit.pin = self._visit.pin if form.pin is None else form.pin
                shell.redraw()

        menu = form_menu(shell, form, "setting.title", "tui.form.save", lambda: shell.spawn(save()))
        self._courier.open(menu, lambda now: now.is_owner and now.phase != "playing")
