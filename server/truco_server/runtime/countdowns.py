"""Timers that run for as long as something stays true."""

import math
from collections.abc import Callable, Set
from functools import partial
from typing import Generic, TypeVar

from truco_server.runtime.clock import Clock, Timer

Key = TypeVar("Key")


class Countdowns(Generic[Key]):
    """One for each key that is followed. It starts again from any later `restarted_at`."""

    def __init__(
        self,
        clock: Clock,
        seconds: float,
        on_expiry: Callable[[], None],
        restarted_at: Callable[[Key], float] = lambda _: -math.inf,
    ) -> None:
        self.expired: set[Key] = set()
        self._clock = clock
        self._seconds = seconds
        self._on_expiry = on_expiry
        self._restarted_at = restarted_at
        self._timers: dict[Key, Timer] = {}

    def follow(self, keys: Set[Key]) -> None:
        self.expired &= keys
        for key in self._timers.keys() - keys:
            self._timers.pop(key).cancel()
        for key in keys - self._timers.keys():
            self._wait(key, self._seconds)

    def _wait(self, key: Key, seconds: float) -> None:
        self._timers[key] = self._clock.call_later(seconds, partial(self._expire, key))

    def _expire(self, key: Key) -> None:
        if (left := self._restarted_at(key) + self._seconds - self._clock.now()) > 0:
            return self._wait(key, left)
        self.expired.add(key)
        return self._on_expiry()
