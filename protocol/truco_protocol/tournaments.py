"""A tournament's formats and limits, and what anyone may know of one."""

from dataclasses import dataclass, field
from math import ceil, log2
from typing import Literal

from truco_protocol.growing import Growing
from truco_protocol.settings import TableSettings

Format = Literal["knockout", "league", "groups"]
Stage = Literal["signing_up", "playing", "finished"]
TieBreak = Literal["between_them", "tied_difference", "difference", "scored", "lot"]
# How a fixture ended, unless it was played out. A struck one doesn't count in its group.
Ending = Literal["conceded", "stopped", "walkover", "withdrawal", "both_withdrew", "struck"]
MAX_PEOPLE = 192
MAX_LIST_LINES = 400
MAX_LIST_BYTES = 15_000  # As JSON. It must fit in a frame.
CALL_TAG_LENGTH = 12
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
    third_place: bool = False
    # In a listing, the number of the table that waits for each device, by the start of the
    # SHA-256 of its token. So a terminal hears of its call with no connection.
    called: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PastTournament:
    tournament: str
    ended: int  # Unix time.
    format: Growing[Format]
    champions: tuple[str, ...]
    played_at: str = ""  # Set if another host has its fixtures.
