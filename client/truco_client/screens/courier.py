"""Takes orders to the server: asks first if they say so, and tells the player of a refusal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Confirmation, Dialog, ask
from truco_client.screens.page import Shell
from truco_client.screens.table_form import pin_fault
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.place import Place
from truco_client.session.visit import Visit


class Courier:
    def __init__(self, shell: Shell, visit: Visit) -> None:
        self._shell = shell
        self._visit = visit

    @property
    def place(self) -> Place:
        assert self._visit.place
        return self._visit.place

    def control(self, key: str, label: str, order: Order, note: str = "") -> Control:
        return Control(key, label, partial(self.give, order), note, sends=not order.question)

    def open(self, dialog: Dialog, stands: Callable[[Place], bool]) -> None:
        dialog.while_ = lambda: stands(self.place)
        self._shell.open(dialog)

    def give(self, order: Order) -> None:
        shell = self._shell

        def send() -> None:
            shell.spawn(self.deliver(order))

        if order.question and self._visit.is_online:
            question = shell.texts(order.question.key, **order.question.values)
            self.open(Confirmation(shell, question, send), order.stands)
        else:
            send()

    async def deliver(self, order: Order) -> bool:
        try:
            # Sent later, it could land on another question.
            if not self._visit.is_online:
                raise Problem("tui.offline")
            await self._visit.send(order.command, **order.fields)
        except Problem as problem:
            if problem.key == "error.wrong_pin":
                return await self._with_a_pin(order, problem)
            if not self._visit.ended:
                self.refuse(problem)
            return False
        return True

    async def _with_a_pin(self, order: Order, problem: Problem) -> bool:
        """The table has been given one since this watcher came."""
        texts = self._shell.texts
        hint = texts.problem(problem) if "pin" in order.fields else ""
        pin = await ask(self._shell, texts("pin.ask"), pin_fault(texts), hint=hint)
        return bool(pin) and await self.deliver(replace(order, fields=order.fields | {"pin": pin}))

    def refuse(self, problem: Problem) -> None:
        self._shell.flash(self._shell.texts.problem(problem))
