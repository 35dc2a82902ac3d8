"""The server as a process: its log, its signals, and what it asks of the operating system."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from dataclasses import replace

from truco_server.net.event_loop import new_loop
from truco_server.net.server import Options, Serving, serving
from truco_server.runtime.garbage_collection import pace_collections
from truco_texts.lazy_text import LazyText
from truco_texts.phrasebook import Phrasebook

WATCH_SECONDS = 0.5
# A thinking bot holds the interpreter for this long at most while a table wants it.
SWITCH_SECONDS = 0.0005


class TranslatingFormatter(logging.Formatter):
    """Words the log's lines for the host in their language. Those for programmers stay English."""

    def __init__(self, texts: Phrasebook) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._texts = texts

    def formatMessage(self, record: logging.LogRecord) -> str:
        if isinstance(record.msg, LazyText):
            record.message = record.msg.told(self._texts)
        return super().formatMessage(record)


def run(options: Options, texts: Phrasebook) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(TranslatingFormatter(texts))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("truco_server").setLevel(logging.INFO)
    sys.setswitchinterval(SWITCH_SECONDS)
    pace_collections()
    allow_open_files(options.limits.connections * 2)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve_until_signalled(options, texts))


async def _serve_until_signalled(options: Options, texts: Phrasebook) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    while not stop.is_set():
        async with serving(options) as server:
            gc.freeze()  # Collections then skip all that was imported, and pause for less.
            with suppress(OSError):  # The log may be on the very disk that is full.
                # Programs wait for this line, and take its last word as the port.
                print(texts("server_cli.ready", host=server.host, port=server.port), flush=True)
            await _watch_folder(server, stop)
        options = replace(options, port=server.port)


async def _watch_folder(server: Serving, stop: asyncio.Event) -> None:
    """Returns when it is time to stop, or to start again on a folder that was disturbed."""
    while not stop.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), WATCH_SECONDS)
        if server.folder.is_asked_to_stop():
            stop.set()
        if await server.mend():
            return


def allow_open_files(wanted: int) -> None:
    """macOS starts a process with 256, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
