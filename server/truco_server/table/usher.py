"""What the commands about seats have in common."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Notice, TableNews
from truco_protocol.tables import Cause
from truco_server.model import claims, seating
from truco_server.model.change import Change
from truco_server.model.description import controlling_seat
from truco_server.model.game import Game
from truco_server.model.room import Occupant, Room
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

    def __init__(self, room: Room, game: Game, connected: Set[str], services: Services) -> None:
        self.room = room
        self.game = game
        self.connected = connected
        self.services = services
        self.playing = room.phase(game) == "playing"

    @property
    def owner(self) -> int:
        return controlling_seat(self.room, self.connected)

    def seated(self, room: Room, *news: Announcement, cause: Cause | None = None) -> Change:
        game = self.game
        return Change(room.with_sittings(game) if self.playing else room, game, news, cause=cause)

    def reseated(self, room: Room, news: Announcement, cause: Cause | None = None) -> Change:
        """Between matches, new seats or settings clear the last one away, cards and all."""
        if self.playing:
            return self.seated(room, news, cause=cause)
        room = replace(room, match=None, version=self.game.version, sittings=(), timed_out=())
        return Change(room, room.undealt(), (news,), cause=cause)

    def first_deal(self, room: Room, mano: int, cards: Deal, *news: Announcement) -> Change:
        room = replace(
            room,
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

    def to_new_device(self, room: Room, seat: int, player: str) -> Change:
        name = room.name_at(seat)
        self.check_may_sit(Occupant(name, player), seat)
        moved = claims.with_new_device(room, seat, player)
        return self.seated(moved, TableNews("changed_device", name), cause="moved")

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
        seating.check_one_seat(self.room, person, seat)
        others = {each.player for each in self.room.sittings} - {None, person.player}
        if len(others) >= self.services.limits.people_per_match:
            raise Refused("table_full", "Too many people have sat down in this match.")

    def check_playing(self) -> None:
        if not self.playing:
            raise Refused("no_match", "No match is being played.")
