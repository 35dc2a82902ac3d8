"""What a table does by itself as time passes: the next deal, and the turn clock."""

from typing import TYPE_CHECKING

from truco_protocol.errors import Refused
from truco_protocol.events import Notice
from truco_server.clock import Timer
from truco_server.records.lines import SeatMove
from truco_server.rules.legality import awaited
from truco_server.table.bot_seat import RETRY_SECONDS, one_move

if TYPE_CHECKING:
    from truco_server.table.table import Table

RESULT_SECONDS = 5


class Pacer:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._version: int | None = None  # What the timer is set for.
        self._timer: Timer | None = None
        self._deadline: float | None = None
        self._warned: int | None = None

    def seconds_left(self) -> float | None:
        if self._deadline is None:
            return None
        return round(max(0.0, self._deadline - self._table.house.clock.now()), 1)

    def follow(self) -> None:
        """Time stands still while nobody is there."""
        table = self._table
        match = table.game.match
        timed = table.audience.attended and table.phase == "playing"
        version = table.game.version if timed and (table.room.clock or match.deal_due) else None
        if version == self._version:
            return
        if self._timer:
            self._timer.cancel()
        self._version, self._timer, self._deadline = version, None, None
        if version is None:
            return
        if match.deal_due:
            self._wake_in(RESULT_SECONDS * table.house.pace, version)
        else:
            self._deadline = table.house.clock.now() + table.room.clock
            self._wake_in(table.room.clock, version)

    def warn_of_storage(self, name: str = "") -> None:
        """Says, once a version, why a deal or a bot's move is not coming."""
        if self._warned != self._table.game.version:
            self._warned = self._table.game.version
            self._table.audience.tell([Notice("storage", name)])

    def _wake_in(self, seconds: float, version: int) -> None:
        house = self._table.house
        self._timer = house.clock.call_later(
            seconds, lambda: house.tasks.spawn(self._wake(version))
        )

    async def _wake(self, version: int) -> None:
        table = self._table
        async with table.lock:
            if version != self._version:
                return
            hand = table.game.match.live_hand
            try:
                await (self._move_for(awaited(hand)) if hand else table.deal())
            except Refused:
                self.warn_of_storage(table.room.name_at(awaited(hand)) if hand else "")
                self._wake_in(RETRY_SECONDS, version)

    async def _move_for(self, seat: int) -> None:
        table = self._table
        move = await one_move(table.audience.recap(seat), table.house.rng)
        notice = Notice("timed_out", table.room.name_at(seat))
        await table.move(SeatMove(seat, move), table.game.version, notice=notice)
