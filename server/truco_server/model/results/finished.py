"""A finished match, reduced to what people's records need. Its parts are shared among matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from truco_protocol.actions import Level
from truco_protocol.settings import teams_of
from truco_server.model.results.merges import Merges

Bots = tuple[tuple[int, Level], ...]  # Each with a seat that it has had.


@dataclass(frozen=True, slots=True, eq=False)
class Role:
    team: int
    has_won: bool
    counts: Literal["against_people", "against_bots"] | None
    is_rated: bool
    finished_it: bool


@dataclass(frozen=True, slots=True, eq=False)
class Company:
    roles: tuple[Role | None, ...]  # None for someone who sat down again.
    teams: int
    winner: int
    unrated: tuple[tuple[int, Level | None], ...]  # The team of each other seat, and its bot.


@dataclass(frozen=True, slots=True, eq=False)
class Sitter:
    person: str
    name: str
    role: Role


class Finished(NamedTuple):
    # They sort by these three, and so in the same order on every host.
    ended: int
    origin: str  # The server that it was played on,
    serial: int  # and its number there.
    number: int
    company: Company
    sitters: tuple[Sitter, ...]
    locked_table: str | None
    devices: tuple[str, ...]  # Those that played it, if it had a PIN.

    def side(self, team: int) -> frozenset[str]:
        return frozenset(e.person for e in self.sitters if e.role.team == team and e.role.counts)


class RoleFinder:
    """Works out what a match was for each of its people."""

    def __init__(self, merges: Merges) -> None:
        self._person = cache(merges.person_of)
        self._sitter = cache(lambda name, role: role and Sitter(self._person(name), name, role))

    def of(
        self,
        people: Sequence[tuple[int, str]],
        bots: Bots,
        players: int,
        winner: int,
        is_annulled: bool,
    ) -> tuple[Company, tuple[Sitter, ...]]:
        """`people` are seats and names, in the order in which they sat down."""
        seats, names = zip(*people, strict=True) if people else ((), ())
        persons = [*map(self._person, names)]
        who = tuple(map(persons.index, persons))
        company = _company(seats, who, bots, players, winner, is_annulled)
        return company, tuple(filter(None, map(self._sitter, names, company.roles)))


_role = cache(Role)


@lru_cache(4096)
def _company(
    seats: tuple[int, ...],
    who: tuple[int, ...],
    bots: Bots,
    players: int,
    winner: int,
    is_annulled: bool,
) -> Company:
    """A name that had two seats was two people, and counts for neither."""
    teams, held = teams_of(players), list(zip(seats, who, strict=True))
    levels = {seat: level for seat, level in bots if seat not in seats}
    sides = {teams[seat] for seat in seats}
    rest = [seat for seat, team in enumerate(teams) if team not in sides]
    counts: Literal["against_people", "against_bots"] | None = None
    if not is_annulled and all(seat in levels for seat in rest):
        counts = "against_bots" if rest else "against_people"
    counted = [(seat, one) for seat, one in held if {s for s, o in held if o == one} == {seat}]
    first, last = dict(reversed(counted)), dict(counted)

    def role(seat: int, one: int) -> Role:
        is_rated = counts == "against_people" and first.get(seat) == one
        own = counts if (seat, one) in counted else None
        return _role(teams[seat], teams[seat] == winner, own, is_rated, last.get(seat) == one)

    return Company(
        tuple(None if each in held[:at] else role(*each) for at, each in enumerate(held)),
        len(set(teams)),
        winner,
        tuple((team, levels.get(seat)) for seat, team in enumerate(teams) if seat not in first),
    )
