"""Who sits where: taking a seat, and the owner's say over the others."""

from collections.abc import Callable, Sequence
from functools import partial

from truco_client.draw.canvas import shorten
from truco_client.network.problems import Problem
from truco_client.screens.courier import Courier
from truco_client.screens.dialogs import Menu
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.form import next_level
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_protocol.actions import DEFAULT_LEVEL, LEVELS, Level
from truco_protocol.commands import AddBot, StandIn


class Seating:
    def __init__(self, shell: Shell, courier: Courier) -> None:
        self._shell = shell
        self._courier = courier
        self._level: Level = DEFAULT_LEVEL

    def seat_control(self, seat: int, note: str = "") -> Control:
        sits = not self._courier.place.is_owner
        return Control(str(seat + 1), self.name(seat), partial(self._pick, seat), note, sends=sits)

    def name(self, seat: int, width: int = 48) -> str:
        taken = self._courier.place.table.seats[seat]
        return shorten(taken.name if taken else f"({self._shell.texts('seat.free')})", width)

    def fill(self) -> None:
        self._add_bots(lambda: self._courier.place.free_seats)

    def list_all(self) -> None:
        self._list(range(self._courier.place.table.players))

    def attend(self, seats: Sequence[int]) -> None:
        if len(seats) == 1:
            self._pick(seats[0])
        else:
            self._list(seats)

    def _pick(self, seat: int) -> None:
        courier, place = self._courier, self._courier.place
        if seat == place.view.seat:
            courier.refuse(Problem("error.own_seat"))
        elif place.is_owner:
            heading = f"{seat + 1}. {self.name(seat)}"
            self._open(Menu(self._shell, heading, partial(self._choices, place, seat)), [seat])
        else:
            courier.give(orders.sit(place, seat))

    def _choices(self, place: Place, seat: int) -> list[Control]:
        texts, control = self._shell.texts, self._courier.control
        taken, in_play = place.table.seats[seat], place.phase == "playing"
        if taken is None:
            sit = [] if in_play else [control("s", texts("lobby.sit"), orders.sit(place, seat))]
            add = partial(self._add_bots, lambda: [seat])
            return [*sit, Control("b", texts("lobby.add_bot"), add)]
        name = shorten(taken.name, 12)
        choices = []
        if in_play and not taken.connected and not taken.stand_in:
            stand_in = orders.bound(place, StandIn, seat=seat, level=self._level)
            level = texts(f"level.{self._level}")
            choices += [
                control("b", texts("table.stand_in", name=name), stand_in),
                Control("l", texts("level.title"), self._step_level, level, repeats=True),
            ]
        label = texts("table.hand_over", name=name) if in_play else texts("lobby.remove")
        return [*choices, control("x", label, orders.remove(place, seat))]

    def _step_level(self) -> None:
        self._level = next_level(self._level)

    def _list(self, seats: Sequence[int]) -> None:
        texts, sitters = self._shell.texts, self._courier.place.table.seats
        away = [seat for seat, taken in enumerate(sitters) if taken and not taken.connected]
        items = [self.seat_control(s, texts("seat.away") if s in away else "") for s in seats]
        self._open(Menu(self._shell, texts("tui.seats"), items), seats)

    def _add_bots(self, seats: Callable[[], list[int]]) -> None:
        def add(level: Level) -> None:
            self._level = level
            for seat in seats():
                self._courier.give(
                    orders.bound(self._courier.place, AddBot, seat=seat, level=level)
                )

        texts = self._shell.texts
        items = [
            Control(str(number), texts(f"level.{level}"), partial(add, level), sends=True)
            for number, level in enumerate(LEVELS, 1)
        ]
        self._open(Menu(self._shell, texts("level.title"), items, LEVELS.index(self._level)), [])

    def _open(self, menu: Menu, seats: Sequence[int]) -> None:
        """For as long as those seats are as the player saw them."""

        def situation(place: Place) -> object:
            sitters = [taken for seat, taken in enumerate(place.table.seats) if seat in seats]
            return place.phase, place.is_owner, sitters

        seen = situation(self._courier.place)
        self._courier.open(menu, lambda now: situation(now) == seen)
