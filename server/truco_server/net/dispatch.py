"""Carries out one player's commands, each at most once."""

import hashlib
from typing import Any

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.messages import Ok
from truco_protocol.wire import encode
from truco_server.lobby import Lobby
from truco_server.players import Player, Receipt
from truco_server.records.lines import SeatMove
from truco_server.replay import replay
from truco_server.rules import Move
from truco_server.storage.journal import id_reused
from truco_server.table import commands
from truco_server.table.table import Table

Instant = cmd.Ping | cmd.Talk  # Needs neither a lock nor the disk.
Query = cmd.Tables | cmd.History | cmd.Replay


class Dispatcher:
    def __init__(self, lobby: Lobby, player: Player, address: str) -> None:
        self.player = player
        self._lobby = lobby
        self._address = address

    async def answer(self, command: cmd.Command) -> bytes:
        """Returns the ok, or raises the refusal."""
        player, archive = self.player, self._lobby.archive
        async with player.lock:
            if earlier := player.recent.get(command.id):
                return _repeated(earlier, command)
            if isinstance(command, Instant):
                return self.answer_now(command)
            if isinstance(command, Query):
                return encode(await self._look_up(command))
            try:
                receipt = await self._change(command)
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
            return encode(Ok(id=command.id))
        table = self._table()
        match command:
            case cmd.Chat():
                table.talk.chat(self.player, command)
            case cmd.GiveSignal():
                table.talk.signal(table.seat_of(self.player), command.signal)
            case cmd.SayPhrase():
                table.talk.phrase(table.seat_of(self.player), command.phrase, command.tanto)
        receipt = self._receipt(command)
        self.player.remember(receipt)
        return receipt.reply

    async def _look_up(self, command: Query) -> Ok:
        archive = self._lobby.archive
        match command:
            case cmd.Tables():
                return Ok(id=command.id, tables=self._lobby.listing())
            case cmd.History():
                matches = await archive.off_loop(archive.history, command.before)
                standings = await archive.off_loop(archive.standings)
                return Ok(id=command.id, matches=matches, standings=standings)
            case cmd.Replay(match=number, deal=deal):
                running = self.player.table.room.match if self.player.table else None
                asked = archive, number, deal, self.player.id, running
                return Ok(id=command.id, replay=await archive.off_loop(replay, *asked))

    async def _change(self, command: cmd.Command) -> Receipt:
        lobby, player = self._lobby, self.player
        receipt = self._receipt(command)
        if isinstance(command, cmd.Act):
            table = self._table()
            async with table.lock:
                move = SeatMove(table.seat_of(player), Move(command.action, command.card))
                await table.move(move, command.seen, receipt)
        elif isinstance(command, cmd.Create):
            table_id = await lobby.free_id()
            receipt = self._receipt(command, table=table_id, seat=0)
            await lobby.create(table_id, player, command, receipt)
        elif isinstance(command, cmd.Join):
            table = lobby.find(command.table)

            def seated(seat: int) -> Receipt:
                return self._receipt(command, table=table.room.table, seat=seat)

            receipt = await commands.join(table, player, command, self._address, seated)
        elif isinstance(command, cmd.Watch):
            table = lobby.find(command.table)
            await commands.watch(table, player, command.pin, self._address, receipt)
        elif isinstance(command, cmd.Leave):
            table = self._table()
            await commands.leave(table, player, receipt)
            lobby.note_departure(table)
        elif isinstance(command, cmd.Concede):
            await commands.concede(self._table(), player, receipt)
        elif isinstance(command, cmd.OwnerCommand):
            await commands.as_owner(self._table(), player, command, receipt)
        else:
            raise Refused("already_greeted", "This connection has already said hello.")
        return receipt

    def _table(self) -> Table:
        if self.player.table is None:
            raise Refused("not_at_table", "You are not at a table.")
        return self.player.table

    def _receipt(self, command: cmd.Command, **fields: Any) -> Receipt:
        reply = encode(Ok(id=command.id, **fields))
        return Receipt(self.player.id, command.id, _digest(command), reply)


def _digest(command: cmd.Command) -> bytes:
    # Without defaults, so that a digest outlives the addition of an optional field.
    body = command.model_dump_json(exclude_defaults=True)
    return hashlib.blake2b(f"{command.type}{body}".encode(), digest_size=8).digest()


def _repeated(earlier: Receipt, command: cmd.Command) -> bytes:
    if earlier.digest != _digest(command):
        raise id_reused()
    return earlier.reply
