"""Changing your seat: claiming one, waiting in line, giving it away, or changing device."""

from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu
from truco_client.screens.invitation import InvitationScreen
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.pin_and_code import ask_code
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control, digit_key
from truco_client.session.orders import Order
from truco_client.session.server_session import ServerSession
from truco_client.session.table_list import is_deserted
from truco_protocol.commands import (
    AnswerOffer,
    Claim,
    OfferSeat,
    Queue,
    SeatCode,
    TakeControls,
    WithdrawClaim,
)


class SeatChanges:
    def __init__(self, ui: Ui, sender: OrderSender, session: ServerSession) -> None:
        self._ui = ui
        self._sender = sender
        self._session = session

    def invite(self) -> Control:
        return Control(KEYS["invite"], self._ui.texts("invite.title"), self._open_invitation)

    async def open_to_friends(self) -> None:
        try:
            await self._session.invite()
        except Problem as problem:
            self._sender.show_problem(problem)
        self._ui.redraw()

    def watcher_controls(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        if offer := place.offer_received:
            accept = control(
                KEYS["allow"], texts("offer.accept"), Order(AnswerOffer, {"accept": True})
            )
            decline = control("u", texts("offer.decline"), Order(AnswerOffer, {"accept": False}))
            return [decline] if offer.accepted else [accept, decline]
        ask = Control("u", texts("claim.ask"), self._choose_a_seat)
        if place.table.tournament and not place.own_claim:
            return [ask] if place.away_seats else []
        label = texts("line.leave" if place.is_in_line else "line.join")
        line = control("k", label, Order(Queue, {"waiting": not place.is_in_line}))
        if place.own_claim:
            controls = [ask, control("k", texts("claim.withdraw"), Order(WithdrawClaim, {}))]
        elif place.may_sit:
            sit = control("u", texts("table.take_seat"), orders.sit(place))
            controls = [sit, line] if place.is_in_line else [sit]
        else:
            controls = [ask, line]
        if is_deserted(place.table) and not place.table.tournament:
            take = orders.bound(place, TakeControls)
            controls.append(control(KEYS["start"], texts("owner.take"), take))
        return controls

    def own_seat(self) -> Control:
        title = self._ui.texts("own.title")

        def open_menu() -> None:
            menu = Menu(self._ui, title, self._player_controls)
            self._sender.open_while(menu, lambda now: now.view.seat is not None)

        return Control("m", title, open_menu)

    def _player_controls(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        items = [
            Control(
                "a",
                texts("move.title"),
                lambda: self._ui.spawn(self._move_to_another_device()),
                sends=True,
            )
        ]
        if place.table.tournament:
            return items
        if place.offer_made:
            items.append(control("o", texts("offer.withdraw"), orders.bound(place, OfferSeat)))
        elif self._possible_heirs():
            items.append(Control("o", texts("offer.title"), self._choose_an_heir))
        if place.has_other_people:
            items.append(control("p", texts("table.stand_up"), orders.stand_up(place)))
        if not place.is_owner:
            items.append(control("t", texts("owner.take"), orders.bound(place, TakeControls)))
        return items

    def _possible_heirs(self) -> list[str]:
        """Those to whom you could offer your seat, the line first."""
        table = self._sender.place.table
        passed_over = {
            *table.away,
            *self._sender.place.guests_in_line,
            *(each.name for each in table.seat_offers),
        }
        return [n for n in dict.fromkeys((*table.queue, *table.watchers)) if n not in passed_over]

    def _choose_an_heir(self) -> None:
        place, names = self._sender.place, self._possible_heirs()
        items = [
            self._sender.control(digit_key(at), name, orders.bound(place, OfferSeat, name=name))
            for at, name in enumerate(names, 1)
        ]
        menu = Menu(self._ui, self._ui.texts("offer.title"), items)
        self._sender.open_while(menu, lambda now: now.view.seat == place.view.seat)

    def _open_invitation(self, code: str = "") -> None:
        ui, tournament = self._ui, "" if code else self._sender.place.table.tournament
        ui.open(InvitationScreen(ui, self._session, self.open_to_friends, code, tournament))

    async def _move_to_another_device(self) -> None:
        try:
            self._open_invitation((await self._session.send(SeatCode)).code or "")
        except Problem as problem:
            self._sender.show_problem(problem)

    def _choose_a_seat(self) -> None:
        ui, table = self._ui, self._sender.place.table
        items = [
            self._sender.control(
                str(seat + 1),
                ui.texts("claim.seat_of", name=taken.name),
                Order(Claim, {"table": table.table, "seat": seat}),
                "" if self._sender.place.has_gallo else ui.texts(f"team.{table.teams[seat]}"),
            )
            for seat, taken in enumerate(table.seats)
            if taken and (taken.bot or not taken.connected)
        ]
        by_code = partial(self._claim_by_code, table.table)
        items.append(Control("c", ui.texts("claim.have_code"), lambda: ui.spawn(by_code())))
        menu = Menu(ui, ui.texts("claim.ask"), items)
        self._sender.open_while(menu, lambda now: now.table.seats == table.seats)

    async def _claim_by_code(self, table: str) -> None:
        if code := await ask_code(self._ui):
            await self._sender.send_now(Order(Claim, {"table": table, "code": code}))
