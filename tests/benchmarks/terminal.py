"""A program in a terminal. Linux only."""

import os
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

from tests.support.client import PATIENCE


def environment(home):
    folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
    return os.environ | folders | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


def truco_of(python):
    return [str(python.with_name("truco")), "--lang", "en", "--name", "Ana"]


class Terminal:
    def __init__(self, process, screen):
        self.process = process
        self.written_at = []
        self._screen = screen
        self._shown = bytearray()
        self._changed = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def wait_for(self, text):
        with self._changed:
            assert self._changed.wait_for(lambda: text.encode() in self._shown, PATIENCE), text

    async def press(self, key):
        os.write(self._screen, key.encode())

    def _read(self):
        """All the time, or the program would block on its output and look idle."""
        with suppress(OSError), os.fdopen(self._screen, "rb", buffering=0) as output:
            while data := output.read(65536):
                self.written_at.append(time.perf_counter())
                with self._changed:
                    self._shown.extend(data)
                    self._changed.notify()


@contextmanager
def terminal(command, home, size=(80, 24)):
    import pty
    import termios

    screen, tty = pty.openpty()
    termios.tcsetwinsize(tty, size[::-1])
    process = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=environment(home))
    os.close(tty)
    try:
        yield Terminal(process, screen)
    finally:
        process.kill()
        process.wait()
