"""Whether other computers can reach the server.

One that a terminal starts stays on loopback, unannounced, but while a table has guests or waits for
them. Any other listens where it was told to, for good.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field

from truco_protocol.errors import Refused
from truco_protocol.messages import Listening
from truco_server.lobby.lobby import Lobby
from truco_server.net.discovery import announce
from truco_server.net.listener import PortListener
from truco_server.net.ssh_service import SshService
from truco_server.runtime.failure import Failure
from truco_server.table.table import Table
from truco_server.tournaments.registry import Tournaments
from truco_texts.lazy_text import LazyText

LOOPBACK = "127.0.0.1"
CHECK_SECONDS = 2
INVITATION_SECONDS = 5 * 60  # For someone to come to a table that has no free seat.
LINGER_SECONDS = 30  # For friends who leave one table to open another.

log = logging.getLogger(__name__)


@dataclass
class _Hosted:
    """A table that has been invited to, or that someone has come to over the network."""

    table: Table
    attended_at: float  # When someone was last connected to it.
    invitation_ends: float = 0
    guests: set[str] = field(default_factory=set)


class NetworkAccess:
    def __init__(
        self,
        lobby: Lobby,
        tournaments: Tournaments,
        listener: PortListener,
        ssh: SshService,
        host: str,
        discovery: bool,
        until_invited: bool,
    ) -> None:
        self._lobby = lobby
        self._tournaments = tournaments
        self._clock = lobby.services.clock
        self.ssh = ssh
        self._listener = listener
        self._host = host
        self._discovery = discovery
        self._until_invited = until_invited
        self._is_open = not until_invited
        self._hosted: dict[str, _Hosted] = {}
        self._needed_at = 0.0
        self._moving = asyncio.Lock()
        self._announcing: asyncio.Task[None] | None = None

    @property
    def host(self) -> str:
        return self._host if self._is_open else LOOPBACK

    @property
    def listening(self) -> Listening:
        return Listening(self._listener.addresses, awaits_invitation=not self._is_open)

    def welcome_friends(self) -> None:
        """By ssh and by mDNS, if it is open to them."""
        if not self._is_open:
            return
        where = self._listener.addresses, self._listener.port
        self.ssh.open(*where)
        if self._discovery:
            self._announcing = self._lobby.services.tasks.spawn(
                announce(self._lobby.server_id, *where)
            )

    async def invite(self, table: Table) -> None:
        if not (self._until_invited and table.is_open):
            return
        async with self._moving:
            self._needed_at = self._clock.now()
            self._follow(table).invitation_ends = self._clock.now() + INVITATION_SECONDS
            await self._open()

    async def _open(self) -> None:
        if self._is_open:
            return
        try:
            await self._listener.listen_on(self._host)
        except Failure as failure:
            await self._listener.listen_on(LOOPBACK)
            raise Refused("cannot_listen", str(failure)) from None
        self._is_open = True
        self.welcome_friends()
        log.info(LazyText("server_log.opened"))

    async def _close(self) -> None:
        if not self._is_open:
            return
        self._is_open = False
        if self._announcing:
            self._announcing.cancel()
        await self.ssh.close()
        await self._listener.listen_on(LOOPBACK)
        self._listener.drop_other_computers()
        log.info(LazyText("server_log.closed"))

    async def check(self) -> None:
        """Call it every `CHECK_SECONDS`."""
        if not self._until_invited:
            return
        async with self._moving:
            for table in self._lobby.tables.values():
                if table.room.table in self._hosted or table.attendance.on_other_computers():
                    self._follow(table)
            self._hosted = {code: each for code, each in self._hosted.items() if self._lasts(each)}
            tables = map(self._needs_the_network, self._hosted.values())
            if self._tournaments.need_the_network() or any(tables):
                self._needed_at = self._clock.now()
                with suppress(Refused):
                    await self._open()
            elif self._clock.now() - self._needed_at >= LINGER_SECONDS:
                await self._close()

    def _follow(self, table: Table) -> _Hosted:
        hosted = self._hosted.setdefault(table.room.table, _Hosted(table, self._clock.now()))
        hosted.table = table  # It is another object each time that it comes back to memory.
        if table.attendance.connected():
            hosted.attended_at = self._clock.now()
        if arrivals := table.attendance.on_other_computers() - hosted.guests:
            hosted.guests |= arrivals
            hosted.invitation_ends = 0
        return hosted

    def _lasts(self, hosted: _Hosted) -> bool:
        unattended = self._clock.now() - hosted.attended_at
        return (
            bool(hosted.table.room.people)
            and unattended < self._lobby.services.limits.abandoned_seconds
        )

    def _needs_the_network(self, hosted: _Hosted) -> bool:
        table, room = hosted.table, hosted.table.room
        seated = [each.player for each in room.seats if each and not each.bot]
        in_line = [each.player for each in room.line]
        holds_a_place = len(seated) > 1 or not hosted.guests.isdisjoint([*seated, *in_line])
        has_room = table.phase == "lobby" or None in room.seats
        return bool(
            table.attendance.on_other_computers()
            or holds_a_place
            or (has_room and table.attendance.connected())
            or self._clock.now() < hosted.invitation_ends
        )
