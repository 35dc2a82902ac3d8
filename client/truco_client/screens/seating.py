"""The seat menus: sitting down, answering claims, and the owner's controls over other people."""

from collections.abc import Callable, Sequence
from functools import partial

from truco_client.draw.canvas import shorten
from truco_client.draw.names import seat_name
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Menu, ask
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.pin_and_code import pin_validator
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession
from truco_client.session.table_form import next_level
from truco_protocol.actions import DEFAULT_LEVEL, LEVELS, Level
from truco_protocol.claims import SeatClaim
from truco_protocol.commands import AddBot, Configure, LetIn, StandIn


class Seating:
    def __init__(
        self, ui: Ui, sender: OrderSender, session: ServerSession, hosting: Hosting
    ) -> None:
        self._hosting = hosting
        self._is_host = session.connection.server.address in hosting.last_address()
        self._session = session
        self._ui = ui
        self._sender = sender
        self._level: Level = DEFAULT_LEVEL

    def seat_control(self, seat: int, note: str = "") -> Control:
        sits = not self._sender.place.is_owner
        return Control(str(seat + 1), self.name(seat), partial(self._pick, seat), note, sends=sits)

    def name(self, seat: int, width: int = 48) -> str:
        return seat_name(self._ui.texts, self._sender.place.table, seat, width)

    def fill_with_bots(self) -> None:
        self._add_bots(lambda: self._sender.place.spare_seats)

    def open_all(self) -> None:
        self._list(range(self._sender.place.table.players), self._pin_and_people_controls())

    def claim_answers(self) -> list[Control]:
        """The controls that answer the first claim to a seat."""
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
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
        """This overrides whoever is asked about the claim, so it always asks to confirm."""
        ui, table = self._ui, self._sender.place.table.table

        async def allow() -> None:
            try:
                await self._hosting.allow(claim.name, table)
            except Problem as problem:
                self._sender.show_problem(problem)

        question = ui.texts(
            "confirm.allow_own" if claim.own else "confirm.allow",
            name=claim.name,
            other=self.name(claim.seat),
        )
        confirmation = Confirmation(ui, question, lambda: ui.spawn(allow()))
        self._sender.open_while(
            confirmation,
            lambda now: any(
                (each.name, each.seat) == (claim.name, claim.seat) for each in now.table.claims
            ),
        )

    async def _set_pin(self) -> None:
        texts = self._ui.texts
        hint = texts("setting.pin_hint")
        pin = await ask(
            self._ui, texts("setting.pin"), pin_validator(texts), self._session.pin, hint
        )
        order = orders.bound(self._sender.place, Configure, pin=pin)
        if pin is not None and await self._sender.send_now(order):
            self._session.keep_pin(pin)

    def _pin_and_people_controls(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        if not place.is_owner:
            return []
        watchers = dict.fromkeys((*place.table.queue, *place.table.watchers, *place.table.screens))
        watchers.pop(place.own_name, None)
        return [
            Control("n", texts("setting.pin"), lambda: self._ui.spawn(self._set_pin())),
            *(
                control("", texts("owner.put_out", name=n), orders.put_out(place, n))
                for n in watchers
            ),
            *(
                control("", texts("owner.let_in", name=n), Order(LetIn, {"name": n}))
                for n in place.table.barred
            ),
        ]

    def open_for(self, seats: Sequence[int]) -> None:
        if len(seats) == 1:
            self._pick(seats[0])
        else:
            self._list(seats)

    def _pick(self, seat: int) -> None:
        sender, place = self._sender, self._sender.place
        if seat == place.view.seat:
            sender.show_problem(Problem("error.own_seat"))
        elif place.is_owner:
            heading = f"{seat + 1}. {self.name(seat)}"
            self._open(Menu(self._ui, heading, partial(self._choices, place, seat)), [seat])
        else:
            sender.submit(orders.sit(place, seat))

    def _choices(self, place: Place, seat: int) -> list[Control]:
        texts, control = self._ui.texts, self._sender.control
        taken, in_play = place.table.seats[seat], place.phase == "playing"
        if taken is None:
            sit = [] if in_play else [control("s", texts("lobby.sit"), orders.sit(place, seat))]
            add = partial(self._add_bots, lambda: [seat])
            bot = [Control("b", texts("lobby.add_bot"), add)]
            return sit + bot if in_play or place.spare_seats else sit
        name = self.name(seat, 12)
        choices = []
        if in_play and not taken.connected and not taken.stand_in:
            stand_in = orders.bound(place, StandIn, seat=seat, level=self._level)
            level = texts(f"level.{self._level}")
            choices += [
                control("b", texts("table.stand_in", name=name), stand_in),
                Control("l", texts("level.title"), self._step_level, level, repeats=True),
            ]
        return choices + self._choices_about(place, seat)

    def _choices_about(self, place: Place, seat: int) -> list[Control]:
        """What the owner can do about whoever sits there."""
        texts, control = self._ui.texts, self._sender.control
        taken, name = place.table.seats[seat], self.name(seat, 12)
        label = texts("table.hand_over" if place.phase == "playing" else "lobby.remove", name=name)
        choices = [control("x", label, orders.remove(place, seat))]
        if taken and not taken.bot:
            choices += [
                control("c", texts("owner.hand"), orders.hand_controls(place, seat)),
                control("e", texts("owner.put_out", name=name), orders.put_out(place, taken.name)),
            ]
        return choices

    def _step_level(self) -> None:
        self._level = next_level(self._level)

    def _list(self, seats: Sequence[int], others: Sequence[Control] = ()) -> None:
        texts, away = self._ui.texts, self._sender.place.away_seats
        items = [self.seat_control(s, texts("seat.away") if s in away else "") for s in seats]
        self._open(
            Menu(self._ui, texts("tui.seats"), lambda: [*items, *others, *self.claim_answers()]),
            seats,
        )

    def _add_bots(self, seats: Callable[[], list[int]]) -> None:
        def add(level: Level) -> None:
            self._level = level
            for seat in seats():
                self._sender.submit(
                    orders.bound(self._sender.place, AddBot, seat=seat, level=level)
                )

        texts = self._ui.texts
        items = [
            Control(str(number), texts(f"level.{level}"), partial(add, level), sends=True)
            for number, level in enumerate(LEVELS, 1)
        ]
        self._open(Menu(self._ui, texts("level.title"), items, LEVELS.index(self._level)), [])

    def _open(self, menu: Menu, seats: Sequence[int]) -> None:
        """Opens a menu that closes if those seats, the phase or the owner change."""

        def situation(place: Place) -> object:
            sitters = [taken for seat, taken in enumerate(place.table.seats) if seat in seats]
            return place.phase, place.is_owner, sitters

        seen = situation(self._sender.place)
        self._sender.open_while(menu, lambda now: situation(now) == seen)
