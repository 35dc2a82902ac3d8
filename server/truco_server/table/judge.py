"""What each command would change. Nothing here stores, tells or waits."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.actions import Substitute
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_server.model import line
from truco_server.model.change import Change, stepped
from truco_server.model.fallback import fallback
from truco_server.model.game import Game
from truco_server.model.room import Occupant, Room
from truco_server.model.views import view_of
from truco_server.records.lines import Concession, Entry, SeatMove
from truco_server.rules import Move
from truco_server.rules.legality import awaited
from truco_server.table import guests, owners
from truco_server.table.classroom import start_lesson
from truco_server.table.players import Player
from truco_server.table.usher import Usher, seat_of


def returned(room: Room, connected: Set[str]) -> list[Occupant]:
    """Those who are back, with something still kept for their absence."""
    people = room.people.values()
    return [each for each in people if (each.bot or each.missed) and each.player in connected]


def check_meant_for(room: Room, game: Game, command: cmd.BoundCommand) -> None:
    """A command that sat on a dead link must not land on a later match, or on other cards."""
    other_deal = isinstance(command, cmd.Whisper) and command.deal not in (None, game.match.deals)
    if other_deal or command.match not in (None, room.match or 0):
        raise Refused("stale", "That was meant for an earlier match or deal.", "table_moved")


class Judge(Usher):
    """Adds the game to the seats. Each method returns the change, or raises Refused."""

    def command(self, player: Player, command: cmd.TableCommand) -> Change:
        room = self.room
        if isinstance(command, cmd.BoundCommand):
            check_meant_for(room, self.game, command)
        if isinstance(command, cmd.Concede):
            seat = seat_of(room, player)
            self.check_playing()
            return self._step(room, Concession(seat), Notice("conceded", room.name_at(seat)))
        if isinstance(command, cmd.Learn):
            return start_lesson(self, player, command.lesson)
        if isinstance(command, cmd.GuestCommand):
            return guests.decide(self, player, command)
        return owners.decide(self, player, command)

    def move(self, seat: int, act: cmd.Act, by: Substitute | None = None) -> Change:
        move = SeatMove(seat, Move(act.action, act.card), by)
        self.game.check(move, act.seen)
        return self._step(self.room.with_timed_out(seat, False), move)

    def deal(self) -> Change:
        return self._step(self.room, self.services.dealer.deal(len(self.room.seats)))

    def timeout(self) -> Change:
        room, match = self.room, self.game.match
        assert match.live_hand
        seat = awaited(match.live_hand)
        offer = fallback(view_of(match, seat), match.rules.target)
        move = SeatMove(seat, Move(offer.action, offer.card), "clock")
        notice = Notice("timed_out", room.name_at(seat))
        return self._step(room.with_timed_out(seat, True), move, notice)

    def rewrite(self) -> Change:
        """Changes nothing, but shows whether the disk takes writes."""
        return self.seated(replace(self.room))

    def welcome_back(self) -> Change:
        """Tells what was missed, and keeps a stand-in from taking over again at the next drop."""
        room, news = self.room, []
        for person in returned(room, self.connected):
            room = room.with_person(replace(person, bot=None, missed=None))
            news += [TableNews(person.missed, person.name)] if person.missed else []
        return self.seated(room, *news)

    def clear_the_line(self, long_gone: Set[str]) -> Change:
        room, news = self.room, []
        for person in line.waiting(room):
            if person.player in long_gone:
                room = room.with_person(replace(person, waiting=False, missed="lost_line"))
                news.append(TableNews("unqueued", person.name))
        return self.seated(room, *news)

    def _step(self, room: Room, entry: Entry, *notices: Notice) -> Change:
        return stepped(room, self.game, entry, self.services.clock.unix_time(), *notices)
