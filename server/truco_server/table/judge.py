"""What each command would change. Nothing here stores, tells or waits."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.events import Notice
from truco_protocol.names import look_of
from truco_server.model import seating
from truco_server.model.change import Change, stepped
from truco_server.model.description import controlling_seat
from truco_server.model.fallback import fallback
from truco_server.model.game import Game
from truco_server.model.room import Occupant, Room
from truco_server.model.views import view_of
from truco_server.records.lines import Concession, Entry, SeatMove
from truco_server.rules import Move
from truco_server.rules.legality import awaited
from truco_server.table.players import Player
from truco_server.table.services import Services


def seat_of(room: Room, player: Player) -> int:
    seat = room.seat_of(player.id)
    if seat is None:
        raise Refused("not_seated", "You have no seat at this table.")
    return seat


def check_meant_for(room: Room, game: Game, command: cmd.BoundCommand) -> None:
    """A command that sat on a dead link must not land on a later match, or on other cards."""
    other_deal = isinstance(command, cmd.Whisper) and command.deal not in (None, game.match.deals)
    if other_deal or command.match not in (None, room.match or 0):
        raise Refused("stale", "That was meant for an earlier match or deal.", "table_moved")


class Judge:
    """Of one moment of a table. Each method returns the change, or raises Refused."""

    def __init__(self, room: Room, game: Game, connected: Set[str], services: Services) -> None:
        self._room = room
        self._game = game
        self._connected = connected
        self._services = services
        self._playing = room.phase(game) == "playing"

    def command(self, player: Player, command: cmd.TableCommand) -> Change:
        room = self._room
        if isinstance(command, cmd.BoundCommand):
            check_meant_for(room, self._game, command)
        match command:
            case cmd.Act():
                return self.move(seat_of(room, player), command)
            case cmd.Create():
                return self._join(player, seat=0)
            case cmd.Join():
                return self._join(player, command.seat)
            case cmd.Watch():
                room, person = self._admitted(player)
                room = seating.watch(room, person, self._services.limits.watchers)
                return self._seated(room, Notice("watching", person.name))
            case cmd.Leave():
                return self._leave(player)
            case cmd.Concede():
                seat = seat_of(room, player)
                self._check_playing()
                return self._step(room, Concession(seat), Notice("conceded", room.name_at(seat)))
        owner = controlling_seat(room, self._connected)
        if room.seat_of(player.id) != owner:
            raise Refused("not_owner", "Only the table's owner may do that.")
        return self._as_owner(owner, command)

    def move(self, seat: int, act: cmd.Act) -> Change:
        move = SeatMove(seat, Move(act.action, act.card))
        self._game.check(move, act.seen)
        return self._step(self._room.with_timed_out(seat, False), move)

    def deal(self) -> Change:
        return self._step(self._room, self._services.dealer.deal(len(self._room.seats)))

    def timeout(self) -> Change:
        room, match = self._room, self._game.match
        assert match.live_hand
        seat = awaited(match.live_hand)
        offer = fallback(view_of(match, seat), match.rules.target)
        move = SeatMove(seat, Move(offer.action, offer.card))
        notice = Notice("timed_out", room.name_at(seat))
        return self._step(room.with_timed_out(seat, True), move, notice)

    def rewrite(self) -> Change:
        """Changes nothing, but shows whether the disk takes writes."""
        return self._seated(replace(self._room))

    def dismiss_stand_in(self, player: Player) -> Change:
        """The bot stopped when he came back; this keeps it from taking over at his next drop."""
        seat = seat_of(self._room, player)
        person = seating.occupant_at(self._room, seat)
        return self._seated(self._room.with_seat(seat, replace(person, bot=None)))

    def _join(self, player: Player, seat: int | None) -> Change:
        room, person = self._admitted(player)
        before = room.seat_of(player.id)
        others = {each.player for each in room.sittings} - {None, player.id}
        if self._playing and len(others) >= self._services.limits.people_per_match:
            raise Refused("table_full", "Too many people have sat down in this match.")
        room, seat = seating.sit(room, person, seat, self._playing)
        if seat == before:
            return Change(self._room, self._game)
        return self._reseated(room, Notice("joined" if before is None else "moved", person.name))

    def _leave(self, player: Player) -> Change:
        room = self._room
        if player.id not in room.people:
            raise Refused("not_at_table", "You are not at a table.")
        left, seat = Notice("left", room.people[player.id].name), room.seat_of(player.id)
        if seat is None:
            return self._seated(seating.without_watcher(room, player.id), left)
        room = seating.free_seat(room, seat)
        if not self._playing:
            return self._seated(room, left)
        room = seating.add_bot(room, seat, DEFAULT_LEVEL)
        return self._seated(room, left, Notice("joined", room.name_at(seat)))

    def _as_owner(self, owner: int, command: cmd.OwnerCommand) -> Change:
        room = self._room
        if self._playing and isinstance(command, cmd.Start | cmd.Configure | cmd.Shuffle):
            raise Refused("match_running", "The match has already started.")
        match command:
            case cmd.Start():
                return self._start()
            case cmd.AddBot(seat=seat, level=level):
                room = seating.add_bot(room, seat, level)
                return self._seated(room, Notice("joined", room.name_at(seat)))
            case cmd.StandIn(seat=seat, level=level):
                self._check_playing()
                person = seating.occupant_at(room, seat)
                if person.player is None or person.player in self._connected:
                    raise Refused("not_away", "A bot stands in only for a person who is away.")
                room = room.with_seat(seat, replace(person, bot=level))
                return self._seated(room, Notice("stand_in", person.name))
            case cmd.Remove(seat=seat):
                if seat == owner:
                    raise Refused("own_seat", "To give up your own seat, leave the table.")
                notice = Notice("removed", seating.occupant_at(room, seat).name)
                return self._seated(seating.free_seat(room, seat), notice)
            case cmd.Configure():
                notice = Notice("configured", room.name_at(owner))
                return self._reseated(seating.configure(room, command), notice)
            case cmd.Shuffle():
                notice = Notice("shuffled", room.name_at(owner))
                return self._reseated(seating.shuffle(room, self._services.rng), notice)

    def _start(self) -> Change:
        services, players = self._services, len(self._room.seats)
        if None in self._room.seats:
            raise Refused("seats_free", "Every seat must be taken first, by a person or a bot.")
        number, version = next(services.match_numbers), self._game.version
        room = replace(self._room, match=number, version=version, sittings=(), timed_out=())
        game = room.undealt(services.dealer.first_mano(players))
        cards = services.dealer.deal(players)
        game = game.after(cards)
        return Change(room.with_sittings(game), game, entry=cards)

    def _step(self, room: Room, entry: Entry, *notices: Notice) -> Change:
        return stepped(room, self._game, entry, self._services.clock.unix_time(), *notices)

    def _seated(self, room: Room, *notices: Notice) -> Change:
        game = self._game
        return Change(room.with_sittings(game) if self._playing else room, game, notices)

    def _reseated(self, room: Room, notice: Notice) -> Change:
        """Between matches, new seats or settings clear the last one away, cards and all."""
        if self._playing:
            return self._seated(room, notice)
        room = replace(room, match=None, version=self._game.version, sittings=(), timed_out=())
        return Change(room, room.undealt(), (notice,))

    def _admitted(self, player: Player) -> tuple[Room, Occupant]:
        room = self._room
        if person := room.people.get(player.id):
            return room, person
        # A watcher who went away keeps his place only while it is in nobody's way.
        crowded = len(room.watchers) >= self._services.limits.watchers
        for watcher in room.watchers:
            in_the_way = crowded or look_of(watcher.name) == look_of(player.name)
            if watcher.player and in_the_way and watcher.player not in self._connected:
                room = seating.without_watcher(room, watcher.player)
        return room, Occupant(player.name, player.id)

    def _check_playing(self) -> None:
        if not self._playing:
            raise Refused("no_match", "No match is being played.")
