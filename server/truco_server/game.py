"""A match as a table holds it: the rules' state, its version, and this deal's past."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_protocol.events import Event
from truco_server import rules
from truco_server.records.lines import Entry, SeatMove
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
        if isinstance(entry, SeatMove):
            return self._then(rules.apply(self.match, *entry))
        return Game((), self.version)._then(rules.deal(self.match, entry))

    def conceded_by(self, team: int) -> "Game":
        return self._then(rules.concede(self.match, team))

    def replay(self, entries: Iterable[Entry], conceded_by: int | None) -> Iterator["Game"]:
        """The game after each step."""
        game = self
        for entry in entries:
            game = game.after(entry)
            yield game
        if conceded_by is not None:
            yield game.conceded_by(conceded_by)

    def check(self, seat_move: SeatMove, seen: int) -> None:
        """Refuses a move unless it has stood, with one meaning, since version `seen`."""
        age = self.version - seen
        if age < 0:
            raise Refused("illegal", "`seen` is ahead of the table.", "table_moved")
        seat, move = seat_move
        on_offer = move in rules.offers(self.match, seat)
        if on_offer and (
            age == 0
            or (age < len(self.states) and still_stands(self.states[-age - 1 :], seat, move))
        ):
            return
        reason = "table_moved" if on_offer else why_not(self.match, seat, move)
        raise Refused("stale" if age else "illegal", f"Refused: {EXPLANATIONS[reason]}.", reason)

    def _then(self, step: rules.Step) -> "Game":
        match, events = step
        news = tuple(events)
        return Game((*self.states, match), self.version + 1, self.events + news, news)


def new_game(match: Match, version: int = 0) -> Game:
    return Game((match,), version)
