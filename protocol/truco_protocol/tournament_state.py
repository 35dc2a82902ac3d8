"""A tournament, as those who follow it see it."""

from dataclasses import dataclass

from truco_protocol.claims import SeatClaim
from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing
from truco_protocol.guides import Words
from truco_protocol.tournaments import Ending, TieBreak, TournamentInfo


@dataclass(frozen=True, slots=True)
class Reading:
    """One thing that a doubtful line may mean."""

    label: Words
    text: str  # The line or lines that say so beyond doubt.


@dataclass(frozen=True, slots=True)
class ListLine:
    text: str
    names: tuple[str, ...]
    doubt: Omitted[Words] = None  # Why it should be held back.
    readings: Omitted[tuple[Reading, ...]] = None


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
    ending: Omitted[Growing[Ending]] = None
    from_groups: Omitted[tuple[tuple[int, int] | None, ...]] = None  # Each team's group and place.
    for_third: Omitted[bool] = None


@dataclass(frozen=True, slots=True)
class TeamStanding:
    team: int
    group: int | None
    played: int
    won: int
    scored: int
    conceded: int
    # What puts it above the next, if they have the same wins.
    decided_by: Growing[TieBreak] | None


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
    podium: tuple[int, ...]  # The champion, and those known to come second and third.
    has_room: bool  # For another team.


@dataclass(frozen=True, slots=True)
class YourPart:
    name: str | None  # None unless you have signed up.
    team: int | None
    is_organiser: bool
    is_spare: bool = False
