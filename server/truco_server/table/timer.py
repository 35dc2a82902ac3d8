"""What a table does by itself as time passes: the next deal, and the turn clock."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from truco_protocol.tables import TableInfo
from truco_server.model.games.game import Game
from truco_server.model.games.pauses import pauses_before
from truco_server.model.seats.table_info import is_played_by_bot, stands_still
from truco_server.runtime.clock import Clock, Timer

RESULT_SECONDS = 5
RETRY_SECONDS = 2
# A turn clock is looked at this often. A look that comes late shows that the host was frozen.
TICK_SECONDS = 1
FROZEN_SECONDS = 0.25


class Wait(NamedTuple):
    until: Literal["deal", "timeout", "storage"]
    version: int
    seconds: float


def wait_for(table: TableInfo, game: Game, pace: float, can_store: bool) -> Wait | None:
    """Time stands still while nobody is there, and the turn clock runs only for a person."""
    if table.phase != "playing" or not (game.deal_is_due or table.clock) or stands_still(table):
        return None
    telling = sum(pauses_before(game.news, pace))
    if game.deal_is_due:
        seconds = telling + RESULT_SECONDS * pace if can_store else RETRY_SECONDS
        return Wait("deal", game.version, seconds)
    seat = None if game.awaited is None else table.seats[game.awaited]
    if seat is None or is_played_by_bot(seat):
        return None
    if not can_store:
        return Wait("storage", game.version, RETRY_SECONDS)
    return Wait("timeout", game.version, telling + table.clock)


class TableTimer:
    def __init__(
        self, clock: Clock, over: Callable[[Wait], None], restarted: Callable[[], None]
    ) -> None:
        self.wait: Wait | None = None
        self._clock = clock
        self._over = over
        self._restarted = restarted
        self._timer: Timer | None = None
        self._deadline = 0.0

    def seconds_left(self) -> float | None:
        if self.wait is None or self.wait.until != "timeout":
            return None
        return round(max(0.0, self._deadline - self._clock.now()), 1)

    def follow(self, wait: Wait | None) -> None:
        """The same wait goes on from where it was."""
        if wait != self.wait:
            self.restart(wait)

    def restart(self, wait: Wait | None) -> None:
        if self._timer:
            self._timer.cancel()
        self.wait = wait
        if wait:
            self._deadline = self._clock.now() + wait.seconds
            self._sleep(wait, wait.seconds)

    def _sleep(self, wait: Wait, left: float) -> None:
        seconds = min(left, TICK_SECONDS) if wait.until == "timeout" else left
        due, wall_due = self._clock.now() + seconds, self._clock.unix_time() + seconds

        def look() -> None:
            # Only the wall clock shows that a laptop slept, and it counts in whole seconds.
            late = max(self._clock.now() - due, self._clock.unix_time() - wall_due - 1)
            if wait.until == "timeout" and late > FROZEN_SECONDS:
                self.restart(wait)
                self._restarted()
            elif seconds < left:
                self._sleep(wait, max(0.0, self._deadline - self._clock.now()))
            else:
                self._over(wait)

        self._timer = self._clock.call_later(seconds, look)
