"""Your own place: asking for a seat, waiting in line, standing up, and changing devices."""

from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.courier import Courier
from truco_client.screens.dialogs import Menu, ask
from truco_client.screens.invitation import InvitationScreen
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.visit import Visit
from truco_protocol.actions import team_of
from truco_protocol.commands import Claim, Queue, SeatCode, TakeControls
from truco_protocol.names import CODE_DIGITS


async def ask_code(shell: Shell, hint: str = "") -> str | None:
    def digits(typed: str) -> str:
        return "".join(filter(str.isdigit, typed))

    def fault(typed: str) -> str:
        return "" if len(digits(typed)) == CODE_DIGITS else shell.texts("error.wrong_code")

    typed = await ask(shell, shell.texts("claim.code"), fault, hint=hint)
    return typed and digits(typed)


class OwnPlace:
    def __init__(self, shell: Shell, courier: Courier, visit: Visit) -> None:
        self._shell = shell
        self._courier = courier
        self._visit = visit

    def invite(self) -> Control:
        return Control(KEYS["invite"], self._shell.texts("invite.title"), self._show_the_way)

    async def open_to_friends(self) -> None:
        try:
            await self._visit.invite()
        except Problem as problem:
            self._courier.refuse(problem)
        self._shell.redraw()

    def as_a_watcher(self) -> list[Control]:
        texts, place, control = self._shell.texts, self._courier.place, self._courier.control
        if place.free_seats and not place.own_claim:
            return [control("u", texts("table.take_seat"), orders.sit(place))]
        controls = [Control("u", texts("claim.ask"), self._choose_a_seat)]
        if not place.own_claim:
            label = texts("line.leave" if place.is_in_line else "line.join")
            controls.append(control("k", label, Order(Queue, {"waiting": not place.is_in_line})))
        return controls

    def own_seat(self) -> Control:
        title = self._shell.texts("own.title")

        def open_menu() -> None:
            menu = Menu(self._shell, title, self._as_a_player)
            self._courier.open(menu, lambda now: now.view.seat is not None)

        return Control("m", title, open_menu)

    def _as_a_player(self) -> list[Control]:
        texts, place, control = self._shell.texts, self._courier.place, self._courier.control
        items = [
            Control("a", texts("move.title"), lambda: self._shell.spawn(self._move()), sends=True)
        ]
        if place.has_company:
            items.append(control("p", texts("table.stand_up"), orders.stand_up(place)))
        if not place.is_owner:
            items.append(control("t", texts("owner.take"), orders.bound(place, TakeControls)))
        return items

    def _show_the_way(self, code: str = "") -> None:
        self._shell.open(InvitationScreen(self._shell, self._visit, self.open_to_friends, code))

    async def _move(self) -> None:
        try:
            self._show_the_way((await self._visit.send(SeatCode)).code or "")
        except Problem as problem:
            self._courier.refuse(problem)

    def _choose_a_seat(self) -> None:
        shell, table = self._shell, self._courier.place.table
        items = [
            self._courier.control(
                str(seat + 1),
                shell.texts("claim.seat_of", name=taken.name),
                Order(Claim, {"table": table.table, "seat": seat}),
                shell.texts(f"team.{team_of(seat)}"),
            )
            for seat, taken in enumerate(table.seats)
            if taken and (taken.bot or not taken.connected)
        ]
        by_code = partial(self._claim_by_code, table.table)
        items.append(Control("c", shell.texts("claim.have_code"), lambda: shell.spawn(by_code())))
        menu = Menu(shell, shell.texts("claim.ask"), items)
        self._courier.open(menu, lambda now: now.table.seats == table.seats)

    async def _claim_by_code(self, table: str) -> None:
        if code := await ask_code(self._shell):
            await self._courier.deliver(Order(Claim, {"table": table, "code": code}))
