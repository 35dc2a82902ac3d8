"""A tournament, as those who follow it see it."""

from dataclasses import dataclass
from math import ceil, log2
from typing import Literal

from truco_protocol.claims import SeatClaim
from truco_protocol.growing import Growing
from truco_protocol.settings import TableSettings

Format = Literal["knockout", "league", "groups"]
Stage = Literal["signing_up", "playing", "finished"]
MAX_PEOPLE = 192
MAX_LEAGUE_TEAMS = 32
LARGEST_GROUP = 4
FEWEST_FOR_TWO_GROUPS = 6


def most_teams(format: Format, team_size: int) -> int:
    most = MAX_PEOPLE // team_size
    return min(most, MAX_LEAGUE_TEAMS) if format == "league" else most


def group_count(teams: int) -> int:
    return ceil(teams / LARGEST_GROUP) if teams >= FEWEST_FOR_TWO_GROUPS else 1


def matches_each(format: Format, teams: int) -> tuple[int, int]:
    """The least and the most that a team plays. A form says it before there is any draw."""
    if format == "league":
        return teams - 1, teams - 1
    if format == "knockout":
        return 1, ceil(log2(teams))
    groups = group_count(teams)
    most = ceil(teams / groups) - 1 + ceil(log2(2 * groups))
    return most if teams == 2 else teams // groups - 1, most


@dataclass(frozen=True, kw_only=True)
class TournamentInfo(TableSettings):
    """What anyone on the host may know of it."""

    tournament: str
    format: Growing[Format]
    phase: Growing[Stage]
    organiser: str
    locked: bool
    final_best_of: int
    seeded: bool


@dataclass(frozen=True, slots=True)
class TeamInfo:
    team: int
    names: tuple[str, ...]
    no_device: tuple[str, ...] = ()  # Of those names.
    bots: tuple[str, ...] = ()
    withdrawn: bool = False


@dataclass(frozen=True, slots=True)
class LiveTable:
    """What is happening at a fixture's table."""

    fixture: int
    score: tuple[int, ...]  # In the order of the fixture's teams, as is the next.
    series: tuple[int, ...]
    has_begun: bool
    expected: tuple[str, ...]  # Who has yet to come.
    away: tuple[str, ...]  # With no stand-in.
    barred: tuple[str, ...]
    claims: tuple[SeatClaim, ...]  # Those that only the organiser can answer.
    to_confirm: int | None  # The team that won with a real deck, until that is confirmed.


@dataclass(frozen=True, kw_only=True)
class FixtureInfo:
    fixture: int
    round: int
    group: int | None
    teams: tuple[int | None, ...]
    after: tuple[int | None, ...]  # For each team, the fixture whose winner it is.
    best_of: int
    table: str | None
    number: int | None  # What people call that table.
    players: tuple[str, ...]  # Those for whom its seats are kept, by seat.
    real_cards: bool
    may_change_deck: bool  # Nobody in it rules out the other deck.
    score: tuple[int, ...] | None  # Points, or in a series, matches. None for a walkover too.
    winner: int | None
    matches: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TeamStanding:
    team: int
    group: int | None
    played: int
    won: int
    scored: int
    conceded: int
    # What puts it above the next, if they have the same wins.
    decided_by: Growing[Literal["between_them", "difference", "scored", "lot"]] | None


@dataclass(frozen=True, kw_only=True)
class TournamentState(TournamentInfo):
    teams: list[TeamInfo]
    unpaired: list[tuple[str, ...]]  # Those who wait for the draw of partners, alone or together.
    left_over: tuple[str, ...]  # Those of them who would have no team.
    spares: tuple[str, ...]  # Those who came late, or say that they are someone who is in it.
    fixtures: list[FixtureInfo]
    live: list[LiveTable]
    standings: list[TeamStanding]
    champion: int | None
    has_room: bool  # For another team.


@dataclass(frozen=True, slots=True)
class YourPart:
    name: str | None  # None unless you have signed up.
    team: int | None
    is_organiser: bool
    is_spare: bool = False


@dataclass(frozen=True, slots=True)
class PastTournament:
    tournament: str
    ended: int  # Unix time.
    format: Growing[Format]
    champions: tuple[str, ...]
