"""The devices of a table's members: which are connected, and which have been shown out."""

from collections.abc import Sequence

from truco_protocol.messages import ChatLine, Left
from truco_protocol.tables import Cause
from truco_protocol.wire import encode
from truco_server.model.games.game import Game
from truco_server.model.seats.room import Room
from truco_server.table.people.players import Player, Players, Recipient


class Attendance(dict[str, Player]):
    """The players, by id."""

    def follow(
        self, room: Room, players: Players, sender: str | None = None, cause: Cause | None = None
    ) -> None:
        """Lets in the room's people, and tells any others why they are out."""
        people = room.people
        for player_id in self.keys() - people.keys():
            player = self.pop(player_id)
            if player.table == room.table:
                player.table = None
            if player.outbox:
                if player_id == sender:
                    left = Left(table=room.table, why="left")
                else:
                    left = Left(
                        table=room.table,
                        why="removed" if people or room.is_run_from_outside else "closed",
                        cause=cause,
                    )
                player.outbox.send(encode(left))
        for player_id in people.keys() - self.keys():
            player = self[player_id] = players.with_id(player_id)
            player.table = room.table

    def release(self, table: str) -> None:
        """They keep their places, which are on disk."""
        for player in self.values():
            if player.table == table:
                player.table = None
        self.clear()

    def send(self, line: ChatLine, room: Room, seats: Sequence[int] | None) -> None:
        frame = encode(line)
        for recipient, seat in self.recipients(room).items():
            if seats is None or seat in seats:
                recipient.send(frame)

    def connected(self) -> set[str]:
        return {player.id for player in self.values() if player.outbox}

    def on_other_computers(self) -> set[str]:
        return {player.id for player in self.values() if player.outbox and player.is_remote}

    def recipients(self, room: Room) -> dict[Recipient, int | None]:
        return {each.outbox: room.seat_of(each.id) for each in self.values() if each.outbox}

    def guided(self) -> dict[Recipient, Player]:
        return {each.outbox: each for each in self.values() if each.outbox and each.is_guided}

    def sitting_out(self, room: Room, game: Game) -> set[Recipient]:
        recipients = self.recipients(room).items()
        return {each for each, seat in recipients if seat is not None and room.sits_out(seat, game)}

    def watchers(self, room: Room) -> dict[Recipient, str]:
        people = ((self[each.player], each.name) for each in room.unseated if each.player)
        return {player.outbox: name for player, name in people if player.outbox}


def tell_of_a_namesake(player: Player, table: str) -> None:
    """Someone who has gone on to another table is left in peace."""
    if player.outbox and player.table is None:
        player.outbox.send(encode(Left(table=table, why="removed", cause="namesake")))
