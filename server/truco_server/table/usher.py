"""What the commands about seats have in common."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Notice, TableNews
from truco_protocol.tables import Cause
from truco_server.model import claims, seating, watchers
from truco_server.model.change import Change, DeviceMove
from truco_server.model.game import Game
from truco_server.model.room import Occupant, Room
from truco_server.model.sittings import with_new_holder
from truco_server.rules import Deal
from truco_server.table.players import Player
from truco_server.table.services import Services


def seat_of(room: Room, player: Player) -> int:
    seat = room.seat_of(player.id)
    if seat is None:
        raise Refused("not_seated", "You have no seat at this table.")
    return seat


class Usher:
    """Of one moment of a table."""

    def __init__(
        self,
        room: Room,
        game: Game,
        connected: Set[str],
        unanswered: Set[claims.ContestedSeat],
        services: Services,
    ) -> None:
        self.room = room
        self.game = game
        self.connected = connected
        self.unanswered = unanswered
        self.services = services
        self.playing = room.phase(game) == "playing"

    @property
    def owner(self) -> int:
        return self.room.controlling_seat(self.connected)

    def seated(self, room: Room, *news: Announcement, cause: Cause | None = None) -> Change:
        room, game = self._without_lapsed_claims(room), self.game
        return Change(room.with_sittings(game) if self.playing else room, game, news, cause=cause)

    def reseated(self, room: Room, news: Announcement, cause: Cause | None = None) -> Change:
        """Between matches, new seats or settings clear the last one away, cards and all."""
        if self.playing:
            return self.seated(room, news, cause=cause)
        room = self._without_lapsed_claims(room)
        room = replace(room, match=None, version=self.game.version, sittings=(), timed_out=())
        return Change(room, room.undealt(), (news,), cause=cause)

    def first_deal(self, room: Room, mano: int, cards: Deal, *news: Announcement) -> Change:
        room = replace(
            self._without_lapsed_claims(room),
            match=next(self.services.match_numbers),
            version=self.game.version,
            sittings=(),
            timed_out=(),
            conceded_by="",
        )
        game = room.undealt(mano).after(cards)
        return Change(room.with_sittings(game), game, news, cards)

    def vacated(self, room: Room, seat: int, news: Announcement) -> Change:
        """In mid-match a bot takes the seat."""
        room = seating.free_seat(room, seat)
        if not self.playing:
            return self.seated(room, news)
        room = seating.add_bot(room, seat, DEFAULT_LEVEL)
        return self.seated(room, news, Notice("joined", room.name_at(seat)))

    def to_new_device(self, room: Room, seat: int, player: str, by_himself: bool) -> Change:
        sitter = seating.occupant_at(room, seat)
        assert sitter.player
        person, news = Occupant(sitter.name, player), TableNews("changed_device", sitter.name)
        self.check_may_sit(person, seat)
        room = claims.with_new_device(room, seat, player)
        if room.match and seating.seats_held(room, person) <= {seat}:
            sittings = with_new_holder(
                room.sittings, self.game, seat, sitter.name, player, sitter.player
            )
            change = self.seated(replace(room, sittings=sittings), news, cause="moved")
        else:  # In the lobby, or after a match that this device played from another seat.
            change = self.reseated(room, news, "moved")
        return change._replace(moved=DeviceMove(sitter.player, player, by_himself))

    def watching(self, room: Room, person: Occupant) -> Room:
        return watchers.watch(room, person, self.connected, self.services.limits.watchers)

    def with_a_watchers_place(self, room: Room, person: Occupant) -> Room:
        most = self.services.limits.watchers
        return watchers.with_a_place_for(room, person, self.connected, most)

    def to_new_owner(self, seat: int, *news: Announcement) -> Change:
        room, heir = self.room, seating.occupant_at(self.room, seat)
        if heir.player is None:
            raise Refused("no_such_person", "A bot can't have the controls.")
        if room.owner not in self.connected:
            room = room.with_person(replace(room.people[room.owner], missed="lost_controls"))
        return self.seated(replace(room, owner=heir.player), *news)

    def check_may_sit(self, person: Occupant, seat: int) -> None:
        if not self.playing:
            return
        assert person.player
        aliases = self.services.players.with_id(person.player).aliases
        seating.check_one_seat(self.room, person, seat, aliases)
        others = {each.player for each in self.room.sittings} - {None, person.player}
        if len(others) >= self.services.limits.people_per_match:
            raise Refused("table_full", "Too many people have sat down in this match.")

    def check_playing(self) -> None:
        if not self.playing:
            raise Refused("no_match", "No match is being played.")

    def _without_lapsed_claims(self, room: Room) -> Room:
        return watchers.without_lapsed_claims(room, self.services.limits.watchers)
