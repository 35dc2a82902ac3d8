"""The ssh port. The process that serves it starts when someone calls, so until then it is free."""

import asyncio
import errno
import json
import logging
import secrets
import selectors
import socket
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

from truco_protocol.ssh import SshAccess, SshSetup
from truco_server.storage.ssh_folder import SshFolder
from truco_texts.lazy_text import LazyText

NEXT_PORTS = 9  # These are tried if the one asked for is busy, and then any.
GOODBYE_SECONDS = 3
PAUSE_AFTER_A_CRASH = 1

# -P keeps whatever is in the current folder from being imported.
COMMAND = [sys.executable, "-P", "-m", "truco_client.ssh"]

log = logging.getLogger(__name__)


class SshService:
    def __init__(self, folder: SshFolder, port: int | None) -> None:
        """With no port it never opens."""
        self.secret = secrets.token_hex(16)
        self._folder = folder
        self._port = port
        self._supervisor: _Supervisor | None = None

    @property
    def access(self) -> SshAccess | None:
        if self._supervisor and self._port:
            return SshAccess(self._port, self._folder.fingerprint())
        return None

    def open(self, addresses: Sequence[str], server_port: int) -> None:
        """If it can't, the game goes on without it."""
        if self._port is None:
            return
        try:
            sockets = _listen_near(addresses, self._port)
        except OSError as error:
            log.warning(LazyText("server_log.no_ssh", cause=error))
            return
        wanted, self._port = self._port, sockets[0].getsockname()[1]
        key = "server_log.ssh" if wanted in (0, self._port) else "server_log.ssh_moved"
        log.info(LazyText(key, port=self._port, wanted=wanted))
        setup = SshSetup(str(self._folder.path), [], server_port, self.secret)
        self._supervisor = _Supervisor(sockets, setup, self._folder.fingerprint() is None)
        self._supervisor.start()

    async def close(self) -> None:
        supervisor, self._supervisor = self._supervisor, None
        if supervisor:
            await asyncio.to_thread(supervisor.stop)


def _listen_near(addresses: Sequence[str], wanted: int) -> list[socket.socket]:
    for port in range(wanted, min(wanted + NEXT_PORTS + 1, 2**16)):
        try:
            return _listen(addresses, port)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _listen(addresses, 0)


def _listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    with ExitStack() as if_one_fails:
        for address in addresses:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            listener = socket.create_server((address, port), family=family)
            sockets.append(if_one_fails.enter_context(listener))
            port = listener.getsockname()[1]
        if_one_fails.pop_all()
    return sockets


class _Supervisor(threading.Thread):
    """A thread, since Windows's event loop can't watch a socket without accepting from it."""

    def __init__(self, sockets: list[socket.socket], setup: SshSetup, needs_a_key: bool) -> None:
        super().__init__(daemon=True)
        self._sockets = sockets
        self._setup = setup
        self._needs_a_key = needs_a_key
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._is_stopping = threading.Event()
        self._woken, self._waker = socket.socketpair()

    def run(self) -> None:
        if self._needs_a_key:
            self._run_process([])
        with selectors.DefaultSelector() as selector:
            for each in (*self._sockets, self._woken):
                selector.register(each, selectors.EVENT_READ)
            while not self._is_stopping.is_set():
                selector.select()
                if not self._run_process(self._sockets):
                    self._turn_callers_away()
                    self._is_stopping.wait(PAUSE_AFTER_A_CRASH)

    def stop(self) -> None:
        with self._starting:
            self._is_stopping.set()
        self._waker.close()
        if process := self._process:
            _close_input(process)
            self.join(GOODBYE_SECONDS)
            process.kill()
        self.join()
        for each in (*self._sockets, self._woken):
            each.close()

    def _run_process(self, sockets: list[socket.socket]) -> bool:
        """False if it failed."""
        try:
            with self._starting:
                if self._is_stopping.is_set():
                    return True
                process = self._process = _start(self._setup, sockets)
        except OSError as error:
            log.warning(LazyText("server_log.no_ssh", cause=error))
            return False
        status = process.wait()
        _close_input(process)
        if status and not self._is_stopping.is_set():
            log.warning(LazyText("server_log.ssh_failed", status=status))
        return status == 0

    def _turn_callers_away(self) -> None:
        """Or a process that can't start would be started for ever, with the caller left waiting."""
        for listener in self._sockets:
            listener.setblocking(False)
            with suppress(OSError):
                while True:
                    listener.accept()[0].close()


def _start(setup: SshSetup, sockets: list[socket.socket]) -> subprocess.Popen[bytes]:
    """In a group of its own, so that it outlives a Ctrl+C for long enough to tell its guests."""
    options: dict[str, Any]
    if sys.platform == "win32":
        unseen = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        options = {"creationflags": unseen | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        options = {"pass_fds": [each.fileno() for each in sockets], "start_new_session": True}
    pipe = subprocess.PIPE
    process = subprocess.Popen(COMMAND, bufsize=0, stdin=pipe, stdout=pipe, **options)
    assert process.stdin and process.stdout
    with process.stdout, suppress(OSError, ValueError):  # Its exit status will tell.
        pid = int(process.stdout.readline())  # On Windows, `process` may be only its launcher.
        setup = setup._replace(sockets=[_as_text(each, pid) for each in sockets])
        process.stdin.write(f"{json.dumps(setup)}\n".encode())
    return process


def _as_text(listener: socket.socket, pid: int) -> str:
    if sys.platform == "win32":
        return listener.share(pid).hex()
    return str(listener.fileno())


def _close_input(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    process.stdin.close()
