"""An event loop whose listener outlives a failed accept, and says little about it."""

import asyncio
import errno
import logging
import sys
from typing import Any

from truco_texts.lazy_text import LazyText

COMPLAIN_EVERY = 60
RETRY_SECONDS = 0.01

_EXHAUSTED = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

log = logging.getLogger(__name__)

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's own closes the listener for good if a guest resets while connecting.

        The selector loop doesn't, but holds 512 sockets at most.
        """

        def accept(self, listener: Any) -> Any:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: Any) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                    await asyncio.sleep(RETRY_SECONDS)


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        loop = asyncio.ProactorEventLoop(_Proactor())
    else:
        loop = asyncio.new_event_loop()
    quiet_until = 0.0

    def report(_: object, context: dict[str, Any]) -> None:
        nonlocal quiet_until
        error = context.get("exception")
        if isinstance(error, OSError) and error.errno in _EXHAUSTED:
            if loop.time() >= quiet_until:
                quiet_until = loop.time() + COMPLAIN_EVERY
                log.error(LazyText("server_log.no_more_connections", cause=error.strerror))
        elif not isinstance(error, OSError) or "accept_coro" not in repr(context.get("future")):
            loop.default_exception_handler(context)

    loop.set_exception_handler(report)
    return loop
