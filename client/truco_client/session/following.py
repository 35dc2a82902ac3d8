"""The tournament that you follow: its latest state, your part in it, and the facts that follow."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from truco_protocol.guides import ListedAction, TournamentGuide, TournamentWords, Words
from truco_protocol.tournament_state import (
    FixtureInfo,
    LiveTable,
    TeamInfo,
    TournamentState,
    YourPart,
)


@dataclass(frozen=True)
class Following:
    state: TournamentState
    you: YourPart
    guide: TournamentGuide = field(default_factory=TournamentGuide)
    rounds: dict[int, Words] = field(default_factory=dict)
    statuses: dict[int, Words] = field(default_factory=dict)  # By fixture.

    @cached_property
    def teams(self) -> dict[int, TeamInfo]:
        return {each.team: each for each in self.state.teams}

    @cached_property
    def fixtures(self) -> dict[int, FixtureInfo]:
        return {each.fixture: each for each in self.state.fixtures}

    @cached_property
    def live(self) -> dict[int, LiveTable]:
        return {each.fixture: each for each in self.state.live}

    def with_live(self, changed: Iterable[LiveTable]) -> "Following":
        live = self.live | {each.fixture: each for each in changed}
        return replace(self, state=replace(self.state, live=list(live.values())))

    def told(self, words: TournamentWords | None) -> "Following":
        if words is None:
            return self
        guide, rounds = words.guide or self.guide, words.rounds or self.rounds
        return replace(
            self, guide=guide, rounds=rounds, statuses=self.statuses | (words.statuses or {})
        )

    def actions(self, *names: str) -> list[ListedAction]:
        return [each for each in self.guide.actions if each.name in names]

    @property
    def team_size(self) -> int:
        return self.state.players // 2

    @property
    def is_signing_up(self) -> bool:
        return self.state.phase == "signing_up"

    @property
    def is_over(self) -> bool:
        return self.state.phase == "finished"

    @cached_property
    def final(self) -> FixtureInfo | None:
        knockout = (e for e in self.state.fixtures if e.group is None and not e.for_third)
        last = max(knockout, key=lambda each: each.round, default=None)
        return None if self.state.format == "league" else last

    def leading_to(self, fixture: FixtureInfo) -> list[FixtureInfo]:
        return [self.fixtures[each] for each in fixture.after if each]

    @property
    def unpaired_names(self) -> list[str]:
        return [name for party in self.state.unpaired for name in party]

    @cached_property
    def own_fixtures(self) -> list[FixtureInfo]:
        team = self.you.team
        ours = (each for each in self.state.fixtures if team is not None and team in each.teams)
        return sorted(ours, key=lambda each: (each.winner is None, not each.table, each.round))

    @property
    def own_table(self) -> FixtureInfo | None:
        """Your fixture that can be played now."""
        return next((each for each in self.own_fixtures if each.table), None)

    def at_table(self, table: str) -> FixtureInfo | None:
        return next((each for each in self.state.fixtures if each.table == table), None)
