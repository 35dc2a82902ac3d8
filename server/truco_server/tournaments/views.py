"""A tournament as its followers see it."""

from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any

from truco_protocol.tournament_state import (
    FixtureInfo,
    LiveTable,
    TeamInfo,
    TeamStanding,
    TournamentState,
    YourPart,
)
from truco_protocol.tournaments import CALL_TAG_LENGTH, TournamentInfo
from truco_server.fixtures.fixture import Fixture
from truco_server.model.tournament import Team, Tournament
from truco_server.tournaments.results import needs_a_real_deck, needs_dealt_cards
from truco_server.tournaments.teams import has_room, left_over


def info_of(tournament: Tournament, live: Mapping[int, LiveTable]) -> TournamentInfo:
    called = {
        each.player[:CALL_TAG_LENGTH]: table.number
        for table in tournament.tables
        if table.fixture in live
        for each in tournament.players_at(table.teams)
        if each.player and (each.name in live[table.fixture].expected or table.real_cards)
    }
    return TournamentInfo(**_public(tournament), called=called)


def state_of(tournament: Tournament, live: Collection[LiveTable]) -> TournamentState:
    progress, has_groups = tournament.progress, tournament.format == "groups"
    return TournamentState(
        **_public(tournament),
        teams=list(map(_team_info, tournament.teams)),
        unpaired=[tuple(each.name for each in party) for party in tournament.unpaired],
        left_over=left_over(tournament),
        spares=tuple(each.name for each in tournament.spares),
        fixtures=[_fixture_info(tournament, each) for each in progress.fixtures],
        live=list(live),
        standings=[
            TeamStanding(row.team, group + 1 if has_groups else None, *row[1:])
            for group, rows in progress.standings.items()
            for row in rows
        ],
        champion=progress.champion,
        podium=tuple(progress.podium),
        has_room=has_room(tournament, tournament.begun(live)),
    )


def parts_in(tournament: Tournament) -> dict[str | None, YourPart]:
    """By player."""
    organiser = tournament.organiser.player
    teams = {each: team.number for team in tournament.teams for each in team.members}
    return {organiser: YourPart(None, None, True)} | {
        each.player: YourPart(
            each.name, teams.get(each), each.player == organiser, each in tournament.spares
        )
        for each in (*tournament.spares, *tournament.entrants())
    }


def _public(tournament: Tournament) -> dict[str, Any]:
    return asdict(tournament.settings) | {
        "tournament": tournament.id,
        "format": tournament.format,
        "phase": tournament.phase,
        "organiser": tournament.organiser.name,
        "locked": bool(tournament.pin),
        "final_best_of": tournament.final_best_of,
        "seeded": tournament.seeded,
        "third_place": tournament.third_place,
    }


def _team_info(team: Team) -> TeamInfo:
    return TeamInfo(
        team.number,
        names=tuple(each.name for each in team.members),
        no_device=tuple(each.name for each in team.members if not (each.player or each.bot)),
        bots=tuple(each.name for each in team.members if each.bot),
        withdrawn=team.withdrawn,
    )


def _fixture_info(tournament: Tournament, fixture: Fixture) -> FixtureInfo:
    table, result = (
        tournament.table_of(fixture.number),
        tournament.progress.results.get(fixture.number),
    )
    played, players = table or result, tournament.players_at(table.teams) if table else ()
    needs_its_deck = needs_a_real_deck if table and table.real_cards else needs_dealt_cards
    has_group = fixture.group is not None and tournament.format == "groups"
    places = tuple(None if e.group is None else (e.group + 1, e.place + 1) for e in fixture.sources)
    return FixtureInfo(
        fixture=fixture.number,
        round=fixture.round,
        group=(fixture.group or 0) + 1 if has_group else None,
        teams=tournament.progress.teams[fixture.number],
        after=tuple(each.winner_of for each in fixture.sources),
        best_of=tournament.best_of(fixture.number),
        table=table.code if table else None,
        number=table.number if table else None,
        players=tuple(each.name for each in players),
        real_cards=bool(table and table.real_cards),
        may_change_deck=table is not None and not needs_its_deck(players),
        score=result.score if result else None,
        winner=result.winner if result else None,
        matches=played.matches if played else (),
        ending=tournament.ending_of(fixture),
        from_groups=places if any(places) else None,
        for_third=fixture.is_for_third or None,
    )
