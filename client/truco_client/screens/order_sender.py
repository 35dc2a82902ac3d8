"""Sends orders to the server: asks for confirmation where needed, and shows refusals."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Dialog, ask
from truco_client.screens.pin_and_code import pin_validator
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession


class OrderSender:
    def __init__(self, ui: Ui, session: ServerSession) -> None:
        self._ui = ui
        self._session = session

    @property
    def place(self) -> Place:
        assert self._session.place
        return self._session.place

    def control(self, key: str, label: str, order: Order, note: str = "") -> Control:
        return Control(key, label, partial(self.submit, order), note, sends=not order.question)

    def open_while(self, dialog: Dialog, is_valid: Callable[[Place], bool]) -> None:
        dialog.valid_while = lambda: is_valid(self.place)
        self._ui.open(dialog)

    def submit(self, order: Order) -> None:
        ui = self._ui

        def send() -> None:
            ui.spawn(self.send_now(order))

        if order.question and self._session.is_online:
            question = ui.texts(order.question.key, **order.question.values)
            self.open_while(Confirmation(ui, question, send), order.is_valid)
        else:
            send()

    async def send_now(self, order: Order) -> bool:
        try:
            # Sent later, it could land on another question.
            if not self._session.is_online:
                raise Problem("tui.offline")
            await self._session.send(order.command, **order.fields)
        except Problem as problem:
            if problem.key == "error.wrong_pin":
                return await self._with_a_pin(order, problem)
            if not self._session.ended:
                self.show_problem(problem)
            return False
        return True

    async def _with_a_pin(self, order: Order, problem: Problem) -> bool:
        """Asks for the PIN and resends: the table has been given one since this watcher came."""
        texts = self._ui.texts
        hint = texts.problem(problem) if "pin" in order.fields else ""
        pin = await ask(self._ui, texts("pin.ask"), pin_validator(texts), hint=hint)
        return bool(pin) and await self.send_now(replace(order, fields=order.fields | {"pin": pin}))

    def show_problem(self, problem: Problem) -> None:
        self._ui.flash(self._ui.texts.problem(problem))
