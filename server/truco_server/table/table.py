"""A table's state, and the one way in which it changes: lock, decide, store, tell."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence, Set
from contextlib import asynccontextmanager, suppress
from functools import partial

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Event, Notice, Signalled, Talk
from truco_protocol.messages import ChatLine
from truco_protocol.tables import Phase, TableInfo
from truco_server.model.change import Change
from truco_server.model.games.game import Game
from truco_server.model.receipt import Receipt
from truco_server.model.results.heard import Heard
from truco_server.model.seats import ousted
from truco_server.model.seats.ownership import owner_of
from truco_server.model.seats.room import Room
from truco_server.model.seats.table_info import describe, has_only_bots, is_played_by_bot
from truco_server.storage import writes
from truco_server.table import automatic
from truco_server.table.bots.seat import SeatCommands
from truco_server.table.bots.seats import BotSeats
from truco_server.table.broadcast import Broadcast
from truco_server.table.handlers import play, talk
from truco_server.table.people.attendance import Attendance, tell_of_a_namesake
from truco_server.table.people.players import Player
from truco_server.table.people.presence_keeper import PresenceKeeper
from truco_server.table.services import Services
from truco_server.table.state import TableState
from truco_server.table.timer import TableTimer, Wait, wait_for

Decide = Callable[[TableState], Change]
Sign = Callable[[Room], Receipt]  # A command's receipt, given the room that it leads to.

TALK_KEPT_PER_MOVE = 40
_AFTER_WAITING_FOR = {
    "deal": automatic.deal,
    "timeout": automatic.time_out,
    "storage": automatic.store_again,
}


class Table:
    """People, bots and timers all go through `change`, which checks, stores, and only then tells.

    `room` and `game` are replaced only once they are on disk, so anyone may read them.
    """

    def __init__(
        self, services: Services, room: Room, game: Game, on_close: Callable[["Table"], None]
    ) -> None:
        self.room = room
        self.game = game
        self.on_change: Callable[[], None] = lambda: None
        self.attendance = Attendance()
        self.attendance.follow(room, services.players)
        for (
            player
        ) in self.attendance.values():  # After a restart, nobody has been away for long yet.
            player.left_at = services.clock.now()
        self._presence = PresenceKeeper(
            services.clock,
            services.limits,
            room,
            self.attendance,
            lambda: self.announce(self._regroup()),
            self._clear_the_line,
        )
        self.info = describe(room, game, self._presence.follow(room, game))
        self.regroups = 0  # It rises with each change of places, presence or phase.
        self._services = services
        self._on_close = on_close
        self._lock = asyncio.Lock()
        self._closed = False
        self._can_store = True
        # It is stored with the next change, so that it waits for no disk.
        self._unstored_talk: list[Heard] = []
        self._broadcast = Broadcast(services.pace)
        self.bots = BotSeats(services, self._commands_of)
        self.bots.are_resting = room.is_run_from_outside  # Until whoever runs it says otherwise.
        self._timer = TableTimer(services.clock, self._wait_is_over, partial(self._tell, ()))
        self._regroup()
        self._timer.follow(self._wait())

    @property
    def phase(self) -> Phase:
        return self.info.phase

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def is_open(self) -> bool:
        """Whether others can find it and join it."""
        return bool(self.attendance or self.room.is_kept) and not self.game.is_solo

    @property
    def has_a_guest(self) -> bool:
        """Someone is connected who isn't its owner at the host's own computer."""
        owner, attendance = owner_of(self.room, set()), self.attendance
        others = attendance.connected() - {owner and owner.player}
        return bool(attendance.on_other_computers() or others)

    @property
    def has_only_bots(self) -> bool:
        return has_only_bots(self.info)

    @property
    def deserted(self) -> bool:
        return not self._closed and not any(each.connections for each in self.attendance.values())

    @property
    def state(self) -> TableState:
        return TableState(
            self.room,
            self.game,
            self.info,
            self.attendance,
            self._presence.now,
            self._broadcast.talk,
            self._services,
        )

    async def change(self, decide: Decide, sign: Sign | None = None) -> Receipt | None:
        """A person's command has a receipt, which is stored in the same commit."""
        async with self._lock:
            return await self._change(decide, sign)

    async def _change(self, decide: Decide, sign: Sign | None = None) -> Receipt | None:
        if self._closed:
            raise Refused("no_such_table", "That table has closed.")
        change = decide(self.state)
        receipt = sign(change.room) if sign else None
        sender = receipt.player if receipt else None
        heard = list(self._unstored_talk)
        is_idle = sign and change.entry is None and change.room == self.room
        statements = [
            *(() if is_idle else writes.of_change(self.room, change, sender)),
            *writes.of_talk(self.room.match, heard),
        ]
        try:
            await self._services.journal.commit(statements, receipt)
        except Refused as refusal:
            if refusal.code != "id_reused":
                self._hold_for_storage()
            raise
        self._can_store |= bool(statements)
        del self._unstored_talk[: len(heard)]
        self._adopt(change, sender)
        return receipt

    def say(self, utterances: Iterable[talk.Utterance]) -> None:
        for said, seats in utterances:
            if isinstance(said, ChatLine):
                self.attendance.send(said, self.room, seats)
                continue
            self._tell([said], seats)
            if isinstance(said, Signalled | Talk) and len(self._unstored_talk) < TALK_KEPT_PER_MOVE:
                self._unstored_talk.append(Heard(self.game.version, tuple(seats or ()), said))

    def announce(self, events: Sequence[Event]) -> None:
        self._timer.follow(self._wait())
        self._tell(events)
        self.on_change()

    def tell_of_new_guides(self) -> None:
        guidance, guided = self._broadcast.guidance, self._broadcast.guided.items()
        if due := {each for each, player in guided if guidance and guidance.has_news_for(player)}:
            self._broadcast.tell(self.game, (), self._timer.seconds_left(), only=due)

    def guides_are_stale(self) -> None:
        if guidance := self._broadcast.guidance:
            guidance.list_again()

    def arrived(self, player: Player, was_away: bool) -> None:
        person = self.room.people[player.id]
        self._presence_changed(player, [Notice("back", person.name)] if was_away else [])
        self._welcome_back()

    def dropped(self, player: Player) -> None:
        self._presence_changed(player, [Notice("away", self.room.people[player.id].name)])

    @asynccontextmanager
    async def held(self) -> AsyncIterator[Callable[[Decide], Awaitable[object]]]:
        """Nothing changes meanwhile, but through the function that this gives."""
        async with self._lock:
            yield self._change

    def rest_bots(self, rest: bool) -> None:
        if rest != self.bots.are_resting:
            self.bots.are_resting = rest
            if self.has_only_bots:
                self.announce(self._regroup())

    def show_rewritten(self, room: Room) -> None:
        if not self._closed:
            self.room = room
            self._regroup()
            self.announce(())

    async def settled(self) -> None:
        """Returns once the changes that have been asked for so far are over."""
        async with self._lock:
            return

    def close(self) -> None:
        """Takes the table out of memory. What is on disk stays."""
        self._closed = True
        self.attendance.release(self.room.table)
        self.bots.retire()
        self._timer.follow(None)
        self._presence.stop()
        if guidance := self._broadcast.guidance:
            guidance.stop()
        self._on_close(self)

    def _change_soon(self, decide: Decide) -> None:
        async def attempt() -> None:
            with suppress(Refused):  # The table has moved on, or will try again when it can store.
                await self.change(decide)

        self._services.tasks.spawn(attempt())

    def _adopt(self, change: Change, sender: str | None) -> None:
        reseated = change.room is not self.room
        # A deal brings in whoever was sitting out.
        regroups = reseated or (
            change.game.deal != self.game.deal
            and any(each and each.sits_out for each in self.info.seats)
        )
        before, self.room, self.game = self.room, change.room, change.game
        if reseated:
            for player in ousted.newly_lost_to_namesakes(before, self.room):
                tell_of_a_namesake(self._services.players.with_id(player), self.room.table)
            had_people = bool(self.attendance or self.room.is_run_from_outside)
            leaver = None if change.cause else sender
            self.attendance.follow(self.room, self._services.players, leaver, change.why_out())
            if had_people and not (self.attendance or self.room.is_kept):
                return self.close()
        events = [*change.events, *(self._regroup() if regroups else ())]
        if reseated:
            self._welcome_back()
        if change.has_game_news and self.attendance:
            events += self.game.quips(self.info)
        return self.announce(events)

    def _clear_the_line(self, long_gone: Set[int]) -> None:
        self._change_soon(partial(automatic.clear_the_line, long_gone=long_gone))

    def _welcome_back(self) -> None:
        if automatic.returned(self.state):
            self._change_soon(automatic.welcome_back)

    def _hold_for_storage(self) -> None:
        """Stops the turn clock, and says once why a deal or a move is not coming."""
        could_store, self._can_store = self._can_store, False
        self._timer.restart(self._wait())
        if could_store and self.phase == "playing":
            seat = self.game.awaited
            self._tell([Notice("storage", "" if seat is None else self.room.name_at(seat))])

    def _presence_changed(self, player: Player, notices: list[Notice]) -> None:
        seated = self.room.seat_of(player.id) is not None
        self.announce([*(notices if seated else ()), *self._regroup()])

    def _regroup(self) -> list[Notice]:
        """Follows a change of seats or of presence. Returns the news of a new owner, if any."""
        before = _owners_name(self.info)
        self.info = describe(self.room, self.game, self._presence.follow(self.room, self.game))
        self.bots.follow(self.room, self.game, self.info)
        self.regroups += 1
        self._broadcast.guided, new_guidance = self.attendance.guided(), self._services.new_guidance
        if self._broadcast.guided and new_guidance and self._broadcast.guidance is None:
            self._broadcast.guidance = new_guidance(self)
        if self._broadcast.guided:
            self._services.on_regroup(self)
        recipients = self.bots.recipients() | self.attendance.recipients(self.room)
        self._broadcast.regroup(
            recipients,
            self.info,
            self.attendance.watchers(self.room),
            self.attendance.sitting_out(self.room, self.game),
        )
        owner = _owners_name(self.info)
        return [Notice("owner", owner)] if before and before != owner else []

    def _tell(self, events: Sequence[Event], seats: Sequence[int] | None = None) -> None:
        self._broadcast.tell(self.game, events, self._timer.seconds_left(), seats)

    def _commands_of(self, seat: int) -> SeatCommands:
        def move(act: cmd.Act, state: TableState) -> Change:
            if not ((sitter := self.info.seats[seat]) and is_played_by_bot(sitter)):
                raise Refused("not_seated", "The seat is no longer a bot's.")
            return play.move(state, seat, act, "stand_in" if sitter.stand_in else None)

        return SeatCommands(
            act=lambda act: self.change(partial(move, act)),
            say=lambda command: self.say(talk.from_seat(self.state, seat, command)),
        )

    def _wait(self) -> Wait | None:
        return wait_for(self.info, self.game, self._services.pace, self._can_store)

    def _wait_is_over(self, wait: Wait) -> None:
        def decide(state: TableState) -> Change:
            if wait is not self._timer.wait:
                raise Refused("stale", "The table has moved on.")
            return _AFTER_WAITING_FOR[wait.until](state)

        self._change_soon(decide)


def _owners_name(info: TableInfo) -> str:
    sitter = info.seats[info.owner]
    return info.organiser or info.scorekeeper or (sitter.name if sitter else "")
