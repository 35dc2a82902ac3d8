"""Bringing someone to the table: an invitation, a seat's code, or the PIN that a watcher lacks."""

from truco_client.network.problems import Problem
from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.dialogs import ask
from truco_client.screens.invitation import InvitationScreen
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.pin_and_code import ask_code, pin_validator
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_protocol.commands import Claim
from truco_protocol.guides import ListedAction


class SeatChanges:
    def __init__(self, sender: OrderSender, menus: ActionMenus) -> None:
        self._ui = ui = sender.ui
        self._sender = sender
        self._session = sender.session
        menus.forms["move"] = lambda action: ui.spawn(self._show_a_code(action))
        menus.forms["pin"] = lambda action: ui.spawn(self._with_a_pin(action))
        menus.more_in_group["ask"] = lambda: Control(
            "", ui.texts("claim.have_code"), lambda: ui.spawn(self._claim_by_code())
        )

    def invite(self) -> Control:
        return Control(KEYS["invite"], self._ui.texts("invite.title"), self._open_invitation)

    async def open_to_friends(self) -> None:
        try:
            await self._session.invite()
        except Problem as problem:
            self._sender.show_problem(problem)
        self._ui.redraw()

    def _open_invitation(self, code: str = "") -> None:
        ui, tournament = self._ui, "" if code else self._sender.place.table.tournament
        ui.open(InvitationScreen(ui, self._session, self.open_to_friends, code, tournament))

    async def _show_a_code(self, action: ListedAction) -> None:
        if reply := await self._sender.send_now(orders.listed(action)):
            self._open_invitation(reply.code or "")

    async def _claim_by_code(self) -> None:
        if code := await ask_code(self._ui):
            fields = {"table": self._sender.place.table.table, "code": code}
            await self._sender.send_now(orders.Order(Claim, fields))

    async def _with_a_pin(self, action: ListedAction) -> None:
        """The owner sets it. Anyone else gives it, since it was set after they came."""
        ui, texts, sets_it = self._ui, self._ui.texts, action.name == "pin"
        if sets_it:
            now, hint = self._session.pin, texts("setting.pin_hint")
            pin = await ask(ui, texts("setting.pin"), pin_validator(texts), now, hint)
        else:
            pin = await ask(ui, texts("pin.ask"), pin_validator(texts))
        if pin is None:
            return
        if await self._sender.send_now(orders.listed(action, pin=pin)) and sets_it:
            self._session.keep_pin(pin)
