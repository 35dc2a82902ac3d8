"""A table's state, and the one door through which it changes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from truco_protocol.errors import Refused
from truco_protocol.events import Event, Notice
from truco_protocol.messages import Left
from truco_protocol.tables import PastMatch, Phase
from truco_protocol.wire import encode
from truco_server.game import Game
from truco_server.players import Player, Receipt
from truco_server.records.lines import Entry, SeatMove
from truco_server.storage import writes
from truco_server.storage.journal import Write
from truco_server.table.audience import Audience
from truco_server.table.house import House
from truco_server.table.pacer import Pacer
from truco_server.table.pins import PinGuard
from truco_server.table.room import Room, names_by_seat
from truco_server.table.talk import Talk


class Table:
    """Whoever holds `lock` is the writer: he checks, stores, and only then tells anyone.

    `room` and `game` are replaced only once they are on disk, so they may be read without it.
    """

    def __init__(
        self, house: House, room: Room, game: Game, on_close: Callable[["Table"], None]
    ) -> None:
        self.house = house
        self.room = room
        self.game = game
        self.lock = asyncio.Lock()
        self.closed = False
        self.members: dict[str, Player] = {}
        self.pins = PinGuard()
        self.talk = Talk(self)
        self.pacer = Pacer(self)
        self.audience = Audience(self)
        self._on_close = on_close
        self._admit_members()
        if self.members:
            self.audience.regroup()

    @property
    def phase(self) -> Phase:
        return _phase(self.room, self.game)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[None]:
        async with self.lock:
            if self.closed:
                raise Refused("no_such_table", "That table has closed.")
            yield

    def seat_of(self, player: Player) -> int:
        seat = self.room.seat_of(player.id) if not self.closed else None
        if seat is None:
            raise Refused("not_seated", "You have no seat at this table.")
        return seat

    async def move(
        self,
        move: SeatMove,
        seen: int,
        receipt: Receipt | None = None,
        notice: Notice | None = None,
    ) -> None:
        self.game.check(move, seen)
        await self._step(move, receipt, [notice] if notice else [])

    async def deal(self) -> None:
        await self._step(self.house.dealer.deal(self.room.players), None, [])

    async def change(
        self,
        room: Room,
        game: Game,
        receipt: Receipt | None,
        notices: Sequence[Notice] = (),
        stored: Sequence[Write] = (),
    ) -> None:
        """Stores a new room and game, and tells everyone. `stored` goes in the same commit."""
        stored = list(stored)
        stepped = game.version != self.game.version
        if stepped and game.match.winner is not None:
            room, result = _finished(room, game, game.match.winner, self.house.clock.unix_time())
            stored += writes.match_ended(room, result)
        if room is not self.room:
            phase = _phase(room, game)
            if phase == "playing":
                room = room.with_sittings(game.match.deals)
            stored += writes.room_changed(self.room, room, awake=phase != "finished")
        await self.house.journal.commit(stored, receipt)

        regroup = room is not self.room
        self.room, self.game = room, game
        events: list[Event] = [*notices, *game.news] if stepped else [*notices]
        self.talk.follow(events)
        if regroup:
            self._dismiss_members(by=receipt.player if receipt else None)
            self._admit_members()
            if not self.members:
                self.close()
                return
            events += self.audience.regroup()
        self.pacer.follow()
        self.audience.tell(events)

    def presence_changed(self, player: Player, notice: Notice | None) -> None:
        seated = self.room.seat_of(player.id) is not None
        events: list[Event] = [notice] if notice and seated else []
        events += self.audience.regroup()
        self.pacer.follow()
        self.audience.tell(events)

    def close(self) -> None:
        """Takes the table out of memory. What is on disk stays."""
        self.closed = True
        for player in self.members.values():
            player.table = None
        self.members = {}
        self.audience.disperse()
        self.pacer.follow()
        self._on_close(self)

    async def _step(self, entry: Entry, receipt: Receipt | None, notices: list[Notice]) -> None:
        game = self.game.after(entry)
        step = writes.step(self.room, game.version, entry)
        await self.change(self.room, game, receipt, notices, [step])

    def _admit_members(self) -> None:
        for player_id in self.room.people.keys() - self.members.keys():
            player = self.members[player_id] = self.house.players.with_id(player_id)
            player.table = self

    def _dismiss_members(self, by: str | None) -> None:
        people = self.room.people
        for player_id in self.members.keys() - people.keys():
            player = self.members.pop(player_id)
            player.table = None
            if player.outbox:
                table = self.room.table
                if player_id == by:
                    left = Left(table=table, why="left")
                else:
                    left = Left(table=table, why="removed" if people else "closed")
                player.outbox.send(encode(left))


def _phase(room: Room, game: Game) -> Phase:
    if room.match is None:
        return "lobby"
    return "playing" if game.match.winner is None else "finished"


def _finished(room: Room, game: Game, winner: int, now: int) -> tuple[Room, PastMatch]:
    assert room.match
    score = game.match.score
    result = PastMatch(
        match=room.match,
        ended=now,
        names=names_by_seat(room.sittings),
        target=room.target,
        flor=room.flor,
        score=score,
        winner=winner,
        conceded=score[winner] < room.target,
    )
    return replace(room, tally=(room.tally[0] + 1 - winner, room.tally[1] + winner)), result
