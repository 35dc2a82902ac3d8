"""The tournament that you follow: its latest state, your part in it, and the facts that follow."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from truco_protocol.names import is_same_person
from truco_protocol.tournaments import FixtureInfo, LiveTable, TeamInfo, TournamentState, YourPart


@dataclass(frozen=True)
class Following:
    state: TournamentState
    you: YourPart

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

    @property
    def team_size(self) -> int:
        return self.state.players // 2

    @property
    def is_signing_up(self) -> bool:
        return self.state.phase == "signing_up"

    @property
    def is_over(self) -> bool:
        return self.state.phase == "finished"

    @property
    def names_in_teams(self) -> list[str]:
        return [name for team in self.state.teams for name in team.names]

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

    @property
    def next_fixture(self) -> FixtureInfo | None:
        return next((each for each in self.own_fixtures if each.winner is None), None)

    @property
    def awaits_own_group(self) -> bool:
        """Whether you go on depends on your group's other matches."""
        groups = {each.group for each in self.own_fixtures} - {None}
        return any(each.group in groups and each.winner is None for each in self.state.fixtures)

    def at_table(self, table: str) -> FixtureInfo | None:
        return next((each for each in self.state.fixtures if each.table == table), None)

    def sides(self, fixture: FixtureInfo) -> list[TeamInfo]:
        """Those of its teams that are known."""
        return [self.teams[each] for each in fixture.teams if each is not None]

    def has_begun(self, fixture: FixtureInfo) -> bool:
        live = self.live.get(fixture.fixture)
        return bool(live and live.has_begun)

    def may_change_deck(self, fixture: FixtureInfo) -> bool:
        is_yours = self.you.is_organiser or self.you.team in fixture.teams
        live = self.live.get(fixture.fixture)
        if live is None or not live.has_begun:
            return fixture.may_change_deck and is_yours
        may_give_up = self.you.is_organiser or not any((*live.score, *live.series))
        return fixture.may_change_deck and is_yours and fixture.real_cards and may_give_up

    def winner_to_confirm(self, fixture: FixtureInfo) -> TeamInfo | None:
        """The team that has won with a real deck, if it is for you to confirm that."""
        live = self.live.get(fixture.fixture)
        if live is None or live.to_confirm is None:
            return None
        has_lost = self.you.team in fixture.teams and self.you.team != live.to_confirm
        return self.teams[live.to_confirm] if has_lost or self.you.is_organiser else None

    def namesake(self, spare: str) -> str | None:
        """The player whom that spare would be, on a new device."""
        if self.is_signing_up:  # Then nobody is a spare for another reason.
            return spare
        return next((each for each in self.names_in_teams if is_same_person(each, spare)), None)
