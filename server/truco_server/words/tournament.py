"""A tournament's rounds, its tables and one person's path through it, in words."""

from collections.abc import Sequence

from truco_protocol.guides import Words
from truco_protocol.tournament_state import LiveTable
from truco_server.fixtures.fixture import Fixture
from truco_server.model.tournament import Entrant, Tournament
from truco_server.tournaments.teams import team_of_namesake
from truco_server.words.phrases import joined, listed, say

_LAST_ROUNDS = "final", "semi_finals", "quarter_finals", "last_16", "last_32"
_FIXTURES_NAMED = 4


def team_name(tournament: Tournament, team: int | None) -> Words:
    if team is None:
        return say("tournament.unknown")
    return listed([each.name for each in tournament.team[team].members])


def table_name(tournament: Tournament, fixture: int) -> Words | None:
    table = tournament.table_of(fixture)
    return say("lobby.title", table=table.number) if table else None


def rounds(tournament: Tournament) -> dict[int, Words]:
    final = tournament.progress.final

    def name(number: int) -> Words:
        if final is None:
            return say("tournament.round", round=number)
        if (to_go := final.round - number) < 0:
            return say("tournament.for_third")
        key = _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else "round_of"
        return say(f"tournament.{key}", fixtures=2**to_go)

    numbers = {each.round for each in tournament.fixtures if not final or each.group is None}
    return {each: name(each) for each in sorted(numbers)}


def status(tournament: Tournament, live: LiveTable) -> Words:
    """What a fixture's table is called, and what it waits for."""
    table = tournament.table_of(live.fixture)
    is_real = bool(table and table.real_cards)
    parts = [table_name(tournament, live.fixture), holdup(tournament, live)]
    if any(live.series) and live.to_confirm is None:
        wins = say("score.two", first=live.series[0], second=live.series[1])
        parts.append(say("series.score", round=say("series.title"), wins=wins))
    if is_real and live.to_confirm is None:
        parts.append(say("summary.real_cards.yes"))
    return joined(*parts) or {}


def holdup(tournament: Tournament, live: LiveTable) -> Words | None:
    table = tournament.table_of(live.fixture)
    for claim in live.claims:
        return say(f"news.claimed{'_own' * claim.own}", name=claim.name, other=claim.other)
    if table and live.to_confirm is not None:
        losers = tournament.team[sum(table.teams) - live.to_confirm].members
        if any(each.player for each in losers):
            return say("tournament.to_confirm")
        return say("tournament.organiser_to_confirm", name=tournament.organiser.name)
    if len(live.expected) == tournament.settings.players:
        return say("tournament.expected", names=say("tournament.everyone"))
    if live.expected:
        return say("tournament.expected", names=listed(live.expected))
    is_stalled = live.away and table and not table.real_cards
    return say("lobby.some_away", names=listed(live.away)) if is_stalled else None


def outlook(tournament: Tournament, person: Entrant | None) -> tuple[Words | None, bool]:
    """What comes next for that person, and whether they may yet be called to a match."""
    name = tournament.organiser.name
    plays_on = any(person in tournament.players_at(each.teams) for each in tournament.tables)
    if (champions := tournament.champions) and not plays_on:
        key = "tournament.champions" if len(champions) > 1 else "tournament.champion"
        return say(key, names=listed(champions)), False
    if person is None:
        return None, False
    if person in tournament.spares:
        is_unsure = not tournament.fixtures or team_of_namesake(tournament, person)
        key = "tournament.you_await_a_yes" if is_unsure else "tournament.you_are_spare"
        return say(key, name=name), True
    if not tournament.fixtures:
        party = next(each for each in tournament.parties if person in each)
        partners = [each.name for each in party if each != person]
        key = "tournament.you_wait_with" if partners else "tournament.you_wait"
        is_own = person.player == tournament.organiser.player
        return say(
            "tournament.you_start" if is_own else key, name=name, names=listed(partners)
        ), True
    team = next(each for each in tournament.teams if person in each.members)
    if team.withdrawn:
        return say("tournament.you_withdrew"), False
    return _outlook_of(tournament, team.number)


def _outlook_of(tournament: Tournament, team: int) -> tuple[Words, bool]:
    progress = tournament.progress
    for table in (each for each in tournament.tables if team in each.teams):
        rivals = team_name(tournament, table.teams[1 - table.teams.index(team)])
        return say("tournament.called", number=table.number, names=rivals), True
    own = [each for each in progress.fixtures if team in progress.teams[each.number]]
    for fixture in sorted(own, key=lambda each: each.round):
        if fixture.number not in progress.results:
            return _next_match(tournament, fixture, team), True
    groups = {each.group for each in own if tournament.format == "groups"} - {None}
    if any(e.group in groups and e.number not in progress.results for e in progress.fixtures):
        return say("tournament.group_goes_on"), True
    return say("tournament.no_more"), False


def _next_match(tournament: Tournament, fixture: Fixture, team: int) -> Words:
    teams = tournament.progress.teams
    side = 1 - teams[fixture.number].index(team)
    if (rival := teams[fixture.number][side]) is not None:
        return say("tournament.next_against", names=team_name(tournament, rival))
    source = fixture.sources[side]
    one, other = teams.get(source.winner_of or source.loser_of or 0, (None, None))
    if one is None or other is None:
        return say("tournament.next_unknown")
    names = {"one": team_name(tournament, one), "other": team_name(tournament, other)}
    return say("tournament.next_after", **names)


def would_lose(tournament: Tournament, fixtures: Sequence[int]) -> Words | None:
    if not fixtures:
        return None
    names = [
        say(
            "tournament.against", one=team_name(tournament, one), other=team_name(tournament, other)
        )
        for one, other in (tournament.progress.teams[each] for each in fixtures[:_FIXTURES_NAMED])
    ]
    if (more := len(fixtures) - len(names)) > 0:
        names.append(say("line.more", count=more))
    return say("tournament.would_lose", fixtures=joined(*names, between="; "))
