"""OpenSSH's own client, with a terminal emulator for a screen."""

import asyncio
import os
import shutil
import subprocess
from contextlib import suppress

import pyte
import pytest

needs_ssh = pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH's client")

PATIENCE = 15
ENTER, ESCAPE, DOWN, QUIT = "\r", "\x1b", "\x1b[B", "\x11"


def new_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def ssh_options(port, key=None):
    """It reads and writes nothing of yours."""
    options = {
        "Port": port,
        "UserKnownHostsFile": os.devnull,
        "StrictHostKeyChecking": "no",
        "LogLevel": "ERROR",
        "IdentityAgent": "none",
        "IdentityFile": key or "none",
        "IdentitiesOnly": "yes",
        "PubkeyAuthentication": "yes" if key else "no",
    }
    return ["-F", "none", *(f"-o{name}={value}" for name, value in options.items())]


class SshClient:
    def __init__(self, port, user="ana", key=None, *, flags=(), size=(80, 24), **sent):
        """`sent` is its environment."""
        self.output = bytearray()
        self.screen = pyte.Screen(*size)
        self.is_reading = asyncio.Event()
        self.is_reading.set()
        self._stream = pyte.ByteStream(self.screen)
        self._changed = asyncio.Event()
        self._environment = {"TERM": "xterm-256color", "PATH": os.environ["PATH"]} | sent
        sending = [f"-oSendEnv={name}" for name in sent]
        self._flags = [*flags, *ssh_options(port, key), *sending, "-tt", "-l", user]

    async def start(self, host="127.0.0.1", stdin=subprocess.PIPE, prefix=()):
        self.process = await asyncio.create_subprocess_exec(
            *prefix,
            shutil.which("ssh"),
            *self._flags,
            host,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=self._environment,
        )
        self._reading = asyncio.create_task(self._read())
        return self

    async def _read(self):
        while await self.is_reading.wait() and (data := await self.process.stdout.read(2**16)):
            self.output += data
            self._stream.feed(data)
            self._changed.set()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def type(self, keys):
        self.process.stdin.write(keys.encode())

    async def until(self, holds, what=""):
        try:
            async with asyncio.timeout(PATIENCE):
                while not holds():
                    await self._changed.wait()
                    self._changed.clear()
        except TimeoutError:
            pytest.fail(f"never {what}:\n{self.text}")

    async def sees(self, *words):
        await self.until(lambda: all(each in self.text for each in words), f"saw {words}")

    async def answer(self, question, typed=""):
        await self.sees(question)
        self.type(typed + ENTER)

    async def click(self, words):
        await self.sees(words)
        y, line = next((y, line) for y, line in enumerate(self.screen.display) if words in line)
        self.type("".join(f"\x1b[<0;{line.index(words) + 1};{y + 1}{edge}" for edge in "Mm"))

    async def ended(self):
        """Its exit status."""
        self.is_reading.set()
        async with asyncio.timeout(PATIENCE):
            await self._reading
            return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()
