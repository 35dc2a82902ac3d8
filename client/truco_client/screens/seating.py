"""Who sits where: taking a seat, and the owner's say over the others."""

from collections.abc import Callable, Sequence
from functools import partial

from truco_client.draw.canvas import shorten
from truco_client.draw.names import seat_name
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem
from truco_client.screens.courier import Courier
from truco_client.screens.dialogs import Confirmation, Menu, ask
from truco_client.screens.page import Shell
from truco_client.screens.table_form import pin_fault
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.form import next_level
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_client.session.visit import Visit
from truco_protocol.actions import DEFAULT_LEVEL, LEVELS, Level
from truco_protocol.commands import AddBot, Configure, LetIn, StandIn
from truco_protocol.tables import SeatClaim


class Seating:
    def __init__(self, shell: Shell, courier: Courier, visit: Visit, hosting: Hosting) -> None:
        self._hosting = hosting
        self._is_host = visit.connection.server.address in hosting.last_address()
        self._visit = visit
        self._shell = shell
        self._courier = courier
        self._level: Level = DEFAULT_LEVEL

    def seat_control(self, seat: int, note: str = "") -> Control:
        sits = not self._courier.place.is_owner
        return Control(str(seat + 1), self.name(seat), partial(self._pick, seat), note, sends=sits)

    def name(self, seat: int, width: int = 48) -> str:
        return seat_name(self._shell.texts, self._courier.place.table, seat, width)

    def fill(self) -> None:
        self._add_bots(lambda: self._courier.place.free_seats)

    def list_all(self) -> None:
        self._list(range(self._courier.place.table.players), self._other_business())

    def answers(self) -> list[Control]:
        """To the first of those who ask for a seat."""
        texts, place, control = self._shell.texts, self._courier.place, self._courier.control
        claim = place.claim_to_answer or next(iter(place.table.claims), None)
        if claim is None:
            return []
        other = self.name(claim.seat, 10)
        names = {"name": other if claim.own else shorten(claim.name, 10), "other": other}
        kind = "claim.give" if claim.seat == place.view.seat else "claim.allow"
        label = texts(f"{kind}_own" if claim.own else kind, **names)
        if claim != place.claim_to_answer:
            allow = partial(self._allow_as_host, claim)
            return [Control("o", label, allow)] if self._is_host else []
        return [
            control(KEYS["allow"], label, orders.answer_claim(place, claim, True)),
            control("u", texts("claim.refuse"), orders.answer_claim(place, claim, False)),
        ]

    def _allow_as_host(self, claim: SeatClaim) -> None:
        """It goes over the head of whoever is asked, so it always asks."""
        shell, table = self._shell, self._courier.place.table.table

        async def allow() -> None:
            try:
                await self._hosting.allow(claim.name, table)
            except Problem as problem:
                self._courier.refuse(problem)

        question = shell.texts(
            "confirm.allow_own" if claim.own else "confirm.allow",
            name=claim.name,
            other=self.name(claim.seat),
        )
        confirmation = Confirmation(shell, question, lambda: shell.spawn(allow()))
        self._courier.open(
            confirmation,
            lambda now: any(
                (each.name, each.seat) == (claim.name, claim.seat) for each in now.table.claims
            ),
        )

    async def _set_pin(self) -> None:
        texts = self._shell.texts
        hint = texts("setting.pin_hint")
        pin = await ask(self._shell, texts("setting.pin"), pin_fault(texts), self._visit.pin, hint)
        order = orders.bound(self._courier.place, Configure, pin=pin)
        if pin is not None and await self._courier.deliver(order):
            self._visit.pin = pin

    def _other_business(self) -> list[Control]:
        texts, place, control = self._shell.texts, self._courier.place, self._courier.control
        if not place.is_owner:
            return []
        watchers = dict.fromkeys((*place.table.queue, *place.table.watchers, *place.table.screens))
        return [
            Control("n", texts("setting.pin"), lambda: self._shell.spawn(self._set_pin())),
            *(
                control("", texts("owner.put_out", name=n), orders.put_out(place, n))
                for n in watchers
            ),
            *(
                control("", texts("owner.let_in", name=n), Order(LetIn, {"name": n}))
                for n in place.table.barred
            ),
        ]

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
        name = self.name(seat, 12)
        choices = []
        if in_play and not taken.connected and not taken.stand_in:
            stand_in = orders.bound(place, StandIn, seat=seat, level=self._level)
            level = texts(f"level.{self._level}")
            choices += [
                control("b", texts("table.stand_in", name=name), stand_in),
                Control("l", texts("level.title"), self._step_level, level, repeats=True),
            ]
        label = texts("table.hand_over", name=name) if in_play else texts("lobby.remove")
        choices.append(control("x", label, orders.remove(place, seat)))
        if not taken.bot:
            choices += [
                control("c", texts("owner.hand"), orders.hand_controls(place, seat)),
                control("e", texts("owner.put_out", name=name), orders.put_out(place, taken.name)),
            ]
        return choices

    def _step_level(self) -> None:
        self._level = next_level(self._level)

    def _list(self, seats: Sequence[int], others: Sequence[Control] = ()) -> None:
        texts, sitters = self._shell.texts, self._courier.place.table.seats
        away = [seat for seat, taken in enumerate(sitters) if taken and not taken.connected]
        items = [self.seat_control(s, texts("seat.away") if s in away else "") for s in seats]
        self._open(Menu(self._shell, texts("tui.seats"), [*items, *others]), seats)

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
