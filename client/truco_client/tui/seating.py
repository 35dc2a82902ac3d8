"""Who sits where: taking a seat, and the owner's say over the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from truco_client.problems import Problem
from truco_client.tui.screens.dialogs import Item, Menu, confirm
from truco_client.tui.screens.table_form import LEVELS
from truco_protocol.actions import Level
from truco_protocol.commands import AddBot, Join, Remove, StandIn

if TYPE_CHECKING:
    from truco_client.tui.screens.room import Room


class Seating:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._app = room.truco

    def unattended(self) -> list[int]:
        """Seats that are free, or whose player is away."""
        seats = self._room.scene.table.seats
        return [seat for seat, taken in enumerate(seats) if not (taken and taken.connected)]

    def sit(self, seat: int | None = None) -> None:
        self._room.send(Join, table=self._room.scene.table.table, seat=seat)

    def fill(self) -> None:
        def add_bots(level: Level) -> None:
            for seat in self._room.scene.free_seats:
                self._room.send(AddBot, seat=seat, level=level)

        self._ask_level(add_bots)

    def list_all(self) -> None:
        self._list(range(self._room.scene.table.players))

    def attend(self, seats: Sequence[int]) -> None:
        if len(seats) == 1:
            self.pick(seats[0])
        else:
            self._list(seats)

    def pick(self, seat: int) -> None:
        room, scene = self._room, self._room.scene
        if seat >= scene.table.players:
            room.refuse(Problem("error.no_such_seat"))
        elif seat == scene.view.seat:
            room.refuse(Problem("error.own_seat"))
        elif scene.is_owner:
            heading = f"{seat + 1}. {scene.name(seat)}"
            self._app.open(Menu(heading, self._owner_choices(seat)))
        else:
            self.sit(seat)

    def _owner_choices(self, seat: int) -> list[Item]:
        room, scene, texts = self._room, self._room.scene, self._room.texts
        taken, in_play = scene.table.seats[seat], scene.table.phase == "playing"
        if taken is None:
            add = partial(self._ask_level, lambda level: room.send(AddBot, seat=seat, level=level))
            sit = [] if in_play else [Item("s", texts("lobby.sit"), partial(self.sit, seat))]
            return [*sit, Item("b", texts("lobby.add_bot"), add)]
        name = scene.name(seat, 12)
        choices = []
        if in_play and not taken.connected and not taken.stand_in:
            stand_in = partial(room.send, StandIn, seat=seat)
            choices.append(Item("b", texts("table.stand_in", name=name), stand_in))
        remove = partial(room.send, Remove, seat=seat)
        if not taken.bot:
            question = texts("table.confirm_remove", name=taken.name)
            remove = partial(confirm, self._app, question, remove)
        label = texts("table.hand_over", name=name) if in_play else texts("lobby.remove")
        return [*choices, Item("x", label, remove)]

    def _list(self, seats: Sequence[int]) -> None:
        scene, texts = self._room.scene, self._room.texts
        items = []
        for seat in seats:
            taken = scene.table.seats[seat]
            note = texts("seat.away") if taken and not taken.connected else ""
            items.append(Item(str(seat + 1), scene.name(seat), partial(self.pick, seat), note))
        self._app.open(Menu(texts("tui.seats"), items))

    def _ask_level(self, chosen: Callable[[Level], None]) -> None:
        texts = self._room.texts
        items = [
            Item(str(number), texts(f"level.{level}"), partial(chosen, level))
            for number, level in enumerate(LEVELS, 1)
        ]
        self._app.open(Menu(texts("level.title"), items, cursor=LEVELS.index("normal")))
