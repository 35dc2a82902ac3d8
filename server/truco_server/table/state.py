"""The state that a handler is given, and the changes that several handlers make to it."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Notice, Talk
from truco_protocol.tables import Cause, TableInfo
from truco_server.model.change import Change, stepped
from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.new_game import new_game
from truco_server.model.seats import claims, finished_sheet, seat_offers, seating, watchers
from truco_server.model.seats.even_teams import Rated
from truco_server.model.seats.room import Occupant, Room
from truco_server.records.lines import Entry
from truco_server.table.people.members import Members
from truco_server.table.people.players import Player
from truco_server.table.services import Services


@dataclass(slots=True)
class TableState:
    room: Room
    game: Game
    info: TableInfo
    members: Members
    unanswered: Set[claims.ContestedSeat]  # The claims that have waited too long for their answer.
    talk: Mapping[int, Sequence[Talk]]  # By side, what still matters.
    services: Services
    ratings: dict[str, Rated] | None = None  # By name, if the command's route looks them up.

    @property
    def connected(self) -> Set[str]:
        return self.members.connected()

    @property
    def playing(self) -> bool:
        return self.room.phase(self.game) == "playing"

    @property
    def cards(self) -> CardGame:
        """The game, for a command that is about its cards."""
        assert isinstance(self.game, CardGame)
        return self.game

    @property
    def owner(self) -> Occupant:
        """Whoever has the controls now."""
        booking = self.room.booking
        return (
            Occupant(booking.organiser, self.owner_id)
            if booking
            else self.room.people[self.owner_id]
        )

    @property
    def owner_id(self) -> str:
        return self.room.controller(self.connected)

    def seat_of(self, player: Player) -> int:
        seat = self.room.seat_of(player.id)
        if seat is None:
            raise Refused("not_seated", "You have no seat at this table.")
        return seat

    def unchanged(self) -> Change:
        return Change(self.room, self.game)

    def with_step(self, room: Room, entry: Entry, *notices: Announcement) -> Change:
        return stepped(room, self.game, entry, self.services.clock.unix_time(), *notices)

    def seated(self, room: Room, *news: Announcement, cause: Cause | None = None) -> Change:
        room, game = self._tidied(room, cause), self.game
        return Change(room.with_sittings(game) if self.playing else room, game, news, cause=cause)

    def reseated(self, room: Room, news: Announcement, cause: Cause | None = None) -> Change:
        """Between matches, new seats or settings clear the last one away, cards and all."""
        # A tournament has yet to read that match's result.
        if self.playing or room.booking:
            return self.seated(room, news, cause=cause)
        if self.room.match and not self.game.deals_cards:
            named = finished_sheet.with_late_names(room, self.room)
            if finished_sheet.stands(named, self.room):
                return self.seated(named, news, cause=cause)
        room = self._tidied(room, cause)
        room = replace(
            room, match=None, version=self.game.version, sittings=(), timed_out=(), agreed=()
        )
        return Change(room, new_game(room), (news,), cause=cause)

    def started(self, room: Room, mano: int, first: Entry, *news: Announcement) -> Change:
        room = replace(
            self._tidied(room),
            match=next(self.services.match_numbers),
            version=self.game.version,
            sittings=(),
            timed_out=(),
            conceded_by="",
            agreed=(),
        )
        game = new_game(room, mano).after(first)
        return Change(room.with_sittings(game), game, news, first)

    def vacated(self, room: Room, seat: int, news: Announcement) -> Change:
        """In mid-match a bot takes the seat. With a real deck, he plays on without his device."""
        if (
            self.playing
            and not self.game.deals_cards
            and not room.watcher_named(name := room.name_at(seat))
        ):
            stays = seating.without_a_device(name, self.services.rng)
            return self.seated(room.with_seat(seat, stays), news)
        room = room.with_seat(seat, None)
        if not (self.playing and self.game.deals_cards):
            return self.seated(room, news)
        room = seating.add_bot(room, seat, DEFAULT_LEVEL)
        return self.seated(room, news, Notice("joined", room.name_at(seat)))

    def watching(self, room: Room, person: Occupant) -> Room:
        return watchers.watch(room, person, self.connected, self.services.limits.watchers)

    def with_a_watchers_place(self, room: Room, person: Occupant) -> Room:
        most = self.services.limits.watchers
        return watchers.with_a_place_for(room, person, self.connected, most)

    def to_new_owner(self, seat: int, *news: Announcement) -> Change:
        room, heir = self.room, seating.occupant_at(self.room, seat)
        if heir.player is None:
            raise Refused("no_such_person", "A bot can't have the controls.")
        if heir.player not in self.connected:
            raise Refused("not_there", "The controls can't go to someone who is away.")
        return self.seated(self._owned_by(room, heir.player), *news)

    def check_may_sit(self, person: Occupant, seat: int) -> None:
        if not (self.playing and self.game.deals_cards):
            return
        assert person.player
        aliases = self.services.players.with_id(person.player).aliases
        seating.check_one_seat(self.room, person, seat, aliases)
        others = {each.player for each in self.room.sittings} - {None, person.player}
        if len(others) >= self.services.limits.people_per_match:
            raise Refused("table_full", "Too many people have sat down in this match.")

    def _owned_by(self, room: Room, heir: str) -> Room:
        if room.owner not in self.connected:
            room = room.with_person(replace(room.people[room.owner], missed="lost_controls"))
        return replace(room, owner=heir)

    def _would_leave_nobody_to_mark(self, room: Room) -> bool:
        """He had a sheet's controls for an owner who is away, and has just lost his seat."""
        if room.booking or not room.settings.real_cards or self.owner_id not in room.people:
            return False
        connected = self.connected
        return self.owner_id in connected and room.controller(connected) not in connected

    def _tidied(self, room: Room, cause: Cause | None = None) -> Room:
        """With all that follows from a change of seats."""
        room = claims.with_ousted(room, self.room, cause)
        room = watchers.without_lapsed_claims(room, self.services.limits.watchers)
        room = seating.with_an_owner(room)
        room = seating.with_bots_told_apart(seat_offers.without_lapsed(room))
        connected = self.connected
        if room.owner != self.room.owner and room.owner in self.members.keys() - connected:
            room = replace(room, owner=room.controller(connected))
        if self._would_leave_nobody_to_mark(room):
            room = self._owned_by(room, self.owner_id)
        if self.playing:
            for each in filter(None, room.seats):
                if each.player and self.room.seat_of(each.player) is None:
                    room = room.with_person(replace(each, came_mid_match=True))
        return room
