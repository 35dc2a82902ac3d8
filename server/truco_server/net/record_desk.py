"""Holds guests' offers of results, and keeps each person's question about the record up to date."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from truco_protocol.errors import Refused
from truco_protocol.messages import PeopleChanged
from truco_protocol.names import is_same_person
from truco_protocol.results import MAX_OFFERED, SharedResult
from truco_protocol.wire import encode
from truco_server.history import sharing
from truco_server.history.index import MatchIndex
from truco_server.history.reader import HistoryReader
from truco_server.lobby.lobby import Lobby
from truco_server.model.results.shared import is_sound, number_of
from truco_server.storage import imports, writes
from truco_server.storage.formats import dump_shared, load_shared
from truco_server.storage.journal import Write
from truco_server.table.people.players import Player, RecordQuestion
from truco_server.table.table import Table

MOST_HELD = 2 * MAX_OFFERED  # Over all guests.


@dataclass
class _Offer:
    name: str
    results: list[str] = field(default_factory=list)  # As JSON, which takes far less room.
    changes: int = 0  # Set once it is whole.


class RecordDesk:
    def __init__(self, lobby: Lobby, history: HistoryReader) -> None:
        self._lobby = lobby
        self._services = lobby.services
        self._history = history
        self._arriving: WeakKeyDictionary[Player, _Offer] = WeakKeyDictionary()
        self._offers: dict[str, _Offer] = {}  # By player.
        self._declined: set[str] = set()
        self._company: WeakKeyDictionary[Table, object] = WeakKeyDictionary()

    def receive(self, player: Player, results: list[SharedResult]) -> None:
        offer = self._arriving.pop(player, None) or _Offer(player.name)
        self._offers.pop(player.id, None)
        if not all(map(is_sound, results)):
            raise Refused("bad_request", "One of those is not a result.")
        others = sum(len(e.results) for e in (*self._arriving.values(), *self._offers.values()))
        if len(offer.results) + len(results) > min(MAX_OFFERED, MOST_HELD - others):
            raise Refused("server_full", "Too many results are on offer. Bring them as a file.")
        offer.results += map(dump_shared, results)
        self._arriving[player] = offer

    async def put_to_the_host(self, player: Player) -> int:
        """Returns how many of the offer's results this host lacks."""
        offer = self._arriving.pop(player)
        intake = await self._history.with_the_index(partial(_intake, offer, False))
        await self._show_known(player.id, intake)
        if intake.changes and player.id not in self._declined:
            offer.changes, self._offers[player.id] = intake.changes, offer
        await self.refresh_all()
        return intake.changes

    async def take_own(self, player: Player) -> int:
        """What the host has taken out doesn't come back unasked."""
        return await self._take(player.id, self._arriving.pop(player), is_own=True)

    async def answer(self, host: Player, name: str, takes: bool) -> int:
        named = (each for each, offer in self._offers.items() if is_same_person(offer.name, name))
        if (bringer := next((each for each in named if each != host.id), None)) is None:
            raise Refused("no_offer", "Nobody of that name is offering results.")
        offer = self._offers.pop(bringer)
        if takes:
            return await self._take(bringer, offer, is_own=False)
        self._declined.add(bringer)
        await self.refresh_all()
        return 0

    def follow(self, table: Table) -> None:
        """Nobody is asked in mid-match."""
        if table.phase == "playing":
            self._company.pop(table, None)
        elif self._company.get(table) != (
            company := (table.room.seats, table.attendance.connected())
        ):
            self._company[table] = company
            self._services.tasks.spawn(self.refresh(table))

    async def refresh_all(self) -> None:
        for table in [each for each in self._lobby.tables.values() if each.attendance]:
            await self.refresh(table)

    async def refresh(self, table: Table) -> None:
        if table.phase == "playing":
            return
        present = {each.id: each for each in table.attendance.values() if each.outbox}

        def guests(members: Iterable[object]) -> list[sharing.AtTheTable]:
            people = table.room.people.items()
            return [
                sharing.AtTheTable(player, each.name, present[player].device)
                for player, each in people
                if player in present and each in members
            ]

        room = table.room
        seated = guests(room.seats)
        askers = guests((*room.seats, *room.line, *room.watchers))
        with suppress(Refused):  # The questions can wait for a database that can be read.
            ask = partial(sharing.whom_to_ask_about, askers=askers, seated=seated)
            names = await self._history.with_the_index(ask) if len(askers) > 1 else {}
            changed = [self._ask(present[e.player], names.get(e.player, [])) for e in askers]
            if any(changed):
                table.guides_are_stale()

    def _ask(self, player: Player, names: list[str]) -> bool:
        """Returns whether the player has another question than before."""
        offers = (e for bringer, e in self._offers.items() if bringer != player.id)
        questions = [
            *(RecordQuestion(e.name, e.changes) for e in offers if not player.is_remote),
            *map(RecordQuestion, names),
        ]
        before, player.record_question = player.record_question, next(iter(questions), None)
        return before != player.record_question

    async def _take(self, bringer: str, offer: _Offer, is_own: bool) -> int:
        now = self._services.clock.unix_time()

        def prepare(index: MatchIndex) -> tuple[imports.Intake, list[list[Write]]]:
            intake = _intake(offer, is_own, index)
            hosts = Counter(each.host for each in intake.new.values()).most_common(1)
            source = hosts[0][0] if is_own and hosts else offer.name
            return intake, imports.batches_for(index.results.db, intake, source, bringer, now)

        try:
            intake, batches = await self._history.with_the_index(prepare)
            for batch in batches:
                await self._services.journal.commit(batch)
            await self._show_known(bringer, intake)
            if batches:
                self._services.players.send_to_all(encode(PeopleChanged()))
            for player, other in list(self._offers.items() if batches else ()):
                left = await self._history.with_the_index(partial(_intake, other, False))
                await self._show_known(player, left)
                other.changes = left.changes
            self._offers = {player: e for player, e in self._offers.items() if e.changes}
        finally:
            await self.refresh_all()
        return intake.changes

    async def _show_known(self, player: str, intake: imports.Intake) -> None:
        if intake.known:
            await self._services.journal.commit([writes.vouch_for(player, intake.known)])


def _intake(offer: _Offer, is_own: bool, index: MatchIndex) -> imports.Intake:
    unwanted = index.results.taken_out() if is_own else set()
    results = map(load_shared, offer.results)
    return imports.intake_of(index.results, (e for e in results if number_of(e.id) not in unwanted))
