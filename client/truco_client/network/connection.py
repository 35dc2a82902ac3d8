"""One player's connection to one server. It reconnects, and resends unanswered commands."""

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
from truco_protocol.commands import MAX_OTHER_TOKENS, Command, Hello, Leave, WatchTournament
from truco_protocol.errors import CloseCode, Refused
from truco_protocol.messages import (
    ChatLine,
    Error,
    Left,
    Listening,
    LiveUpdate,
    Message,
    Ok,
    PeopleChanged,
    TournamentCancelled,
    TournamentOpened,
    TournamentUpdate,
    Update,
)
from truco_protocol.ssh import SshAccess
from truco_protocol.tables import LostPlace
from truco_protocol.wire import id_of, parse_message

HELLO_WAIT = 15.0


@dataclass(frozen=True, slots=True)
class ConnectionStatus:
    """The state of the connection after `open`. `closed` is final, and `problem` says why."""

    state: Literal["connected", "reconnecting", "closed"]
    problem: Problem | None = None


@dataclass(frozen=True, slots=True)
class PlaceLost:
    """While you were disconnected, your place was given away or the table closed."""

    table: str


TournamentNews = TournamentUpdate | LiveUpdate | TournamentCancelled
Incoming = (
    Update
    | ChatLine
    | Left
    | ConnectionStatus
    | PlaceLost
    | PeopleChanged
    | TournamentOpened
    | TournamentNews
)


def new_id() -> str:
    """The server remembers ids for a day, so they must differ between runs too."""
    return secrets.token_urlsafe(12)


class Connection:
    def __init__(
        self,
        server: Server,
        name: str,
        listener: Callable[[Incoming], None],
        preferences: Preferences,
        finder: Finder,
    ) -> None:
        self.server = server
        self.name = name
        self.table: str | None = None
        self.tournament: str | None = None  # The one that you run or have signed up for.
        self.followed: str | None = None  # The one whose news is wanted.
        self._following_again = ""  # The id of the command that asks for it after a reconnection.
        self.lost: LostPlace | None = None  # Your last place, if it was taken from you.
        self.listening: Listening | None = None  # Sent only by a server on this computer.
        self.ssh: SshAccess | None = None
        self._listener = listener
        self._preferences = preferences
        self._finder = finder
        self._token = preferences.token(server.info.server, name)
        self._unanswered: dict[str, tuple[Command, asyncio.Future[Ok]]] = {}
        self._outbox: asyncio.Queue[Command] = asyncio.Queue()
        self._status = ConnectionStatus("connected")
        self._task: asyncio.Task[None] | None = None
        self._socket: ClientConnection | None = None

    async def open(self) -> None:
        """Says hello, or raises Problem. A held place sets `table`, and brings its update."""
        self.server = await confirm(self.server)
        socket = await self._greet()
        self._task = asyncio.create_task(self._stay_connected(socket))

    async def send(self, command: Command) -> Ok:
        """Waits for the reply, across reconnections. Raises Refused, or Problem once closed."""
        if self._status.state == "closed":
            raise self._status.problem or Problem("network.closed")
        reply: asyncio.Future[Ok] = asyncio.get_running_loop().create_future()
        self._unanswered[command.id] = (command, reply)
        self._outbox.put_nowait(command)
        return await reply

    async def close(self) -> None:
        """Hangs up. The server holds the seat."""
        self._status = ConnectionStatus("closed")
        self._fail_unanswered(Problem("network.closed"))
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if self._socket:
            await self._socket.close()

    async def _stay_connected(self, socket: ClientConnection) -> None:
        while True:
            await self._exchange_frames(socket)
            if socket.close_code == CloseCode.REPLACED:
                replaced = Problem("network.replaced", name=self.name)
                self._fail_unanswered(replaced)
                self._set_status(ConnectionStatus("closed", replaced))
                return
            self._set_status(ConnectionStatus("reconnecting"))
            socket = await self._reconnect()
            self._set_status(ConnectionStatus("connected"))

    async def _exchange_frames(self, socket: ClientConnection) -> None:
        """Sends and receives until the socket closes. Unanswered commands are resent first."""
        self._outbox = asyncio.Queue()
        if self.followed:
            self._following_again = new_id()
            again = WatchTournament(id=self._following_again, tournament=self.followed)
            self._outbox.put_nowait(again)
        for command, _ in self._unanswered.values():
            self._outbox.put_nowait(command)
        writer = asyncio.create_task(self._write(socket))
        try:
            with suppress(ConnectionClosed):
                async for frame in socket:
                    self._receive(_read(frame))
        finally:
            writer.cancel()

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await socket.send(_frame(await self._outbox.get()))

    async def _reconnect(self) -> ClientConnection:
        def report(problem: Problem) -> None:
            if not self._status.problem or self._status.problem.key != problem.key:
                self._set_status(ConnectionStatus("reconnecting", problem))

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
        socket = self._socket = await dial(address, self._finder)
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
        self.lost, self.listening, self.tournament = reply.lost, reply.listening, reply.tournament
        self.ssh = reply.ssh
        self._remember()
        if had and not self.table:
            leaving = any(isinstance(command, Leave) for command, _ in self._unanswered.values())
            self._notify(Left(table=had, why="left") if leaving else PlaceLost(had))
        if old_token and self._token != old_token:
            # The server sees a new player, so the old one's commands are void.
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
            guided=True,
        )
        await socket.send(_frame(hello))
        while not isinstance(message := _read(await socket.recv()), Ok | Error):
            self._receive(message)
        return message

    def _receive(self, message: Message | None) -> None:
        if isinstance(message, Ok) and message.state and message.you:
            # Here rather than where the reply is awaited, or later news could overtake it.
            self._receive_news(
                TournamentUpdate(state=message.state, you=message.you, words=message.words)
            )
        match message:
            case Error(code="no_such_tournament") if message.id == self._following_again:
                self._receive_news(TournamentCancelled(tournament=self.followed or ""))
            case TournamentUpdate() | LiveUpdate() | TournamentCancelled():
                self._receive_news(message)
            case Ok() | Error():
                _, reply = self._unanswered.pop(message.id or "", (None, None))
                if reply is None or reply.done():
                    return
                if isinstance(message, Ok):
                    reply.set_result(message)
                else:
                    reply.set_exception(
                        Refused(
                            message.code,
                            message.message,
                            message.reason,
                            message.seat,
                            message.fixtures,
                            message.names,
                        )
                    )
            case Update():
                self.lost = None
                self._set_table(message.table.table)
                self._notify(message)
            case Left():
                self.table = None
                self.lost = LostPlace(message.table, message.cause) if message.cause else None
                self._remember()
                self._notify(message)
            case ChatLine() | PeopleChanged() | TournamentOpened():
                self._notify(message)

    def _receive_news(self, news: TournamentNews) -> None:
        code = news.state.tournament if isinstance(news, TournamentUpdate) else news.tournament
        if code != self.followed:
            return
        if isinstance(news, TournamentUpdate):
            has_a_part = news.you.is_organiser or news.you.name is not None
            self._set_part(code, has_a_part and news.state.phase != "finished")
        elif isinstance(news, TournamentCancelled):
            self.followed = None
            self._set_part(code, has_one=False)
        self._notify(news)

    def _set_part(self, tournament: str, has_one: bool) -> None:
        if has_one != (self.tournament == tournament):
            self.tournament = tournament if has_one else None
            self._remember()

    def _set_table(self, table: str | None) -> None:
        if table != self.table:
            self.table = table
            self._remember()

    def _remember(self) -> None:
        taken_at = self.lost.table if self.lost and self.lost.cause == "namesake" else None
        if self._token:
            self._preferences.remember_player(
                self.server.info.server,
                self.name,
                self._token,
                self.server.address,
                self.table or taken_at,
                self.tournament,
                is_taken=taken_at is not None,
            )

    def _set_status(self, status: ConnectionStatus) -> None:
        self._status = status
        self._notify(status)

    def _notify(self, message: Incoming) -> None:
        try:
            self._listener(message)
        except Exception as error:
            # An error in drawing must not break the connection.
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
