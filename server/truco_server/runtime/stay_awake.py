"""Keeps the host's computer from going to sleep by itself."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from truco_texts.lazy_text import LazyText

log = logging.getLogger(__name__)


class StayAwake:
    def __init__(self) -> None:
        # Asking the system may block, and wakepy lets go only on the thread that took hold.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="stay-awake")
        self._held = ExitStack()
        self._wanted = False
        self._has_failed = False

    async def follow(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            work = self._hold if wanted else self._let_go
            await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def close(self) -> None:
        await self.follow(False)
        self._thread.shutdown()

    def _let_go(self) -> None:
        with suppress(Exception):  # Such as a power service that has gone, and its hold with it.
            self._held.close()

    def _hold(self) -> None:
        from wakepy import keep

        if self._held.enter_context(keep.running(on_fail="pass")).active or self._has_failed:
            return
        self._has_failed = True
        log.warning(LazyText("server_log.may_sleep"))
