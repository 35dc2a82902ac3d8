"""The state that a guard or a handler is given."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Talk
from truco_protocol.tables import TableInfo
from truco_server.model.change import Change, stepped
from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.seats import line
from truco_server.model.seats.even_teams import Rated
from truco_server.model.seats.member import Member
from truco_server.model.seats.ownership import owner_of
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room
from truco_server.records.lines import Entry
from truco_server.table.people.attendance import Attendance
from truco_server.table.people.players import Player
from truco_server.table.services import Services


@dataclass(slots=True)
class TableState:
    room: Room
    game: Game
    info: TableInfo
    attendance: Attendance
    presence: Presence
    talk: Mapping[int, Sequence[Talk]]  # By side, what still matters.
    services: Services
    ratings: dict[str, Rated] | None = None  # By name, if the command's route looks them up.

    @property
    def connected(self) -> Set[str]:
        return self.presence.connected

    @property
    def playing(self) -> bool:
        return self.room.phase(self.game) == "playing"

    @property
    def cards(self) -> CardGame:
        """The game, for a command that is about its cards."""
        assert isinstance(self.game, CardGame)
        return self.game

    @property
    def owner(self) -> Member:
        owner = owner_of(self.room, self.connected)
        assert owner
        return owner

    @property
    def turns(self) -> list[line.Turn]:
        return line.turns(self.room, self.game, self.presence)

    def seat_of(self, player: Player) -> int:
        seat = self.room.seat_of(player.id)
        if seat is None:
            raise Refused("not_seated", "You have no seat at this table.")
        return seat

    def unchanged(self) -> Change:
        return Change(self.room, self.game)

    def with_step(self, room: Room, entry: Entry, *notices: Announcement) -> Change:
        return stepped(room, self.game, entry, self.services.clock.unix_time(), *notices)
