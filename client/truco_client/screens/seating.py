"""The menus of a table's seats, and the answers to a request for one."""

from collections.abc import Sequence
from functools import partial

from truco_client.draw.canvas import shorten
from truco_client.draw.names import seat_name
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem
from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.dialogs import Confirmation, Menu
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import KEYS, TERMINAL_KEYS
from truco_client.session.gate import Control
from truco_protocol.actions import Level
from truco_protocol.claims import SeatClaim
from truco_protocol.guides import ListedAction

_ANSWER = 36  # It shares the bottom bar with the other answer, and the menu.


class Seating:
    def __init__(self, sender: OrderSender, menus: ActionMenus, hosting: Hosting) -> None:
        self._hosting = hosting
        self._is_host = sender.session.connection.server.address in hosting.last_address()
        self._ui = sender.ui
        self._sender = sender
        self._menus = menus

    def name(self, seat: int, width: int = 48) -> str:
        return seat_name(self._ui.texts, self._sender.place.table, seat, width)

    def seat_control(self, seat: int) -> Control:
        """Where you can only sit there, or name your own seat, it does just that."""
        place, name = self._sender.place, self.name(seat)
        actions = self._about(seat)
        if not actions:
            why = "error.own_seat" if seat == place.view.seat else "error.seat_taken"
            why = why if place.table.seats[seat] else "reason.due_to_the_line"
            return Control(str(seat + 1), name, partial(self._sender.show_problem, Problem(why)))
        if actions[0].name in ("sit_here", "name") and (
            len(actions) == 1 or seat == place.view.seat
        ):
            return self._menus.control(actions[0], str(seat + 1))._replace(label=name)
        return self._menus.seat_control(seat, name, actions)

    def attend(self) -> list[Control]:
        """For the owner, when the match can't go on without a player."""
        texts, place = self._ui.texts, self._sender.place
        seats = [n for n in (*place.free_seats, *place.away_seats) if self._about(n)]
        if not (seats and place.guide.is_owner):
            return []
        key = "tui.seats.fill" if seats[0] in place.free_seats else "tui.seats.attend"
        run = (
            self.seat_control(seats[0]).run
            if len(seats) == 1
            else partial(self._list, sorted(seats), [])
        )
        return [Control(KEYS["players"], texts(key, name=self.name(seats[0], 12)), run)]

    def open_all(self, *more: Control) -> None:
        place = self._sender.place
        actions = place.actions("shuffle", "even", "pin", "people")
        others = [self._menus.control(each) for each in actions if each.seat is None]
        self._list(range(place.table.players), [*others, *more])

    def fill_with_bots(self) -> list[Control]:
        if not (actions := self._sender.place.actions("add_bot")):
            return []

        async def fill(level: Level) -> None:
            while action := next(iter(self._sender.place.actions("add_bot")), None):
                if not await self._sender.send_now(orders.listed(action, level=level)):
                    return

        ask = partial(self._menus.ask_level, actions, lambda level: self._ui.spawn(fill(level)))
        return [Control(TERMINAL_KEYS["bots"], self._ui.texts("lobby.fill_bots"), ask)]

    def answers(self) -> list[Control]:
        """The controls that answer the first request. The host's computer may allow any claim."""
        place = self._sender.place
        if own := [each for each in place.actions("request") if each.group == place.guide.request]:
            return [
                e._replace(label=shorten(e.label, _ANSWER))
                for e in self._menus.controls(own)
                if e.key
            ]
        for claim in place.table.claims if self._is_host else ():
            names = {"name": shorten(claim.name, 10), "other": shorten(claim.other, 10)}
            label = self._ui.texts("claim.allow_own" if claim.own else "claim.allow", **names)
            return [Control(KEYS["yes"], label, partial(self._allow_as_host, claim))]
        return []

    def _allow_as_host(self, claim: SeatClaim) -> None:
        """This overrides whoever is asked about the claim, so it always asks to confirm."""
        ui, sender = self._ui, self._sender

        async def allow() -> None:
            try:
                await self._hosting.allow(claim.name, sender.place.table.table)
            except Problem as problem:
                sender.show_problem(problem)

        question = ui.texts("tui.allow_as_host", name=claim.name, other=claim.other)
        sender.open_while(
            Confirmation(ui, question, lambda: ui.spawn(allow())),
            lambda: (
                (claim.name, claim.seat) in [(e.name, e.seat) for e in sender.place.table.claims]
            ),
        )

    def _about(self, seat: int) -> list[ListedAction]:
        return [each for each in self._sender.place.actions("seat", "people") if each.seat == seat]

    def _list(self, seats: Sequence[int], others: Sequence[Control]) -> None:
        items = [*map(self.seat_control, seats), *others]
        menu = Menu(self._ui, self._ui.texts("tui.seats"), lambda: [*items, *self.answers()])
        self._menus.open(menu, [each for seat in seats for each in self._about(seat)])
