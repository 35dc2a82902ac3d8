"""The tables that are in memory: opening them, bringing them back, and putting them away."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from itertools import count, islice

from truco_protocol.errors import Refused
from truco_protocol.tables import TableInfo
from truco_server.model.games.game import Game
from truco_server.model.new_game import new_game
from truco_server.model.renaming import Renaming
from truco_server.model.seats.room import Room
from truco_server.model.seats.table_info import for_a_stranger
from truco_server.runtime.clock import Timer
from truco_server.storage import writes
from truco_server.storage.archive import Archive
from truco_server.table.people.players import Player
from truco_server.table.services import Services
from truco_server.table.table import Table

_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so that an id spells nothing.


class Lobby:
    def __init__(self, services: Services, archive: Archive) -> None:
        self.server_id = services.server_id
        self.services = services
        self.archive = archive
        self.tables: dict[str, Table] = {}
        self._deserted: dict[Table, Timer] = {}  # Longest deserted first.
        self._kept: set[Table] = set()  # By a tournament. They don't count towards the limit.
        self._waking = asyncio.Lock()

    def restore(self) -> None:
        for table_id in self.archive.awake_tables():
            if stored := self.archive.table(table_id):
                self.release(self._add(*stored))

    def listing(self, shows_whole: Callable[[Table], bool] = lambda _: False) -> list[TableInfo]:
        """Those with room, the others with someone connected, then the few deserted last.

        A tournament lists its own.
        """
        live = [each for each in self.tables.values() if not each.deserted]
        live.sort(key=lambda table: None not in table.room.seats)
        deserted = (table for table in reversed(self._deserted) if table.deserted and table.is_open)
        listed = *live, *islice(deserted, self.services.limits.deserted_listed)
        return [
            table.info if shows_whole(table) else for_a_stranger(table.room, table.info)
            for table in listed
            if table.is_open and not table.room.is_run_from_outside
        ]

    async def find(self, typed: str) -> Table:
        """Also one that was put away. Call `release` once done with it."""
        table_id = typed.strip().upper()
        if table_id not in self.tables and table_id.isascii():
            async with self._waking:
                if await self.archive.off_loop(self.archive.has_table, table_id):
                    await self._wake(table_id)
        table = self.tables.get(table_id)
        if table is None or not table.is_open:
            raise Refused("no_such_table", "There is no such table on this server.")
        return table

    def table_of(self, player: Player) -> Table | None:
        return self.tables[player.table] if player.table else None

    async def open(self, player: Player, room_with_code: Callable[[str], Room]) -> Table:
        """A table with nobody at it yet. Call `release` once done with it."""
        if player.table:
            raise Refused("already_at_table", "You are already at a table. Leave it first.")
        room = room_with_code(await self.free_code())
        self._make_room()
        return self.new_table(room)

    def new_table(self, room: Room) -> Table:
        """It is stored by its first change."""
        return self._add(room, new_game(room))

    def keep(self, table: Table) -> Table:
        """The table stays in memory with nobody at it, until `let_go` or `put_away`."""
        self._kept.add(table)
        self._cancel_timer(table)
        return table

    def let_go(self, table: Table) -> None:
        self._kept.discard(table)
        self.release(table)

    async def rename(self, store: Callable[[], Awaitable[Renaming]]) -> Renaming:
        """Holds every table still while `store` renames someone on disk, and then shows that."""
        async with self._waking, AsyncExitStack() as stack:
            tables = list(self.tables.values())
            for table in tables:
                await stack.enter_async_context(table.held())
            renaming = await store()
            for table in tables:
                if (room := renaming.of_room(table.room)) != table.room:
                    table.show_rewritten(room)
            return renaming

    async def wake_table_of(self, player: Player) -> None:
        """Brings back a table that was put away, because one of its people has returned."""
        async with self._waking:
            if player.table:
                return
            if table_id := await self.archive.off_loop(self.archive.place_of, player.id):
                await self._wake(table_id)

    async def _wake(self, table_id: str) -> None:
        if table_id in self.tables:
            return
        if stored := await self.archive.off_loop(self.archive.table, table_id):
            self._make_room()
            if self._add(*stored).phase != "finished":
                self.services.tasks.spawn(self._store_awake(table_id, True))

    def release(self, table: Table) -> None:
        """Puts the table away if everyone has gone: at once, unless someone waits to play."""
        if table in self._kept or not table.deserted:
            return
        if not (table.attendance or table.room.is_kept):  # Its first command was refused.
            table.close()
            return
        self._cancel_timer(table)
        is_over = table.phase == "finished" and not table.info.queue
        wait = 0 if is_over else self.services.limits.abandoned_seconds
        self._deserted[table] = self.services.clock.call_later(
            wait, lambda: self.services.tasks.spawn(self._put_away_when_idle(table))
        )

    async def free_code(self, prefix: str = "") -> str:
        for attempt in count():
            table_id = prefix + "".join(self.services.rng.choices(_ID_LETTERS, k=4 + attempt // 8))
            taken = await self.archive.off_loop(self.archive.is_code_taken, table_id)
            if not taken and table_id not in self.tables:
                break
        return table_id

    def _add(self, room: Room, game: Game) -> Table:
        table = self.tables[room.table] = Table(self.services, room, game, self._forget)
        return table

    def _forget(self, table: Table) -> None:
        del self.tables[table.room.table]
        self._kept.discard(table)
        self._cancel_timer(table)

    def _cancel_timer(self, table: Table) -> None:
        if timer := self._deserted.pop(table, None):
            timer.cancel()

    def _make_room(self) -> None:
        if len(self.tables) - len(self._kept) < self.services.limits.tables:
            return
        idle = (each for each in self._deserted if each.deserted and not each.busy)
        if (table := next(idle, None)) is None:
            raise Refused("server_full", f"This server already has {len(self.tables)} tables.")
        self.put_away(table)

    async def _put_away_when_idle(self, table: Table) -> None:
        await table.settled()
        if table.deserted and table not in self._kept:
            self.put_away(table)

    def put_away(self, table: Table) -> None:
        table.close()
        if table.phase != "finished":
            self.services.tasks.spawn(self._store_awake(table.room.table, False))

    async def _store_awake(self, table_id: str, awake: bool) -> None:
        with suppress(Refused):  # It only decides whether the next start loads the table early.
            await self.services.journal.commit([writes.set_awake(table_id, awake)])
