"""The seats and the line at a real deck, where the owner names the people who have no device."""

from collections.abc import Callable
from functools import partial

from truco_client.screens.dialogs import Menu
from truco_client.screens.name_picker import NamePicker
from truco_client.screens.seating import Seating
from truco_client.session import orders
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_protocol.commands import QueueGuest, Remove, SeatGuest
from truco_protocol.names import person_of


class SheetSeating(Seating):
    def names(self) -> Control:
        texts = self._ui.texts

        def open_menu() -> None:
            menu = Menu(self._ui, texts("sheet.names_count"), self._names_and_line)
            self._sender.open_while(menu, lambda now: now.is_owner)

        return Control("n", texts("sheet.names"), open_menu)

    def which_side(self) -> list[Control]:
        """Someone who joins gets any seat with no name, which may be on the wrong side."""
        ui, place = self._ui, self._sender.place
        if place.view.seat is None or place.table.tournament:
            return []
        by_team: dict[int, int] = {}
        for seat in place.view.seat, *place.free_seats:
            by_team.setdefault(place.table.teams[seat], seat)
        sides = [self._side(str(at), seat) for at, seat in enumerate(by_team.values(), 1)]
        question = ui.texts("sheet.side.ask")

        def ask() -> None:
            menu = Menu(ui, question, sides)
            self._sender.open_while(menu, lambda now: now.view.seat == place.view.seat)

        return [Control("u", question, ask)] if len(sides) > 1 else []

    def _side(self, key: str, seat: int) -> Control:
        texts, place = self._ui.texts, self._sender.place
        team = place.table.teams[seat]
        names = ", ".join(
            each.name
            for at, each in enumerate(place.table.seats)
            if each and at != place.view.seat and place.table.teams[at] == team
        )
        side = texts("sheet.side.with" if names else "sheet.side.nameless", names=names)
        score = texts("sheet.side.score", points=place.view.score[team])
        return self._sender.control(key, side, orders.sit(place, seat), score)

    def _names_and_line(self) -> list[Control]:
        """The menu stays open, since there are usually several to give."""
        texts, place = self._ui.texts, self._sender.place
        items = [
            Control(
                str(seat + 1),
                taken.name if taken else f"({texts('sheet.unnamed')})",
                partial(self._name_or_manage, seat),
                self._team_note(seat),
            )
            for seat, taken in enumerate(place.table.seats)
        ]
        add = partial(
            self._ask_name, texts("sheet.add_to_line"), self._add_to_line, place.table.queue
        )
        items.append(Control("f", texts("sheet.add_to_line"), add))
        for name in place.guests_in_line:
            out = Order(QueueGuest, {"name": name, "waiting": False})
            items.append(self._sender.control("", texts("sheet.take_off_line", name=name), out))
        return [item._replace(repeats=item.key != "") for item in items]

    def _team_note(self, seat: int) -> str:
        place = self._sender.place
        if place.has_gallo:
            return ""
        return self._ui.texts(
            "team.us" if place.table.teams[seat] == place.own_team else "team.them"
        )

    def _name_or_manage(self, seat: int) -> None:
        if self._is_nameable(seat):
            self._name(seat)
        else:
            self._pick(seat)

    def _is_nameable(self, seat: int) -> bool:
        place = self._sender.place
        taken = place.table.seats[seat]
        return taken is None or taken.no_device or seat == place.view.seat

    def _pick(self, seat: int) -> None:
        if self._sender.place.is_owner and seat == self._sender.place.view.seat:
            self._name(seat)
        else:
            super()._pick(seat)

    def _choices(self, place: Place, seat: int) -> list[Control]:
        texts, control = self._ui.texts, self._sender.control
        if not self._is_nameable(seat):
            return self._choices_about(place, seat)
        choices = [Control("n", texts("tui.sheet.name"), partial(self._name, seat))]
        if place.table.seats[seat]:
            choices.append(
                control("x", texts("lobby.remove"), orders.bound(place, Remove, seat=seat))
            )
        else:
            choices.append(control("s", texts("lobby.sit"), orders.sit(place, seat)))
        return choices

    def _name(self, seat: int) -> None:
        place = self._sender.place

        def seat_guest(name: str) -> None:
            is_own = person_of(name) == person_of(place.name_at_table)
            if is_own and place.table.seats[seat] is None:
                self._sender.submit(orders.sit(place, seat))
            elif not (is_own and seat == place.view.seat):
                self._seat_guest(seat, name)

        self._ask_name(self._ui.texts("tui.sheet.who", seat=seat + 1), seat_guest)

    def _seat_guest(self, seat: int, name: str) -> None:
        """After the end, another name is a correction or the next player. Only the owner knows."""
        texts, sender, place = self._ui.texts, self._sender, self._sender.place
        order = partial(orders.bound, place, SeatGuest, seat=seat, name=name)
        if place.phase != "finished" or (taken := place.table.seats[seat]) is None:
            return sender.submit(order())
        names = {"name": name, "other": taken.name}
        answers = [
            sender.control("1", texts("sheet.name_corrected", **names), order(corrects=True)),
            sender.control("2", texts("sheet.name_is_next", **names), order(corrects=False)),
        ]
        menu = Menu(self._ui, texts("sheet.ask_played"), answers)
        return sender.open_while(menu, lambda now: now.is_owner and now.phase == "finished")

    def _add_to_line(self, name: str) -> None:
        self._sender.submit(Order(QueueGuest, {"name": name}))

    def _ask_name(
        self, heading: str, picked: Callable[[str], None], left_out: tuple[str, ...] = ()
    ) -> None:
        seated = [each.name for each in self._sender.place.table.seats if each]
        here = set(map(person_of, (*seated, *left_out)))

        async def known() -> list[str]:
            names = *self._sender.place.guests_in_line, *await self._session.known_people()
            return [name for name in names if person_of(name) not in here]

        picker = NamePicker(self._ui, heading, known, picked)
        self._sender.open_while(picker, lambda now: now.is_owner)
