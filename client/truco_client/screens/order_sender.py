"""Sends orders to the server: asks for confirmation where needed, and shows refusals."""

from collections.abc import Callable
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Dialog
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession
from truco_protocol.messages import Ok


class OrderSender:
    def __init__(self, ui: Ui, session: ServerSession) -> None:
        self.ui = ui
        self.session = session

    @property
    def place(self) -> Place:
        assert self.session.place
        return self.session.place

    def now(self) -> Place:
        return self.place

    def control(self, key: str, label: str, order: Order, note: str = "") -> Control:
        return Control(key, label, partial(self.submit, order), note, sends=not order.question)

    def open_while(self, dialog: Dialog, is_valid: Callable[[], bool]) -> None:
        dialog.valid_while = is_valid
        self.ui.open(dialog)

    def open_beside(self, dialog: Dialog, is_valid: Callable[[], bool]) -> None:
        """For a question that is answered by looking at the cards."""
        dialog.add_class("beside")
        self.open_while(dialog, is_valid)

    def submit(self, order: Order) -> None:
        ui = self.ui

        def send() -> None:
            ui.spawn(self.send_now(order))

        if order.question and self.session.is_online:
            open_it = self.open_beside if order.is_about_the_hand else self.open_while
            open_it(Confirmation(ui, ui.texts.said(order.question), send), order.is_valid)
        else:
            send()

    async def send_now(self, order: Order) -> Ok | None:
        try:
            # Sent later, it could land on another question.
            if not self.session.is_online:
                raise Problem("tui.offline")
            return await self.session.send(order.command, **order.fields)
        except Problem as problem:
            self.show_refusal(problem)
            return None

    async def send_in_turn(self, *some: Order) -> bool:
        """Stops at a refusal. Returns whether there was none."""
        for order in some:
            if not await self.send_now(order):
                return False
        return True

    def show_refusal(self, problem: Problem) -> None:
        if not self.session.ended:
            self.show_problem(problem)

    def show_problem(self, problem: Problem) -> None:
        self.ui.flash(self.ui.texts.problem(problem))
