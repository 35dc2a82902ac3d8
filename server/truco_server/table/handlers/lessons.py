"""Setting a learner's table up for a lesson."""

from dataclasses import asdict

from truco_protocol import commands as cmd
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.settings import TableSettings
from truco_server.model.change import Change
from truco_server.model.games.lesson import LEARNER, lessons
from truco_server.model.seats import seating, series
from truco_server.model.seats.room import Room
from truco_server.table.people.players import Player
from truco_server.table.reseating import started
from truco_server.table.state import TableState


def lesson_room(table: str, number: int) -> Room:
    """The room's seats are all still free."""
    if number > len(lessons()):
        raise Refused("bad_request", f"There are {len(lessons())} lessons.")
    settings = TableSettings(**asdict(lessons()[number - 1].start.rules), hints=True)
    room = Room(table, settings, "", (None,) * settings.players, lesson=number)
    return series.afresh(room)


def learn(state: TableState, player: Player, command: cmd.Learn) -> Change:
    number = command.lesson
    if not state.game.is_solo:
        raise Refused("already_at_table", "You are already at a table. Leave it first.")
    room = lesson_room(state.room.table, number)
    room = seating.place(room, room.newcomer(player.name, player.id), LEARNER)
    for seat in range(1, room.settings.players):
        room = seating.add_bot(room, seat, DEFAULT_LEVEL)
    lesson = lessons()[number - 1]
    return started(state, room, lesson.start.mano, lesson.cards)
