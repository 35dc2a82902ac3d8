"""One tournament's single writer. It stores each change, and then brings its tables into line.

So after a crash at any point, it only has to bring them into line again.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from truco_protocol.errors import Refused
from truco_protocol.messages import LiveUpdate, TournamentCancelled
from truco_protocol.tournaments import LiveTable
from truco_protocol.wire import encode
from truco_server.lobby.lobby import Lobby
from truco_server.model.receipt import Receipt
from truco_server.model.tournament import FixtureTable, Tournament
from truco_server.runtime.countdowns import Countdowns
from truco_server.storage import writes
from truco_server.storage.journal import Write
from truco_server.table.table import Table
from truco_server.table.timer import RETRY_SECONDS
from truco_server.tournaments import results, tables, teams
from truco_server.tournaments.followers import Followers

LIVE_SECONDS = 1
SERIES_PAUSE_SECONDS = 10  # Between two matches of one fixture.


class TournamentRunner:
    def __init__(self, lobby: Lobby, tournament: Tournament) -> None:
        services = lobby.services
        self.tournament = tournament
        self.followers = Followers(tournament.id, services.clock)
        self.lock = asyncio.Lock()
        self.active_at = services.clock.now()
        self._lobby = lobby
        self._services = services
        self._tables: dict[str, Table] = {}
        self._read: dict[str, object] = {}  # Each table's description, when it was last read.
        self._booked: Tournament | None = None  # The last that its tables were set by.
        self._told: dict[int, LiveTable] = {}
        self._will_catch_up = self._will_tell = False
        # Of the finished matches that another follows.
        self._pauses = Countdowns[int | None](
            services.clock, SERIES_PAUSE_SECONDS * services.pace, self.catch_up_soon
        )

    @property
    def live(self) -> dict[int, LiveTable]:
        return {
            each.fixture: tables.live_at(each, self._tables[each.code])
            for each in self.tournament.tables
            if each.code in self._tables
        }

    async def change(
        self, decide: Callable[[], Tournament], receipt: Receipt, also: Sequence[Write] = ()
    ) -> None:
        async with self.lock:
            await self._catch_up()  # So that it decides on the latest results.
            await self._store(decide(), receipt, also)
            await self._catch_up()

    async def find_its_tables(self) -> None:
        """Just after it is loaded, it has yet to."""
        if self._booked is None:
            async with self.lock:
                await self._catch_up()

    def catch_up_soon(self) -> None:
        async def catch_up() -> None:
            async with self.lock:
                self._will_catch_up = False
                await self._catch_up()

        if not self._will_catch_up:
            self._will_catch_up = True
            self._services.tasks.spawn(catch_up())

    def show_rewritten(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._tell()

    async def _store(
        self, changed: Tournament, receipt: Receipt | None = None, also: Sequence[Write] = ()
    ) -> None:
        changed = await self._with_new_tables(
            results.tidied(changed, self._services.clock.unix_time())
        )
        own = writes.of_tournament(changed), *writes.of_overturned(self.tournament, changed)
        await self._services.journal.commit([*own, *also], receipt)
        is_news = _worth_telling(changed) != _worth_telling(self.tournament)
        self.tournament, self.active_at = changed, self._services.clock.now()
        if is_news:
            with suppress(Refused):  # A table's code is of no use until the table is there.
                await self._open_tables()
            self._tell(receipt and receipt.player)

    async def _with_new_tables(self, tournament: Tournament) -> Tournament:
        opened = list(tournament.tables)
        busy = {team for each in opened for team in each.teams}
        for fixture, pair in () if tournament.cancelled else tournament.progress.playable(busy):
            codes, numbers = {e.code for e in opened}, {e.number for e in opened}
            while (code := await self._lobby.free_code()) in codes:
                continue
            players = tournament.players_at(pair)
            is_real = results.needs_a_real_deck(players) or (
                tournament.settings.real_cards and not results.needs_dealt_cards(players)
            )
            number = next(each for each in count(1) if each not in numbers)
            opened.append(FixtureTable(fixture.number, pair, code, number, is_real))
        return replace(tournament, tables=tuple(opened))

    async def _catch_up(self) -> None:
        try:
            await self._open_tables()
            learnt, read = self.tournament, {}
            for each in self.tournament.tables:
                if (table := self._tables[each.code]).info is not self._read.get(each.code):
                    learnt, read[each.code] = tables.learn_from(learnt, each, table), table.info
            if learnt is not self.tournament:
                await self._store(learnt)
            self._read |= read
            await self._close_tables()
            await self._start_matches()
        except Refused:  # The host can't save just now.
            self._services.clock.call_later(RETRY_SECONDS, self.catch_up_soon)

    async def _open_tables(self) -> None:
        tournament, changes = self.tournament, []
        is_new = tournament is not self._booked
        for each in tournament.tables:
            if each.code not in self._tables:
                table = await self._find(each.code) or self._lobby.open_kept(
                    tables.empty_room(tournament, each)
                )
                table.on_change = partial(self._table_changed, table)
                self._tables[each.code] = table
        for each in tournament.tables:
            table = self._tables[each.code]
            may_differ = is_new or table.info is not self._read.get(each.code)
            if may_differ and not tables.is_up_to_date(table.room, tournament, each):
                changes.append(table.change(partial(tables.rebook, tournament, each)))
        await asyncio.gather(*changes)
        self._booked = tournament

    async def _close_tables(self) -> None:
        for each in self.tournament.closing:
            if table := await self._find(each.code):
                if table.room.is_kept:
                    await table.change(partial(tables.close, each))
                self._lobby.release(table)
            self._tables.pop(each.code, None)
            self._read.pop(each.code, None)
        if self.tournament.closing:
            await self._store(replace(self.tournament, closing=()))

    async def _start_matches(self) -> None:
        due = [each for each in self._tables.values() if tables.is_due_to_start(each)]
        self._pauses.follow({each.room.match for each in due if each.room.match})
        now = [each for each in due if each.room.match in (None, *self._pauses.expired)]
        await asyncio.gather(*(each.change(tables.start) for each in now))

    async def _find(self, code: str) -> Table | None:
        try:
            return await self._lobby.find(code)
        except Refused as refusal:
            if refusal.code != "no_such_table":
                raise
            return None

    def _table_changed(self, table: Table) -> None:
        """It is called at every move, so it only takes note."""
        self.active_at = self._services.clock.now()
        if self._read.get(table.room.table) is not table.info:
            self.catch_up_soon()
        if not self._will_tell:
            self._will_tell = True
            self._services.clock.call_later(LIVE_SECONDS, self._tell_live)

    def _tell(self, cause: str | None = None) -> None:
        if self.tournament.cancelled:
            return self.followers.send(encode(TournamentCancelled(tournament=self.tournament.id)))
        self._told = self.live
        return self.followers.send_state(self.tournament, self._told.values(), cause)

    def _tell_live(self) -> None:
        before, self._told, self._will_tell = self._told, self.live, False
        begun = [self.tournament.begun(each.values()) for each in (before, self._told)]
        if begun[0] != begun[1] and len({teams.has_room(self.tournament, e) for e in begun}) > 1:
            self._tell()  # A match has begun in the last place that a late team could take.
        elif changed := [each for number, each in self._told.items() if before.get(number) != each]:
            self.followers.send(encode(LiveUpdate(tournament=self.tournament.id, live=changed)))


def _worth_telling(tournament: Tournament) -> Tournament:
    """A whole state is long, and the live news already says that a match has begun."""
    tables = tuple(replace(each, matches=()) for each in tournament.tables)
    return replace(tournament, tables=tables, closing=())
