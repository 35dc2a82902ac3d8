"""Background work that is kept alive, logged when it fails, and stopped together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from truco_server.runtime.clock import Clock

log = logging.getLogger(__name__)


class Tasks:
    """Unlike in a TaskGroup, one failure disturbs no other task."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        if self._stopped:
            work.close()
            return None
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, clock: Clock, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """With that pause before each time."""

        async def once() -> None:
            try:
                await work()
            finally:
                self.repeat(clock, seconds, work)

        if not self._stopped:
            clock.call_later(seconds, lambda: self.spawn(once()))

    async def finish(self) -> None:
        """For work that waits for nothing outside the loop."""
        while self._running:
            await asyncio.sleep(0)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())
