"""One connection: its hello, the order of its commands, and its end."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from truco_protocol import PROTOCOL_VERSION
from truco_protocol import commands as cmd
from truco_protocol.errors import CloseCode, Refused
from truco_protocol.messages import Error, Ok
from truco_protocol.wire import encode, id_of, parse_command
from truco_server.net.dispatch import Instant, Route
from truco_server.net.listener import Caller
from truco_server.net.outbox import Outbox
from truco_server.net.rate_limit import RateLimit
from truco_server.net.routes import ROUTES
from truco_server.net.sender import Backend, Sender
from truco_server.table.people.players import Player, id_of_token

log = logging.getLogger(__name__)


class PlayerConnection:
    def __init__(self, backend: Backend, socket: ServerConnection, caller: Caller) -> None:
        services = backend.lobby.services
        self._backend = backend
        self._lobby = backend.lobby
        self._services = services
        self._socket = socket
        self._caller = caller
        self._outbox = Outbox(socket, services.limits.outbox_bytes, services.tasks)
        self._rate = RateLimit(services.limits.messages_per_second, services.clock)
        self._sender: Sender | None = None  # Set by the hello.
        self._in_flight: dict[asyncio.Task[None], Route[Any]] = {}

    async def run(self) -> None:
        timer = self._services.clock.call_later(self._services.limits.hello_seconds, self._expire)
        try:
            with suppress(ConnectionClosed):
                while True:
                    frame = await self._socket.recv()
                    if not self._outbox.closed:
                        await self._take(frame)
        finally:
            timer.cancel()
            if self._sender:
                await self._depart(self._sender.player)

    def _expire(self) -> None:
        if self._sender is None:
            self._outbox.close(CloseCode.NO_HELLO)

    async def _take(self, frame: str | bytes) -> None:
        try:
            self._check_rate()
            command = parse_command(frame)
            sender, route = self._sender, ROUTES[type(command)]
            if sender is None:
                await self._greet(command)
            elif isinstance(route, Instant) and self._may_overtake():
                self._outbox.send(route.answer_now(sender, command))
            else:
                task = asyncio.create_task(self._answer(sender, route, command))
                self._in_flight[task] = route
                if len(self._in_flight) >= self._services.limits.commands_in_flight:
                    await asyncio.wait([task])
        except Refused as refusal:
            self._refuse(id_of(frame), refusal)

    def _check_rate(self) -> None:
        if not self._rate.allows():
            if self._rate.refusals > self._services.limits.refusals_before_close:
                self._outbox.close(CloseCode.FLOOD)
            raise Refused("rate_limited", "Too many messages a second. Slow down.")

    def _may_overtake(self) -> bool:
        return not any(route.holds_up_talk for route in self._in_flight.values())

    async def _answer(self, sender: Sender, route: Route[Any], command: cmd.Command) -> None:
        """Never cancelled: a command that is being stored must also be told, connection or not."""
        try:
            self._outbox.send(await route.answer(sender, command))
        except Refused as refusal:
            self._refuse(command.id, refusal)
        except Exception:
            log.exception("A %s command failed", command.type)
            self._refuse(command.id, Refused("internal", "The server failed; see its log."))
        finally:
            if task := asyncio.current_task():
                del self._in_flight[task]

    def _refuse(self, command_id: str | None, refusal: Refused) -> None:
        error = Error(
            id=command_id,
            code=refusal.code,
            message=refusal.message,
            reason=refusal.reason,
            seat=refusal.seat,
            fixtures=refusal.fixtures,
            names=refusal.names,
        )
        self._outbox.send(encode(error))

    async def _greet(self, hello: cmd.Command) -> None:
        if not isinstance(hello, cmd.Hello):
            raise Refused("hello_first", "Say hello first.")
        if hello.protocol != PROTOCOL_VERSION:
            raise Refused("wrong_protocol", f"This server speaks protocol {PROTOCOL_VERSION}.")
        token = self._services.players.new_token() if hello.token is None else hello.token
        player = self._services.players.with_token(token)
        archive, lost = self._lobby.archive, None
        player.address, player.is_remote = self._caller
        if not player.is_remote:
            self._services.players.hosts_name = hello.name
        player.connections += 1  # From here on his table is not put away.
        try:
            # His older connection's commands finish first, so the recap includes them.
            async with player.lock:
                if hello.token:
                    await self._backend.tournaments.wake_for(player)
                if hello.token and player.table is None:
                    lost = await archive.off_loop(archive.lost_place, player.id)
                    await self._lobby.wake_table_of(player)
        except Refused:
            player.connections -= 1
            raise
        player.name, player.is_guided = hello.name, hello.guided
        player.aliases = frozenset(map(id_of_token, hello.other_tokens or ()))
        self._sender = Sender(self._backend, player, self._outbox)
        self._arrive(player)
        ok = Ok(
            id=hello.id,
            token=token,
            server=self._lobby.server_id,
            table=player.table,
            lost=lost,
            tournament=self._backend.tournaments.of_player(player.id),
            listening=self._sender.listening,
            ssh=self._backend.network.ssh.access,
        )
        self._outbox.send(encode(ok))

    def _arrive(self, player: Player) -> None:
        older, player.outbox = player.outbox, self._outbox
        if older:
            older.close(CloseCode.REPLACED)
        else:
            player.active_at = self._services.clock.now()
        if table := self._lobby.table_of(player):
            table.arrived(player, was_away=older is None)

    async def _depart(self, player: Player) -> None:
        if player.outbox is self._outbox:
            player.outbox = None
            player.left_at = self._services.clock.now()
            if table := self._lobby.table_of(player):
                table.dropped(player)
        if self._in_flight:
            await asyncio.wait(self._in_flight)
        player.connections -= 1
        if table := self._lobby.table_of(player):
            self._lobby.release(table)
