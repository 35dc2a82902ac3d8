"""One ssh connection: who signs in, and the one thing that he may ask for, which is the game.

asyncssh refuses whatever has no method here: commands, file transfer and every kind of forwarding.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress

import asyncssh

from truco_client.ssh.guest_app import Guest, GuestApp
from truco_client.ssh.limits import SshLimits
from truco_client.ssh.link import Link
from truco_client.ssh.terminal import GuestTerminal
from truco_client.words.texts import Texts

# For his ssh to take the last words, which put his terminal back, and hang up. If the link is down,
# they wait for it. Once he is heard he is cut off, since TCP resends ever more slowly.
LINGER_SECONDS, LINGER_IN_SILENCE = 3, 100

log = logging.getLogger(__name__)


class Visit(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self,
        link: Link,
        limits: SshLimits,
        new_app: Callable[[Guest, GuestTerminal], GuestApp],
        has_room: Callable[[str], bool],
    ) -> None:
        self.key: bytes | None = None
        self.app: GuestApp | None = None
        self._link = link
        self._limits = limits
        self._new_app = new_app
        self._has_room = has_room
        self._terminal: GuestTerminal | None = None
        self._playing: asyncio.Task[None] | None = None
        self._last_words = ""  # The key of a text.
        self._seconds_left = limits.sign_in_seconds  # While he isn't playing.
        self._is_cut = asyncio.Event()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        channel, link = self._channel, self._link
        sent = channel.get_environment_bytes().items()
        environment = {name.decode(): value.decode("latin-1") for name, value in sent}
        environment["TERM"] = channel.get_terminal_type() or ""
        terminal = GuestTerminal(environment, self._limits, self._write, self.end)
        terminal.resize(*channel.get_terminal_size()[:2])
        self._terminal = terminal
        if channel.get_terminal_type() is None:
            self._say_goodbye(Texts(terminal.lang)("ssh.no_terminal"))
        elif not self._has_room(link.address):
            self._say_goodbye(Texts(terminal.lang)("ssh.full"))
        else:
            guest = Guest(channel.get_extra_info("username"), self.key, link.address, link.reached)
            self.app = self._new_app(guest, terminal)
            self._playing = asyncio.create_task(self._play(self.app))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal and self.app:
            self._terminal.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal:
            self._terminal.resize(width, height)

    def eof_received(self) -> bool:
        self.end("")
        return True  # His terminal has yet to be put back.

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("")

    def end(self, why: str) -> None:
        """`why` is the key of a text. The server holds his seat."""
        if self.app and not self.app.is_ending:
            self._last_words = why
            self.app.end()

    def cut(self) -> None:
        self._is_cut.set()
        self.end("")

    async def wait_until_gone(self) -> None:
        if self._playing:
            await asyncio.wait([self._playing])
            await self._is_cut.wait()

    def count_a_second(self) -> None:
        if self._terminal and not self.app and self._link.silent_seconds == 0:
            self._seconds_left = min(self._seconds_left, LINGER_SECONDS)
        self._link.silent_seconds += 1
        if not self.app:
            self._seconds_left -= 1
        elif self._link.silent_seconds >= self._limits.silent_seconds:
            self.end("ssh.link_lost")
        # Signs of life and refusals pile up here too, if they are asked for and never read.
        is_clogged = self._link.transport.get_write_buffer_size() > self._limits.unread_output
        if self._seconds_left <= 0 or is_clogged:
            self._link.transport.abort()

    async def _play(self, app: GuestApp) -> None:
        try:
            await app.play()
        except Exception:
            log.exception("A guest's terminal failed")
        finally:
            why = "ssh.failed" if app.return_code else self._last_words
            self.app = None
            self._say_goodbye((why and app.texts(why)) or app.exit_message)

    def _write(self, data: bytes) -> None:
        if self._channel.get_write_buffer_size() > self._limits.unread_output:
            self._link.transport.abort()
        else:
            with suppress(BrokenPipeError):
                self._channel.write(data)

    def _say_goodbye(self, words: str) -> None:
        assert self._terminal
        self._seconds_left = LINGER_IN_SILENCE
        if words:
            self._terminal.print(words)
        self._channel.exit(1 if words else 0)


class SignIn(asyncssh.SSHServer):
    """Lets everybody in. A key says only which device it is, and so it must have been proved."""

    def __init__(self, visits: Mapping[Link, Visit]) -> None:
        self._visits = visits
        self._offered: bytes | None = None
        self._has_asked = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._visit = self._visits[conn.get_extra_info("link")]

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Also called for a key that is only offered. Each try cancels the one before it."""
        self._offered = key.public_data
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """The way in with no key, which asks nothing."""
        self._offered = None
        return True

    def auth_completed(self) -> None:
        self._visit.key = self._offered

    def session_requested(self) -> Visit | bool:
        is_first, self._has_asked = not self._has_asked, True
        return is_first and self._visit
