import asyncio
from dataclasses import dataclass

from truco_server.runtime.clock import Clock


@dataclass(eq=False)
class _Timer:
    due: float
    callback: object
    pending: list

    def cancel(self):
        if self in self.pending:
            self.pending.remove(self)


class ManualClock(Clock):
    """Stands still until `advance`. A delay of zero needs no help."""

    def __init__(self):
        self._now = self._slept = 0.0
        self._pending = []

    def now(self):
        return self._now

    def unix_time(self):
        return 1_800_000_000 + int(self._now + self._slept)

    def call_later(self, seconds, callback):
        if seconds <= 0:
            return asyncio.get_running_loop().call_soon(callback)
        timer = _Timer(self._now + seconds, callback, self._pending)
        self._pending.append(timer)
        return timer

    def freeze(self, seconds):
        """Time passes with the process stopped, so whatever fell due is late."""
        self._now += seconds

    def sleep_the_laptop(self, seconds):
        self._slept += seconds

    def advance(self, seconds):
        end = self._now + seconds
        while due := [timer for timer in self._pending if timer.due <= end]:
            timer = min(due, key=lambda each: each.due)
            timer.cancel()
            self._now = max(self._now, timer.due)
            timer.callback()
        self._now = end
