"""The kinds of route that a command may take. Each carries its command out at most once."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from pydantic_core import from_json, to_json

from truco_protocol.commands import Command, TournamentCommand
from truco_protocol.errors import Refused
from truco_protocol.messages import Ok
from truco_protocol.wire import encode
from truco_server.actions.table_commands import TABLE_COMMANDS
from truco_server.actions.tournament_commands import TOURNAMENT_COMMANDS
from truco_server.model.change import Change
from truco_server.model.receipt import Receipt
from truco_server.model.seats.even_teams import Rated
from truco_server.model.seats.room import Room
from truco_server.model.tournament import Entrant, Tournament
from truco_server.net.sender import Sender
from truco_server.storage.journal import id_reused
from truco_server.table import guards
from truco_server.table.guards import Guard
from truco_server.table.handlers.talk import Utterance
from truco_server.table.people.players import Player
from truco_server.table.state import TableState
from truco_server.table.table import Table
from truco_server.tournaments.runner import TournamentRunner

C = TypeVar("C", bound=Command)
T = TypeVar("T", bound=TournamentCommand)

_NOTHING = b"{}"
_TABLE_COMMANDS = {each.command: each for each in TABLE_COMMANDS}


@dataclass(frozen=True)
class Route(ABC, Generic[C]):
    command: type[C]

    @abstractmethod
    async def answer(self, sender: Sender, command: C) -> bytes:
        """Returns the ok, or raises the refusal."""

    @property
    def holds_up_talk(self) -> bool:
        """Whether the sender's later talk has to wait for it, as it must for a join."""
        return True


@dataclass(frozen=True)
class Instant(Route[C]):
    """It needs neither a lock nor the disk, and does nothing but answer."""

    async def answer(self, sender: Sender, command: C) -> bytes:
        async with sender.player.lock:
            return self.answer_now(sender, command)

    def answer_now(self, sender: Sender, command: C) -> bytes:
        return _recent_reply(sender.player, command) or self._carry_out(sender, command)

    def _carry_out(self, sender: Sender, command: C) -> bytes:
        return _plain_ok(command)


@dataclass(frozen=True)
class TableTalk(Instant[C]):
    """Talk at the sender's table."""

    guards: Sequence[Guard]
    handler: Callable[[TableState, Player, C], Iterable[Utterance]]

    def _carry_out(self, sender: Sender, command: C) -> bytes:
        sender.note_activity()
        player, table = sender.player, sender.table()
        guards.check(self.guards, state := table.state, player, command)
        table.say(self.handler(state, player, command))
        player.remember(_receipt(sender, command))
        return _plain_ok(command)


@dataclass(frozen=True)
class Query(Route[C]):
    """It stores nothing. It waits for the sender's earlier commands."""

    handler: Callable[[Sender, C], Awaitable[Ok | None]]  # None if the sender has gone.
    is_slow: bool = False  # Then his later commands don't wait for it.

    @property
    def holds_up_talk(self) -> bool:
        return False

    async def answer(self, sender: Sender, command: C) -> bytes:
        async with sender.player.lock:
            if reply := _recent_reply(sender.player, command):
                return reply
            if not self.is_slow:
                return await self._reply(sender, command)
        return await self._reply(sender, command)

    async def _reply(self, sender: Sender, command: C) -> bytes:
        ok = await self.handler(sender, command)
        return encode(ok) if ok else b""


@dataclass(frozen=True)
class _Receipted(Route[C]):
    """Its receipt is committed with what it stores."""

    @abstractmethod
    async def _store(self, sender: Sender, command: C) -> Receipt: ...

    async def answer(self, sender: Sender, command: C) -> bytes:
        player, archive = sender.player, sender.lobby.archive
        async with player.lock:
            if reply := _recent_reply(player, command):
                return reply
            try:
                receipt = await self._store(sender, command)
            except Refused:
                # An older repeat always ends up here: the table refuses it, or the journal does.
                # So an ordinary move costs no read, and receipts need not stay in memory.
                if earlier := await archive.off_loop(archive.receipt, player.id, command.id):
                    return _repeated(earlier, command)
                raise
            player.remember(receipt)
            return _ok(receipt, command)


@dataclass(frozen=True)
class HostChange(_Receipted[C]):
    """It stores something outside any table. Its handler gets a function that makes the receipt."""

    handler: Callable[[Sender, C, Callable[[dict[str, Any]], Receipt]], Awaitable[Receipt]]

    async def _store(self, sender: Sender, command: C) -> Receipt:
        return await self.handler(sender, command, partial(_receipt, sender, command))


@dataclass(frozen=True)
class TournamentChange(_Receipted[T]):
    """It changes the tournament that it names."""

    at: Callable[[Sender, T], Awaitable[TournamentRunner]] | None = None
    ratings: Callable[[Sender, Tournament], Awaitable[dict[str, Rated]]] | None = None

    async def _store(self, sender: Sender, command: T) -> Receipt:
        player, services = sender.player, sender.lobby.services
        runner = await (
            self.at(sender, command)
            if self.at
            else sender.tournaments.find(command.tournament, player)
        )
        ratings = await self.ratings(sender, runner.tournament) if self.ratings else {}

        def decide(tournament: Tournament) -> Tournament:
            request = replace(
                runner.request_of(player),
                tournament=tournament,
                is_host=services.players.is_host(getattr(command, "host_key", "")),
                live=runner.live,
                followers=[Entrant(each.name, each.id) for each in runner.followers.present()],
                ratings=ratings,
            )
            return TOURNAMENT_COMMANDS[self.command].decide(request, command)

        await runner.change(decide, receipt := _receipt(sender, command))
        return receipt


@dataclass(frozen=True)
class TableChange(_Receipted[C]):
    """It changes a table: the sender's, unless `at` finds another."""

    at: Callable[[Sender, C], Awaitable[Table]] | None = None
    reply: Callable[[Room, Player], dict[str, Any]] | None = None  # What its ok adds.
    ratings: Callable[[Sender, C], Awaitable[dict[str, Rated]]] | None = None  # If it needs them.
    is_move: bool = False

    @property
    def holds_up_talk(self) -> bool:
        return not self.is_move

    async def _store(self, sender: Sender, command: C) -> Receipt:
        player = sender.player
        ratings = await self.ratings(sender, command) if self.ratings else None

        def decide(state: TableState) -> Change:
            state.ratings = ratings
            return _TABLE_COMMANDS[self.command].decide(state, player, command)

        def sign(room: Room) -> Receipt:
            return _receipt(sender, command, self.reply(room, player) if self.reply else None)

        sender.note_activity()
        table = await self.at(sender, command) if self.at else sender.table()
        try:
            receipt = await table.change(decide, sign)
        finally:
            sender.lobby.release(table)
        assert receipt
        return receipt


def _receipt(sender: Sender, command: Command, fields: dict[str, Any] | None = None) -> Receipt:
    reply = to_json({k: v for k, v in fields.items() if v is not None}) if fields else _NOTHING
    now = sender.lobby.services.clock.unix_time()
    return Receipt(sender.player.id, command.id, _digest(command), reply, now)


def _ok(receipt: Receipt, command: Command) -> bytes:
    if receipt.reply == _NOTHING:
        return _plain_ok(command)
    return to_json({"type": "ok", "id": command.id} | from_json(receipt.reply))


def _plain_ok(command: Command) -> bytes:
    """The answer to nearly every command, written without a look at an ok's many other fields."""
    return b'{"type":"ok","id":%b}' % to_json(command.id)


def _digest(command: Command) -> bytes:
    # Without defaults, so that a digest outlives the addition of an optional field.
    body = command.model_dump_json(exclude_defaults=True)
    return hashlib.blake2b(f"{command.type}{body}".encode(), digest_size=8).digest()


def _recent_reply(player: Player, command: Command) -> bytes | None:
    earlier = player.recent.get(command.id)
    return _repeated(earlier, command) if earlier else None


def _repeated(earlier: Receipt, command: Command) -> bytes:
    if earlier.digest != _digest(command):
        raise id_reused()
    return _ok(earlier, command)
