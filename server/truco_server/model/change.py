"""One change of a table: what is stored in one commit, and then told."""

from dataclasses import replace
from typing import NamedTuple

from truco_protocol.events import Announcement, Event
from truco_protocol.settings import teams_of
from truco_protocol.tables import Cause
from truco_server.model.games.game import Game
from truco_server.model.results.result import Result
from truco_server.model.seats import series
from truco_server.model.seats.room import Room
from truco_server.records.lines import Concession, Entry


class DeviceMove(NamedTuple):
    """A person has moved by his own word: he gave the code, or allowed it on the old device."""

    old: str
    new: str


class Change(NamedTuple):
    room: Room
    game: Game
    notices: tuple[Announcement, ...] = ()
    entry: Entry | None = None  # The line of the record that led to `game`, if one did.
    result: Result | None = None
    cause: Cause | None = None  # Why anyone is out who didn't ask to be.
    moved: DeviceMove | None = None
    undoes_result: bool = False

    def why_out(self) -> Cause:
        is_open = self.room.people or self.room.is_run_from_outside
        return (self.cause or "crowded") if is_open else "closed"

    @property
    def has_game_news(self) -> bool:
        return self.entry is not None and not self.room.annulled

    @property
    def events(self) -> list[Event]:
        return [*self.notices, *(self.game.news if self.has_game_news else ())]


def stepped(room: Room, game: Game, entry: Entry, now: int, *notices: Announcement) -> Change:
    """The table after one more line of its match."""
    had_won, game = game.winner, game.after(entry)
    winner = game.winner
    if had_won is not None:
        room = series.without_the_win_of(room, had_won).with_sittings(game)
        return Change(room, game, notices, entry, undoes_result=True)
    if winner is None or game.is_solo:
        return Change(room, game, notices, entry)
    by = room.name_at(entry.seat) if isinstance(entry, Concession) else ""
    is_to_confirm = room.is_kept and not game.deals_cards
    result = Result(
        now, game.score, winner, isinstance(entry, Concession), by, False, is_to_confirm
    )
    placing = list(game.score)
    if isinstance(entry, Concession):
        placing[teams_of(len(room.seats))[entry.seat]] = -1
    room = replace(series.won_by(room, winner, placing), conceded_by=by)
    return Change(room, game, notices, entry, result)


def annulled(room: Room, game: Game, now: int, notice: Announcement) -> Change:
    """A record ends only with a winner, so the side that is behind concedes. Nobody gains by it."""
    entry = Concession(game.score.index(min(game.score)))
    game = game.after(entry)
    assert game.winner is not None
    result = Result(now, game.score, game.winner, conceded=True, annulled=True)
    return Change(replace(room, annulled=True), game, (notice,), entry, result)
