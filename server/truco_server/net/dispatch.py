"""Carries out one player's commands, each at most once."""

import asyncio
import hashlib
from typing import Any, NamedTuple

from pydantic_core import to_json

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.messages import Listening, Ok
from truco_protocol.wire import encode
from truco_server.history.reader import HistoryReader
from truco_server.history.replay import reveal
from truco_server.lobby.lobby import Lobby
from truco_server.model.receipt import Receipt
from truco_server.model.room import Room
from truco_server.net.exposure import Exposure
from truco_server.net.outbox import Outbox
from truco_server.storage.journal import id_reused
from truco_server.table.players import Player
from truco_server.table.table import Table

Instant = cmd.Ping | cmd.TalkCommand  # Needs neither a lock nor the disk.
Query = cmd.Tables | cmd.History | cmd.Replay | cmd.Review | cmd.AskHint


class Backend(NamedTuple):
    """What commands are carried out on."""

    lobby: Lobby
    history: HistoryReader
    exposure: Exposure


class Dispatcher:
    def __init__(self, backend: Backend, player: Player, address: str, outbox: Outbox) -> None:
        self.player = player
        self._lobby, self._history, self._exposure = backend
        self._address = address
        self._outbox = outbox

    @property
    def listening(self) -> Listening | None:
        return None if self.player.is_remote else self._exposure.listening

    async def answer(self, command: cmd.Command) -> bytes:
        """Returns the ok, or raises the refusal."""
        player, archive = self.player, self._lobby.archive
        if isinstance(command, Query):
            return await self._answer_query(command)
        async with player.lock:
            if earlier := player.recent.get(command.id):
                return _repeated(earlier, command)
            if isinstance(command, cmd.Act):
                change = self._move(command)
            elif isinstance(command, Instant):
                return self.answer_now(command)
            elif isinstance(command, cmd.Invite):
                await self._exposure.invite(self._table())
                return encode(Ok(id=command.id, listening=self.listening))
            else:
                change = self._change(command)
            try:
                receipt = await change
            except Refused:
                # An older repeat always ends up here: the table refuses it, or the journal does.
                # So an ordinary move costs no read, and receipts need not stay in memory.
                if earlier := await archive.off_loop(archive.receipt, player.id, command.id):
                    return _repeated(earlier, command)
                raise
            player.remember(receipt)
            return receipt.reply

    def answer_now(self, command: Instant) -> bytes:
        if earlier := self.player.recent.get(command.id):
            return _repeated(earlier, command)
        if isinstance(command, cmd.Ping):
            return _plain_ok(command)
        self.player.active_at = self._lobby.services.clock.now()
        self._table().say(self.player, command)
        receipt = self._receipt(command)
        self.player.remember(receipt)
        return receipt.reply

    async def _answer_query(self, command: Query) -> bytes:
        """It waits for the player's earlier changes, but his later ones don't wait for it."""
        player = self.player
        async with player.lock:
            if earlier := player.recent.get(command.id):
                return _repeated(earlier, command)
            table = self._lobby.table_of(player)
            if isinstance(command, cmd.Tables):
                await asyncio.sleep(0)  # A run of these takes turns with the tables.
                return b"" if self._outbox.is_cut else encode(self._list_tables(command))
        if isinstance(command, cmd.AskHint):
            return encode(Ok(id=command.id, hint=await self._table().hint(player)))
        running = table.room.match if table else None
        async with player.reading:
            return b"" if self._outbox.is_cut else encode(await self._look_back(command, running))

    def _list_tables(self, command: cmd.Tables) -> Ok:
        is_host = self._lobby.services.players.is_host(command.host_key)
        tables = self._lobby.listing(lambda table: is_host or self.player.id in table.members)
        return Ok(id=command.id, tables=tables)

    async def _look_back(
        self, command: cmd.History | cmd.Replay | cmd.Review, running: int | None
    ) -> Ok:
        history, player, device = self._history, self.player.id, self.player.device
        match command:
            case cmd.History():
                return await history.page(command, device)
            case cmd.Review():
                return Ok(id=command.id, review=await history.review(command, player, device))
            case cmd.Replay():
                return Ok(
                    id=command.id, replay=await history.replay(command, player, device, running)
                )

    async def _move(self, act: cmd.Act) -> Receipt:
        """Most commands are moves, so they take the shortest way."""
        self.player.active_at = self._lobby.services.clock.now()
        return await self._table().move(self.player, act, self._receipt(act))

    async def _change(self, command: cmd.Hello | cmd.Reveal | cmd.TableCommand) -> Receipt:
        if isinstance(command, cmd.Hello):
            raise Refused("already_greeted", "This connection has already said hello.")
        lobby, player = self._lobby, self.player
        if isinstance(command, cmd.Reveal):
            receipt = self._receipt(command)
            stores = lobby.archive, lobby.services.journal
            news = await reveal(*stores, command.match, player.device, receipt)
            for table in lobby.tables.values():
                if news and table.room.match == command.match:
                    table.announce([news])
            return receipt

        def sign(room: Room) -> Receipt:
            if isinstance(command, cmd.Create | cmd.Learn | cmd.Join | cmd.Claim):
                return self._receipt(command, table=room.table, seat=room.seat_of(player.id))
            if isinstance(command, cmd.SeatCode):
                return self._receipt(command, code=room.codes[-1].code)
            return self._receipt(command)

        player.active_at = lobby.services.clock.now()
        if isinstance(command, cmd.Create) or (isinstance(command, cmd.Learn) and not player.table):
            return await lobby.create(player, command, sign)
        if isinstance(command, cmd.Entering) or (
            isinstance(command, cmd.AnswerClaim) and command.host_key
        ):
            table = await lobby.find(command.table)
        else:
            table = self._table()
        try:
            return await table.submit(player, command, sign, self._address)
        finally:
            lobby.note_departure(table)

    def _table(self) -> Table:
        table = self._lobby.table_of(self.player)
        if table is None:
            raise Refused("not_at_table", "You are not at a table.")
        return table

    def _receipt(self, command: cmd.Command, **fields: Any) -> Receipt:
        reply = encode(Ok(id=command.id, **fields)) if fields else _plain_ok(command)
        return Receipt(self.player.id, command.id, _digest(command), reply)


def _plain_ok(command: cmd.Command) -> bytes:
    """The answer to nearly every command, written without a look at an ok's many other fields."""
    return b'{"type":"ok","id":%b}' % to_json(command.id)


def _digest(command: cmd.Command) -> bytes:
    # Without defaults, so that a digest outlives the addition of an optional field.
    body = command.model_dump_json(exclude_defaults=True)
    return hashlib.blake2b(f"{command.type}{body}".encode(), digest_size=8).digest()


def _repeated(earlier: Receipt, command: cmd.Command) -> bytes:
    if earlier.digest != _digest(command):
        raise id_reused()
    return earlier.reply
