"""A table's state, and the one door through which it changes."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from truco_protocol import commands as cmd
from truco_protocol.actions import team_of
from truco_protocol.coaching import Hint
from truco_protocol.errors import Refused
from truco_protocol.events import Event, Notice
from truco_protocol.messages import ChatLine
from truco_protocol.tables import Phase
from truco_protocol.wire import encode
from truco_server.model import claims, line, seating
from truco_server.model.change import Change
from truco_server.model.description import describe, is_played_by_bot
from truco_server.model.game import Game
from truco_server.model.quips import quips
from truco_server.model.receipt import Receipt
from truco_server.model.room import Room
from truco_server.rules.legality import awaited
from truco_server.runtime.countdowns import Countdowns
from truco_server.storage import writes
from truco_server.table import talk
from truco_server.table.audience import Audience
from truco_server.table.bench import Bench
from truco_server.table.bot_seat import Voice
from truco_server.table.judge import Judge, check_meant_for, returned
from truco_server.table.members import Members
from truco_server.table.pacer import Pacer, Wait, wait_for
from truco_server.table.pins import Doorman
from truco_server.table.players import Player
from truco_server.table.services import Services
from truco_server.table.usher import seat_of

Sign = Callable[[Room], Receipt]  # A command's receipt, given the room that it leads to.


class Table:
    """People, bots and timers all pass `_change`, which checks, stores, and only then tells.

    `room` and `game` are replaced only once they are on disk, so anyone may read them.
    """

    def __init__(
        self, services: Services, room: Room, game: Game, on_close: Callable[["Table"], None]
    ) -> None:
        self.room = room
        self.game = game
        self.members = Members()
        self.members.follow(room, services.players)
        self.info = describe(room, game, self.members.connected(), set())
        self._services = services
        self._on_close = on_close
        self._lock = asyncio.Lock()
        self._closed = False
        self._can_store = True
        self._doorman = Doorman(services.clock)
        self._audience = Audience(services.pace)
        self._bench = Bench(services, self._voice_of)
        self._pacer = Pacer(services.clock, self._wait_is_over, partial(self._tell, ()))
        self._claims = Countdowns[claims.ContestedSeat](
            services.clock,
            claims.ANSWER_SECONDS,
            lambda: self.announce(self._regroup()),
            lambda claim: self.members[claim.sitter or ""].active_at,
        )
        self._away_from_line = Countdowns[str](
            services.clock, services.limits.abandoned_seconds, self._clear_the_line
        )
        self._regroup()
        self._pacer.follow(self._wait())

    @property
    def phase(self) -> Phase:
        return self.info.phase

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def is_open(self) -> bool:
        """To guests."""
        return bool(self.members) and not self.room.lesson

    @property
    def has_a_guest(self) -> bool:
        """Someone is connected who isn't its owner at the host's own computer."""
        members = self.members
        return bool(members.on_other_computers() or members.connected() - {self.room.owner})

    @property
    def deserted(self) -> bool:
        return not self._closed and not any(each.connections for each in self.members.values())

    async def submit(
        self, player: Player, command: cmd.TableCommand, sign: Sign, address: str = ""
    ) -> Receipt:
        """Carries out a person's command, and stores its receipt in the same commit."""

        def decide(judge: Judge) -> Change:
            if isinstance(command, cmd.Entering | cmd.Queue):
                if player.table and player.id not in self.members:
                    raise Refused("already_at_table", "You are at another table. Leave it first.")
                self._doorman.check(self.room, player.id, command, address)
            return judge.command(player, command)

        receipt = await self._change(decide, sign)
        assert receipt
        return receipt

    async def move(self, player: Player, act: cmd.Act, receipt: Receipt) -> Receipt:
        await self._change(
            lambda judge: judge.move(self._seat_with_cards(player), act), lambda _room: receipt
        )
        return receipt

    def say(self, player: Player, command: cmd.TalkCommand) -> None:
        if not isinstance(command, cmd.Chat):
            check_meant_for(self.room, self.game, command)
            seat = self._seat_with_cards(player)
            if isinstance(command, cmd.Recite):
                return self._tell([talk.verse(self.game.match, seat, self._services.rng)])
            return self._whisper(seat, command)
        return self._chat(player, command)

    async def hint(self, player: Player) -> Hint:
        seat = self._seat_with_cards(player)
        if not self.room.settings.hints:
            raise Refused("no_hints", "This table plays without hints.")
        prompter = self._bench.prompters.get(seat)
        if hint := prompter and await prompter.hint():
            return hint
        raise Refused("illegal", "A hint is for the seat that is awaited.", "not_your_turn")

    def announce(self, events: Sequence[Event]) -> None:
        self._pacer.follow(self._wait())
        self._tell(events)

    def arrived(self, player: Player, was_away: bool) -> None:
        person = self.room.people[player.id]
        self._presence_changed(player, [Notice("back", person.name)] if was_away else [])
        self._welcome_back()

    def dropped(self, player: Player) -> None:
        self._presence_changed(player, [Notice("away", self.room.people[player.id].name)])

    async def settled(self) -> None:
        """Returns once the changes that have been asked for so far are over."""
        async with self._lock:
            return

    def close(self) -> None:
        """Takes the table out of memory. What is on disk stays."""
        self._closed = True
        self.members.release()
        self._bench.retire()
        self._pacer.follow(None)
        self._claims.follow(set())
        self._away_from_line.follow(set())
        self._on_close(self)

    async def _change(
        self, decide: Callable[[Judge], Change], sign: Sign | None = None
    ) -> Receipt | None:
        async with self._lock:
            if self._closed:
                raise Refused("no_such_table", "That table has closed.")
            services, connected = self._services, self.members.connected()
            change = decide(Judge(self.room, self.game, connected, self._claims.expired, services))
            receipt = sign(change.room) if sign else None
            sender = receipt.player if receipt else None
            try:
                await services.journal.commit(writes.of_change(self.room, change, sender), receipt)
            except Refused as refusal:
                if refusal.code != "id_reused":
                    self._hold_for_storage()
                raise
            self._can_store = True
            self._adopt(change, sender)
            return receipt

    def _change_soon(self, decide: Callable[[Judge], Change]) -> None:
        async def attempt() -> None:
            with suppress(Refused):  # The table has moved on, or will try again when it can store.
                await self._change(decide)

        self._services.tasks.spawn(attempt())

    def _adopt(self, change: Change, sender: str | None) -> None:
        reseated = change.room is not self.room
        # A deal brings in whoever was sitting out.
        regroups = reseated or (
            change.game.match.deals != self.game.match.deals
            and any(each and each.sits_out for each in self.info.seats)
        )
        self.room, self.game = change.room, change.game
        if reseated:
            had_people = bool(self.members)
            leaver = None if change.cause else sender
            self.members.follow(self.room, self._services.players, leaver, change.why_out())
            if had_people and not self.members:
                return self.close()
            self._welcome_back()
        events = [*change.events, *(self._regroup() if regroups else ())]
        if change.entry and self.is_open:
            events += quips(self.info, self.game.news, self.game.version)
        return self.announce(events)

    def _seat_with_cards(self, player: Player) -> int:
        """Even a refusal could tell someone who sits out what his seat holds."""
        seat = seat_of(self.room, player)
        if (sitter := self.info.seats[seat]) and sitter.sits_out:
            raise Refused("illegal", "You play from the next deal.", "no_hand")
        return seat

    def _clear_the_line(self) -> None:
        self._change_soon(lambda judge: judge.clear_the_line(self._away_from_line.expired))

    def _welcome_back(self) -> None:
        if returned(self.room, self.members.connected()):
            self._change_soon(Judge.welcome_back)

    def _hold_for_storage(self) -> None:
        """Stops the turn clock, and says once why a deal or a move is not coming."""
        could_store, self._can_store = self._can_store, False
        self._pacer.restart(self._wait())
        if could_store and self.phase == "playing":
            hand = self.game.match.live_hand
            self._tell([Notice("storage", self.room.name_at(awaited(hand)) if hand else "")])

    def _presence_changed(self, player: Player, notices: list[Notice]) -> None:
        seated = self.room.seat_of(player.id) is not None
        self.announce([*(notices if seated else ()), *self._regroup()])

    def _regroup(self) -> list[Notice]:
        """Follows a change of seats or of presence. Returns the news of a new owner, if any."""
        connected, before = self.members.connected(), self.info.seats[self.info.owner]
        self._claims.follow(claims.contested(self.room, connected))
        self._away_from_line.follow(line.away(self.room, connected))
        self.info = describe(self.room, self.game, connected, self._claims.expired)
        self._bench.follow(self.room, self.info)
        listeners = self._bench.listeners() | self.members.listeners(self.room)
        self._audience.lesson = self.room.lesson
        self._audience.regroup(
            listeners,
            self.info,
            self.members.watchers(self.room),
            self.members.sitting_out(self.room, self.game),
        )
        owner = self.room.name_at(self.info.owner)
        return [Notice("owner", owner)] if before and before.name != owner else []

    def _tell(self, events: Sequence[Event], seats: Sequence[int] | None = None) -> None:
        self._audience.tell(self.game, events, self._pacer.seconds_left(), seats)

    def _chat(self, player: Player, command: cmd.Chat) -> None:
        seat, person = self.room.seat_of(player.id), self.room.people[player.id]
        if person.wants:  # Until his claim is allowed, he can't speak under a seated person's name.
            seating.check_name(self.room, replace(person, wants=""))
        team = talk.team_in_earshot(self.game.match, seat) if command.to == "team" else None
        frame = encode(ChatLine(name=person.name, seat=seat, to=command.to, text=command.text))
        for listener, hearer in self.members.listeners(self.room).items():
            if team is None or hearer in team:
                listener.send(frame)

    def _whisper(self, seat: int, command: cmd.Aside) -> None:
        catching = self._services.rng if self.room.settings.catch_signals else None
        said = self._audience.talk[team_of(seat)]
        for event, seats in talk.whispers(self.game, seat, command, said, catching):
            self._tell([event], seats)

    def _voice_of(self, seat: int) -> Voice:
        def move(act: cmd.Act, judge: Judge) -> Change:
            if not ((sitter := self.info.seats[seat]) and is_played_by_bot(sitter)):
                raise Refused("not_seated", "The seat is no longer a bot's.")
            return judge.move(seat, act, "stand_in" if sitter.stand_in else None)

        return Voice(lambda act: self._change(partial(move, act)), partial(self._whisper, seat))

    def _wait(self) -> Wait | None:
        if self.room.lesson:
            return None  # The learner says when the next hand comes.
        return wait_for(self.info, self.game, self._services.pace, self._can_store)

    def _wait_is_over(self, wait: Wait) -> None:
        def decide(judge: Judge) -> Change:
            if wait is not self._pacer.wait:
                raise Refused("stale", "The table has moved on.")
            changes = {"deal": judge.deal, "timeout": judge.timeout, "storage": judge.rewrite}
            return changes[wait.until]()

        self._change_soon(decide)
