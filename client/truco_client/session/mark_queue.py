"""What you have marked on the sheet, until the server has it. It is sent one line at a time."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from truco_client.network.problems import Problem
from truco_client.session.conventions import LATE_REPLY_TIME
from truco_protocol.commands import MarkHand, MarkPoints, Unmark
from truco_protocol.views import SheetLine

_NOTHING_TO_UNDO = ("error.no_mark", "reason.too_many_unmarks")


class _Queued(NamedTuple):
    seen: int
    line: SheetLine | None  # None takes back the last.
    made_at: float


class MarkQueue:
    """A line waits for its reply through any outage, and the connection resends it under its id."""

    def __init__(self, send: Callable[..., Awaitable[object]], now: Callable[[], float]) -> None:
        self._send = send
        self._now = now
        self._queued: deque[_Queued] = deque()
        self.refused: list[
            SheetLine | None
        ] = []  # Until the player sends them again, or drops them.

    def __len__(self) -> int:
        return len(self._queued)

    @property
    def is_late(self) -> bool:
        """A silent link takes seconds to be given up, and meanwhile a player would mark again."""
        return bool(self._queued) and self._now() >= self._queued[0].made_at + LATE_REPLY_TIME

    def leads_to(self, version: int) -> int:
        """The table's version once all of it is in: each line raises it by one."""
        return self._queued[-1].seen + 1 if self._queued else version

    def waiting_points(self, team: int) -> int:
        standing: list[SheetLine] = []
        for _, line, _ in self._queued:
            standing = [*standing, line] if line else standing[:-1]
        return sum(line.points for line in standing if team in (line.team, line.partner))

    def add(self, line: SheetLine | None, seen: int) -> bool:
        """True if it is the first, and `send_all` has to be started."""
        self._queued.append(_Queued(seen, line, self._now()))
        return len(self._queued) == 1

    async def send_all(self) -> None:
        """A refusal holds back the rest, which were meant for a sheet that didn't come to be."""
        try:
            while self._queued:
                await self._send_one(*self._queued[0][:2])
                self._queued.popleft()
        except Problem as problem:
            lines = [each.line for each in self._queued]
            self._queued.clear()
            if problem.key != "error.no_match":  # Or else it was a tap more than the match needed.
                # An undo that found nothing is not worth keeping.
                self.refused += lines[problem.key in _NOTHING_TO_UNDO :]
            if problem.key not in ("error.no_match", "reason.table_moved"):
                raise

    def take_refused(self) -> list[SheetLine | None]:
        lines, self.refused = self.refused, []
        return lines

    def _send_one(self, seen: int, line: SheetLine | None) -> Awaitable[object]:
        if line is None:
            return self._send(Unmark, seen=seen)
        if line.team is None:
            return self._send(MarkHand, seen=seen)
        return self._send(
            MarkPoints, seen=seen, team=line.team, points=line.points, partner=line.partner
        )
