"""Messages a second, for one connection."""

from truco_server.runtime.clock import Clock


class RateLimit:
    """A token bucket that holds one second's worth."""

    def __init__(self, per_second: int, clock: Clock) -> None:
        self.refusals = 0  # Since the bucket was last full.
        self._per_second = per_second
        self._clock = clock
        self._tokens = float(per_second)
        self._filled = clock.now()

    def allows(self) -> bool:
        if not self._per_second:
            return True
        now = self._clock.now()
        self._tokens += (now - self._filled) * self._per_second
        self._filled = now
        if self._tokens >= self._per_second:
            self._tokens, self.refusals = self._per_second, 0
        if self._tokens < 1:
            self.refusals += 1
            return False
        self._tokens -= 1
        return True
