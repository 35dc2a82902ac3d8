"""One player's link to one server, which mends itself. It knows no UI."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from truco_client.network.dialing import REDIAL_EVERY, confirm, dial, find_again
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_protocol import PROTOCOL_VERSION
from truco_protocol.commands import MAX_OTHER_TOKENS, Command, Hello, Leave
from truco_protocol.errors import CloseCode, Refused
from truco_protocol.messages import ChatLine, Error, Left, Listening, Message, Ok, Update
from truco_protocol.tables import LostPlace
from truco_protocol.wire import id_of, parse_message

HELLO_WAIT = 15.0


@dataclass(frozen=True, slots=True)
class Link:
    """How the link stands after `open`. `closed` is final, and `problem` says why."""

    state: Literal["connected", "reconnecting", "closed"]
    problem: Problem | None = None


@dataclass(frozen=True, slots=True)
class PlaceLost:
    """While the link was down, your place was given away or the table closed."""

    table: str


News = Update | ChatLine | Left | Link | PlaceLost


def new_id() -> str:
    """The server remembers ids for good, so they must differ between runs too."""
    return secrets.token_urlsafe(12)


class Connection:
    def __init__(
        self,
        server: Server,
        name: str,
        listener: Callable[[News], None],
        preferences: Preferences,
        finder: Finder,
    ) -> None:
        self.server = server
        self.name = name
        self.table: str | None = None
        self.lost: LostPlace | None = None  # As the last greeting told.
        self.listening: Listening | None = None  # Told by a server on this computer.
        self._listener = listener
        self._preferences = preferences
        self._finder = finder
        self._token = preferences.token(server.info.server, name)
        self._unanswered: dict[str, tuple[Command, asyncio.Future[Ok]]] = {}
        self._outbox: asyncio.Queue[Command] = asyncio.Queue()
        self._link = Link("connected")
        self._keeper: asyncio.Task[None] | None = None
        self._socket: ClientConnection | None = None

    async def open(self) -> None:
        """Says hello, or raises Problem. A held place sets `table`, and brings its update."""
        self.server = await confirm(self.server)
        socket = await self._greet()
        self._keeper = asyncio.create_task(self._keep(socket))

    async def send(self, command: Command) -> Ok:
        """Waits for the reply, across reconnections. Raises Refused, or Problem once closed."""
        if self._link.state == "closed":
            raise self._link.problem or Problem("network.closed")
        reply: asyncio.Future[Ok] = asyncio.get_running_loop().create_future()
        self._unanswered[command.id] = (command, reply)
        self._outbox.put_nowait(command)
        return await reply

    async def close(self) -> None:
        """Hangs up. The server holds the seat."""
        self._link = Link("closed")
        self._fail_unanswered(Problem("network.closed"))
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        if self._socket:
            await self._socket.close()

    async def _keep(self, socket: ClientConnection) -> None:
        while True:
            await self._converse(socket)
            if socket.close_code == CloseCode.REPLACED:
                replaced = Problem("network.replaced", name=self.name)
                self._fail_unanswered(replaced)
                self._set_link(Link("closed", replaced))
                return
            self._set_link(Link("reconnecting"))
            socket = await self._reconnect()
            self._set_link(Link("connected"))

    async def _converse(self, socket: ClientConnection) -> None:
        """Until the socket closes. What went unanswered goes first, in its order."""
        self._outbox = asyncio.Queue()
        for command, _ in self._unanswered.values():
            self._outbox.put_nowait(command)
        writer = asyncio.create_task(self._write(socket))
        try:
            with suppress(ConnectionClosed):
                async for frame in socket:
                    self._take(_read(frame))
        finally:
            writer.cancel()

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await socket.send(_frame(await self._outbox.get()))

    async def _reconnect(self) -> ClientConnection:
        def report(problem: Problem) -> None:
            if not self._link.problem or self._link.problem.key != problem.key:
                self._set_link(Link("reconnecting", problem))

        while True:
            # Also keeps a server that drops us at once from being hammered.
            await asyncio.sleep(REDIAL_EVERY / 5)
            self.server = await find_again(self.server, self._finder, report)
            try:
                return await self._greet()
            except Problem as problem:
                report(problem)
                await asyncio.sleep(REDIAL_EVERY)

    async def _greet(self) -> ClientConnection:
        address = self.server.address
        had, old_token = self.table, self._token
        socket = self._socket = await dial(address)
        try:
            async with asyncio.timeout(HELLO_WAIT):
                reply = await self._hello(socket, self._token)
                if isinstance(reply, Error) and reply.code == "unknown_token":
                    reply = await self._hello(socket, None)
            if isinstance(reply, Error):
                raise Problem(f"error.{reply.code}")
        except BaseException as error:
            socket.transport.abort()
            if isinstance(error, ConnectionClosed | TimeoutError):
                raise Problem("network.cut", address=str(address)) from None
            raise
        self._token, self.table = reply.token or old_token, reply.table
        self.lost, self.listening = reply.lost, reply.listening
        self._remember()
        if had and not self.table:
            leaving = any(isinstance(command, Leave) for command, _ in self._unanswered.values())
            self._tell(Left(table=had, why="left") if leaving else PlaceLost(had))
        if old_token and self._token != old_token:
            # We are a new player now, to whom the old one's commands mean nothing.
            self._fail_unanswered(Refused("unknown_token", "The server forgot this player."))
        return socket

    async def _hello(self, socket: ClientConnection, token: str | None) -> Ok | Error:
        others = self._preferences.other_tokens(self.server.info.server, self.name)
        hello = Hello(
            id=new_id(),
            protocol=PROTOCOL_VERSION,
            name=self.name,
            token=token,
            other_tokens=others[:MAX_OTHER_TOKENS],
        )
        await socket.send(_frame(hello))
        while not isinstance(message := _read(await socket.recv()), Ok | Error):
            self._take(message)
        return message

    def _take(self, message: Message | None) -> None:
        match message:
            case Ok() | Error():
                _, reply = self._unanswered.pop(message.id or "", (None, None))
                if reply is None or reply.done():
                    return
                if isinstance(message, Ok):
                    reply.set_result(message)
                else:
                    reply.set_exception(
                        Refused(message.code, message.message, message.reason, message.seat)
                    )
            case Update():
                self._move_to(message.table.table)
                self._tell(message)
            case Left():
                self._move_to(None)
                self._tell(message)
            case ChatLine():
                self._tell(message)

    def _move_to(self, table: str | None) -> None:
        if table != self.table:
            self.table = table
            self._remember()

    def _remember(self) -> None:
        if self._token:
            self._preferences.remember_player(
                self.server.info.server, self.name, self._token, self.server.address, self.table
            )

    def _set_link(self, link: Link) -> None:
        self._link = link
        self._tell(link)

    def _tell(self, news: News) -> None:
        try:
            self._listener(news)
        except Exception as error:
            # A fault in drawing must not take the link down with it.
            context = {"message": "The connection's listener failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)

    def _fail_unanswered(self, error: Exception) -> None:
        for _, reply in self._unanswered.values():
            if not reply.done():
                reply.set_exception(error)
        self._unanswered.clear()


def _frame(command: Command) -> str:
    return command.model_dump_json(exclude_none=True)


def _read(frame: str | bytes) -> Message | None:
    try:
        return parse_message(frame)
    except ValidationError:
        # Whoever waits for that reply must still get one.
        command = id_of(frame)
        return Error(id=command, code="internal", message="Unreadable reply.") if command else None
