"""Moves, and giving up."""

from truco_protocol import commands as cmd
from truco_protocol.actions import Substitute
from truco_protocol.events import Notice
from truco_server.model.change import Change
from truco_server.records.lines import Concession, SeatMove
from truco_server.rules import Move
from truco_server.table.people.players import Player
from truco_server.table.state import TableState


def act(state: TableState, player: Player, command: cmd.Act) -> Change:
    return move(state, state.seat_of(player), command)


def move(state: TableState, seat: int, command: cmd.Act, by: Substitute | None = None) -> Change:
    entry = SeatMove(seat, Move(command.action, command.card), by)
    state.cards.check(entry, command.seen)
    return state.with_step(state.room.with_timed_out(seat, False), entry)


def concede(state: TableState, player: Player, _command: cmd.Concede) -> Change:
    room, seat = state.room, state.seat_of(player)
    return state.with_step(room, Concession(seat), Notice("conceded", room.name_at(seat)))
