"""One change of a table: what is stored in one commit, and then told."""

from dataclasses import replace
from typing import NamedTuple

from truco_protocol.events import Event, Notice
from truco_server.model.game import Game
from truco_server.model.result import Result
from truco_server.model.room import Room
from truco_server.records.lines import Concession, Entry


class Change(NamedTuple):
    room: Room
    game: Game
    notices: tuple[Notice, ...] = ()
    entry: Entry | None = None  # The line of the record that led to `game`, if one did.
    result: Result | None = None

    @property
    def events(self) -> list[Event]:
        return [*self.notices, *(self.game.news if self.entry else ())]


def stepped(room: Room, game: Game, entry: Entry, now: int, *notices: Notice) -> Change:
    """The table after one more line of its match."""
    game = game.after(entry)
    winner = game.match.winner
    if winner is None:
        return Change(room, game, notices, entry)
    result = Result(now, game.match.score, winner, conceded=isinstance(entry, Concession))
    tally = room.tally[0] + 1 - winner, room.tally[1] + winner
    return Change(replace(room, tally=tally), game, notices, entry, result)
