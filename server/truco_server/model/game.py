"""A match as a table holds it: the rules' state, its version, and this deal's past."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_protocol.events import Event
from truco_server import rules
from truco_server.records.lines import Entry, SeatMove, step
from truco_server.rules import Match
from truco_server.rules.crossing import still_stands
from truco_server.rules.refusals import EXPLANATIONS, why_not


class Game(NamedTuple):
    states: tuple[Match, ...]  # One for each version since the deal.
    version: int
    events: tuple[Event, ...] = ()  # Since the deal.
    news: tuple[Event, ...] = ()  # Of the last step alone.

    @property
    def match(self) -> Match:
        return self.states[-1]

    def after(self, entry: Entry) -> "Game":
        match, events = step(self.match, entry)
        news = tuple(events)
        if match.deals != self.match.deals:
            return Game((match,), self.version + 1, news, news)
        return Game((*self.states, match), self.version + 1, self.events + news, news)

    def replay(self, entries: Iterable[Entry]) -> Iterator["Game"]:
        """The game after each entry."""
        game = self
        for entry in entries:
            game = game.after(entry)
            yield game

    def check(self, seat_move: SeatMove, seen: int) -> None:
        """Refuses a move unless it has stood, with one meaning, since version `seen`."""
        age = self.version - seen
        if age < 0:
            raise Refused("illegal", "`seen` is ahead of the table.", "table_moved")
        seat, move = seat_move.seat, seat_move.move
        on_offer = move in rules.offers(self.match, seat)
        if on_offer and (
            age == 0
            or (age < len(self.states) and still_stands(self.states[-age - 1 :], seat, move))
        ):
            return
        reason = "table_moved" if on_offer else why_not(self.match, seat, move)
        raise Refused("stale" if age else "illegal", f"Refused: {EXPLANATIONS[reason]}.", reason)


def new_game(match: Match, version: int = 0) -> Game:
    return Game((match,), version)
