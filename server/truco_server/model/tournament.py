"""A tournament as it is stored. A new field needs a default."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from truco_protocol.actions import Level
from truco_protocol.settings import TableSettings
from truco_protocol.tournament_state import LiveTable
from truco_protocol.tournaments import Ending, Format, Stage
from truco_server.fixtures.fixture import Fixture, FixtureResult, Fixtures
from truco_server.fixtures.progress import Progress
from truco_server.fixtures.standings import TieBreaks


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    player: str | None = None  # None for a bot, and for a person with no device.
    bot: Level | None = None


Party = tuple[Entrant, ...]  # Those who have come together.


@dataclass(frozen=True, slots=True)
class Team:
    number: int
    members: Party
    lot: float  # Drawn once, for the last tie-break.
    withdrawn: bool = False
    gives_way: bool = False  # To the next of its group, in the knockout.


@dataclass(frozen=True, slots=True)
class FixtureTable:
    fixture: int
    teams: tuple[int, int]
    code: str  # Empty while it needs a new table.
    number: int  # What people call it.
    real_cards: bool
    matches: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ClosingTable:
    """Its fixture is over, and the table has yet to be told."""

    code: str
    loser: int | None = None  # A side that has withdrawn. With none, a match in play is annulled.
    matches: tuple[int, ...] = ()


@dataclass(frozen=True)
class Tournament:
    id: str
    format: Format
    settings: TableSettings
    final_best_of: int
    seeded: bool
    pin: str  # Hashed; empty if there is none.
    organiser: Entrant
    teams: tuple[Team, ...] = ()
    unpaired: tuple[Party, ...] = ()
    spares: Party = ()
    teams_made: int = 0
    fixtures: Fixtures = ()
    results: tuple[FixtureResult, ...] = ()
    tables: tuple[FixtureTable, ...] = ()
    closing: tuple[ClosingTable, ...] = ()
    ended: int | None = None  # Unix time.
    cancelled: bool = False
    third_place: bool = False
    # The draw sets them, so one that has begun keeps its order in any later release.
    tie_breaks: TieBreaks = ("between_them", "difference", "scored", "lot")

    @cached_property
    def progress(self) -> Progress:
        withdrawn = {each.number for each in self.teams if each.withdrawn}
        lots = {each.number: each.lot for each in self.teams}
        giving_way = {each.number for each in self.teams if each.gives_way}
        return Progress(self.fixtures, self.results, withdrawn, lots, self.tie_breaks, giving_way)

    @cached_property
    def team(self) -> dict[int, Team]:
        return {each.number: each for each in self.teams}

    @property
    def phase(self) -> Stage:
        if not self.fixtures:
            return "signing_up"
        return "finished" if self.progress.is_complete else "playing"

    @property
    def team_size(self) -> int:
        return self.settings.players // 2

    @property
    def champions(self) -> list[str]:
        champion = self.progress.champion
        return [] if champion is None else [each.name for each in self.team[champion].members]

    @property
    def deciders(self) -> dict[int, bool]:
        """Each match that was played out at a fixture's table, and whether it was overturned."""
        return {
            match: self._is_overturned(each)
            for each in self.results
            for match in each.matches[: sum(each.played)]
        }

    def _is_overturned(self, result: FixtureResult) -> bool:
        """Its table had another winner, a team has fewer wins, or nobody confirmed it."""
        series = result.score if result.score and self.best_of(result.fixture) > 1 else ()
        has_fewer = any(wins < played for wins, played in zip(series, result.played, strict=False))
        return has_fewer or result.unconfirmed or result.played_winner not in (None, result.winner)

    @property
    def parties(self) -> tuple[Party, ...]:
        """The teams, and those who wait for the draw."""
        return *(each.members for each in self.teams), *self.unpaired

    def entrants(self) -> Iterator[Entrant]:
        """A spare is not an entrant."""
        for party in self.parties:
            yield from party

    @property
    def devices(self) -> set[str]:
        """Those of everyone who has a part in it."""
        people = self.organiser, *self.entrants(), *self.spares
        return {each.player for each in people if each.player}

    @cached_property
    def person_at(self) -> dict[str | None, Entrant]:
        """By device, whoever has signed up from it."""
        return {each.player: each for each in (*self.spares, *self.entrants())}

    @property
    def is_over(self) -> bool:
        return bool(self.ended or self.cancelled)

    def best_of(self, fixture: int) -> int:
        final = self.progress.final
        is_final = final is not None and final.number == fixture
        return max(self.settings.best_of, self.final_best_of if is_final else 1)

    def ending_of(self, fixture: Fixture) -> Ending | None:
        if (result := self.progress.results.get(fixture.number)) is None:
            return None
        if fixture.group is not None and not self.progress.struck.isdisjoint(result.teams):
            return "struck"
        if fixture.number not in self.progress.entered:
            return "both_withdrew" if self.team[result.winner].withdrawn else "withdrawal"
        if result.score is None:
            return "walkover"
        if result.score[result.teams.index(result.winner)] >= self.score_to_win(fixture.number):
            return None
        return "conceded" if result.played_winner == result.winner else "stopped"

    def score_to_win(self, fixture: int) -> int:
        """In points, or for a series, in matches."""
        best_of = self.best_of(fixture)
        return best_of // 2 + 1 if best_of > 1 else self.settings.target

    def players_at(self, pair: tuple[int, int]) -> Party:
        """Returns the two teams' players in the order of their seats."""
        sides = (self.team[each].members for each in pair)
        return tuple(each for facing in zip(*sides, strict=True) for each in facing)

    def begun(self, live: Iterable[LiveTable]) -> set[int]:
        """The fixtures that have a result, or a match under way."""
        return {each.fixture for each in live if each.has_begun} | self.progress.entered.keys()

    def table_of(self, fixture: int) -> FixtureTable | None:
        return next((each for each in self.tables if each.fixture == fixture), None)
