"""One tournament's single writer. It stores each change, and then brings its tables into line.

So after a crash at any point, it only has to bring them into line again.
"""

import asyncio
from collections.abc import Callable, Sequence, Set
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import count

from truco_protocol.errors import Refused
from truco_protocol.messages import TournamentCancelled
from truco_protocol.tournament_state import LiveTable
from truco_protocol.wire import encode
from truco_server.lobby.lobby import Lobby
from truco_server.model.receipt import Receipt
from truco_server.model.tournament import Entrant, FixtureTable, Tournament
from truco_server.runtime.countdowns import Countdowns
from truco_server.storage import writes
from truco_server.storage.journal import Write
from truco_server.table.people.players import Player
from truco_server.table.table import Table
from truco_server.table.timer import RETRY_SECONDS
from truco_server.tournaments import results, tables, teams
from truco_server.tournaments.followers import Followers, TournamentGuidance
from truco_server.tournaments.request import TournamentRequest

LIVE_SECONDS = 1
SERIES_PAUSE_SECONDS = 10  # Between two dealt matches of one fixture.
BOT_TABLES_AT_ONCE = 8  # All the server's bots think on one thread.

Decide = Callable[[Tournament], Tournament]
NewGuidance = Callable[["TournamentRunner"], TournamentGuidance]


class TournamentRunner:
    def __init__(
        self,
        lobby: Lobby,
        tournament: Tournament,
        on_close: Callable[["TournamentRunner"], None],
        new_guidance: NewGuidance,
    ) -> None:
        services = lobby.services
        self.tournament = tournament
        self.followers = Followers(tournament.id, services.clock, new_guidance(self))
        self.lock = asyncio.Lock()
        self.active_at = services.clock.now()
        self._on_close = on_close
        self._is_closed = False
        self._lobby = lobby
        self._services = services
        self._tables: dict[str, Table] = {}
        self._read: dict[str, object] = {}  # Each table's description, when it was last read.
        self._booked: Tournament | None = None  # The last that its tables were set by.
        self.live_as_told: dict[int, LiveTable] = {}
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

    @property
    def is_attended(self) -> bool:
        """Whether anyone follows it, is at one of its tables, or has a part and is connected."""
        return bool(
            self.followers.present()
            or not all(table.deserted for table in self._tables.values())
            or any(map(self._services.players.is_connected, self.tournament.devices))
        )

    @property
    def is_busy(self) -> bool:
        tables = self._tables.values()
        return bool(self.lock.locked() or self.tournament.closing or any(e.busy for e in tables))

    def table_of(self, fixture: int) -> Table | None:
        table = self.tournament.table_of(fixture)
        return self._tables.get(table.code) if table else None

    def request_of(self, player: Player) -> TournamentRequest:
        """With the live news that the followers were last told, which costs nothing to read."""
        sender, rng = Entrant(player.name, player.id), self._services.rng
        return TournamentRequest(self.tournament, sender, False, rng, self.live_as_told, ())

    async def change(self, decide: Decide, receipt: Receipt, also: Sequence[Write] = ()) -> None:
        async with self.lock:
            if self._is_closed:
                raise Refused("stale", "The tournament was put away just then. Try again.")
            await self._catch_up()  # So that it decides on the latest results.
            before = self.tournament
            await self._store_and_close(decide, receipt, also)
            await self._tell_if_news(before, receipt.player)
            await self._catch_up()

    async def tell_the_latest(self) -> None:
        """Brings the followers up to date now, rather than within a second."""
        async with self.lock:
            if not self._is_closed and self.live != self.live_as_told:
                self._tell_live()

    def close(self) -> None:
        """Takes it out of memory, with its tables. What is on disk stays."""
        self._is_closed = True
        self._pauses.follow(set())
        for table in self._tables.values():
            self._lobby.put_away(table)
        self._tables = {}
        self._on_close(self)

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

    async def _store_and_close(
        self, decide: Decide, receipt: Receipt, also: Sequence[Write]
    ) -> None:
        """Holds still the tables that a change ends, so that no move comes between the two."""
        changed = self._tidied(decide(self.tournament))
        ending = {each.code for each in changed.closing} & self._tables.keys()
        async with AsyncExitStack() as stack:
            held = {
                code: await stack.enter_async_context(self._tables[code].held()) for code in ending
            }
            if held:
                changed = decide(self._learnt_from(held.keys()))
            await self._store(changed, receipt, also)
            for each in self.tournament.closing:
                if each.code in held and self._tables[each.code].room.is_kept:
                    with suppress(Refused):  # It is tried again with the others.
                        await held[each.code](partial(tables.close, each))

    def _tidied(self, tournament: Tournament) -> Tournament:
        return results.tidied(tournament, self._services.clock.unix_time())

    def _learnt_from(self, codes: Set[str]) -> Tournament:
        learnt = self.tournament
        for each in (each for each in self.tournament.tables if each.code in codes):
            learnt = tables.learn_from(learnt, each, self._tables[each.code])
        return learnt

    async def _store(
        self, changed: Tournament, receipt: Receipt | None = None, also: Sequence[Write] = ()
    ) -> None:
        before, changed = self.tournament, await self._with_new_tables(self._tidied(changed))
        own = (
            writes.of_tournament(changed),
            *writes.of_overturned(before, changed),
            *writes.of_settled_sheets(before, changed, self._services.clock.unix_time()),
        )
        is_idle = changed == before and not also
        await self._services.journal.commit([] if is_idle else [*own, *also], receipt)
        self.tournament, self.active_at = changed, self._services.clock.now()

    async def _tell_if_news(self, before: Tournament, cause: str | None = None) -> None:
        if _worth_telling(before) != _worth_telling(self.tournament):
            with suppress(Refused):  # A table's code is of no use until the table is there.
                await self._open_tables()
            self._tell(cause)

    async def _with_new_tables(self, tournament: Tournament) -> Tournament:
        opened = list(tournament.tables)
        busy = {team for each in opened for team in each.teams}
        for fixture, pair in () if tournament.cancelled else tournament.progress.playable(busy):
            players, numbers = tournament.players_at(pair), {each.number for each in opened}
            is_real = results.needs_a_real_deck(players) or (
                tournament.settings.real_cards and not results.needs_dealt_cards(players)
            )
            number = next(each for each in count(1) if each not in numbers)
            opened.append(FixtureTable(fixture.number, pair, "", number, is_real))
        for at, table in enumerate(opened):
            while not opened[at].code:
                if (code := await self._lobby.free_code()) not in (each.code for each in opened):
                    opened[at] = replace(table, code=code)
        return replace(tournament, tables=tuple(opened))

    async def _catch_up(self) -> None:
        if self._is_closed:
            return
        try:
            await self._open_tables()
            before, now = self.tournament, {code: e.info for code, e in self._tables.items()}
            learnt = self._learnt_from({e for e in now if now[e] is not self._read.get(e)})
            if learnt is not before:
                await self._store(learnt)
                await self._tell_if_news(before)
            self._read |= now
            await self._close_tables()
            await self._start_matches()
        except Refused:  # The host can't save just now.
            self._services.clock.call_later(RETRY_SECONDS, self.catch_up_soon)
            return
        self._pace_bots()
        if self.tournament.cancelled:
            self.close()

    def _pace_bots(self) -> None:
        """Bots play among themselves only while someone is there, and at a few tables at once."""
        alone = [e for e in self._tables.values() if e.has_only_bots and e.phase == "playing"]
        alone.sort(key=lambda table: (table.deserted, table.bots.are_resting))
        playing = alone[:BOT_TABLES_AT_ONCE] if alone and self.is_attended else []
        for table in alone:
            table.rest_bots(table not in playing)

    async def _open_tables(self) -> None:
        tournament, changes = self.tournament, []
        is_new = tournament is not self._booked
        for each in tournament.tables:
            if each.code not in self._tables:
                table = self._lobby.keep(
                    await self._find(each.code)
                    or self._lobby.new_table(tables.empty_room(tournament, each))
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
                await self._empty_if_cancelled(table)
                self._lobby.let_go(table)
            self._tables.pop(each.code, None)
            self._read.pop(each.code, None)
        if self.tournament.closing:
            await self._store(replace(self.tournament, closing=()))
        for table in list(self._lobby.tables.values()) if self.tournament.cancelled else ():
            await self._empty_if_cancelled(table)

    async def _empty_if_cancelled(self, table: Table) -> None:
        is_ours = table.room.booking and table.room.booking.tournament == self.tournament.id
        if self.tournament.cancelled and is_ours and table.attendance:
            await table.change(tables.empty)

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
            self._services.clock.call_later(LIVE_SECONDS, self._second_is_over)

    def _second_is_over(self) -> None:
        self._will_tell = False
        self._tell_live()

    def _tell(self, cause: str | None = None) -> None:
        if self.tournament.cancelled:
            return self.followers.send(encode(TournamentCancelled(tournament=self.tournament.id)))
        self.live_as_told = self.live
        return self.followers.send_state(self.tournament, self.live_as_told.values(), cause)

    def _tell_live(self) -> None:
        self._pace_bots()
        before, self.live_as_told = self.live_as_told, self.live
        begun = [self.tournament.begun(each.values()) for each in (before, self.live_as_told)]
        if begun[0] != begun[1] and len({teams.has_room(self.tournament, e) for e in begun}) > 1:
            self._tell()  # A match has begun in the last place that a late team could take.
        elif changed := [
            each for number, each in self.live_as_told.items() if before.get(number) != each
        ]:
            self.followers.send_live(changed)


def _worth_telling(tournament: Tournament) -> Tournament:
    """A whole state is long, and the live news already says that a match has begun."""
    tables = tuple(replace(each, matches=()) for each in tournament.tables)
    return replace(tournament, tables=tables, closing=())
