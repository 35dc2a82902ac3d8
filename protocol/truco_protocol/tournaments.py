"""A tournament, as those who follow it see it."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.claims import SeatClaim
from truco_protocol.growing import Growing
from truco_protocol.settings import TableSettings

Format = Literal["knockout", "league", "groups"]
Stage = Literal["signing_up", "playing", "finished"]
MAX_PEOPLE = 192
MAX_LEAGUE_TEAMS = 32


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
    claims: tuple[SeatClaim, ...]  # Those that only the organiser can answer.
    to_confirm: int | None  # The team that won with a real deck, until that is confirmed.


@dataclass(frozen=True, kw_only=True)
class FixtureInfo:
    fixture: int
    round: int
    group: int | None
    teams: tuple[int | None, ...]
    after: tuple[int | None, ...]  # For each team, the fixture whose winner it is.
    table: str | None
    number: int | None  # What people call that table.
    real_cards: bool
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
    spares: tuple[str, ...]  # Those who came after the start.
    fixtures: list[FixtureInfo]
    live: list[LiveTable]
    standings: list[TeamStanding]
    champion: int | None


@dataclass(frozen=True, slots=True)
class YourPart:
    name: str | None  # None unless you have signed up.
    team: int | None
    is_organiser: bool


@dataclass(frozen=True, slots=True)
class PastTournament:
    tournament: str
    ended: int  # Unix time.
    format: Growing[Format]
    champions: tuple[str, ...]
