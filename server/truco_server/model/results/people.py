"""People's records, added up from the matches that one asker may see."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, takewhile
from operator import attrgetter

from truco_protocol.names import is_forgotten
from truco_protocol.people import Night, Standing
from truco_server.model.results.finished import Finished, Role, Sitter
from truco_server.model.results.merges import Merges
from truco_server.model.results.ratings import Ratings

NIGHT_MATCHES = 100
NIGHT_GAP_SECONDS = 6 * 3600  # A longer pause parts one night from the next.
# Ratings come from the latest matches, since each costs a sum and the oldest no longer weigh.
# They are dropped a batch at a time, so that a new match seldom means starting again.
RATED_MATCHES, RATED_BATCH = 4000, 1000


@dataclass(slots=True)
class Count:
    played: int = 0
    won: int = 0
    bot_played: int = 0
    bot_won: int = 0

    def add(self, role: Role, times: int = 1) -> None:
        if role.counts == "against_bots":
            self.bot_played += times
            self.bot_won += times * role.has_won
        else:
            self.played += times
            self.won += times * role.has_won

    def standing(self, name: str, rating: int | None = None) -> Standing:
        bot_won = self.bot_won if self.bot_played else None
        return Standing(name, self.played, self.won, self.bot_played or None, bot_won, rating)


class People:
    def __init__(self, merges: Merges, matches: Sequence[Finished], is_rated: bool = True) -> None:
        """The oldest match comes first, here and everywhere."""
        self.merges = merges
        self.names: dict[str, str] = {}  # By person, as it was last spelt.
        self.counts: defaultdict[str, Count] = defaultdict(Count)
        self.ratings = Ratings()
        self.latest: list[Finished] = []
        self.state = object()  # Another whenever the sums change.
        self._total = 0
        self._is_rated = is_rated
        self.extend(matches)

    def has_room_for(self, matches: Sequence[Finished]) -> bool:
        return _first_rated(self._total + len(matches)) == _first_rated(self._total)

    def extend(self, matches: Sequence[Finished]) -> None:
        for sitter, times in reversed(_sitters(reversed(matches)).items()):
            if sitter.role.counts:
                self.counts[sitter.person].add(sitter.role, times)
                final = self.merges.final_name(sitter.name)
                if final is sitter.name or sitter.person not in self.names:
                    self.names[sitter.person] = final
        unrated = max(0, _first_rated(self._total + len(matches)) - self._total)
        for match in matches[unrated:] if self._is_rated else ():
            self.ratings.add(match)
        self._total += len(matches)
        self.state = object()
        self.latest = [*self.latest, *matches[-NIGHT_MATCHES:]][-NIGHT_MATCHES:]

    def has(self, name: str) -> bool:
        return not is_forgotten(name) and self.merges.person_of(name) in self.names

    def standings(self) -> list[Standing]:
        return _ranked(
            self.counts[person].standing(name, self.ratings.of(person))
            for person, name in self.names.items()
        )

    def blank_rows(self, names: Iterable[str]) -> list[Standing]:
        """For those of them who have no match, such as a champion whose results were entered."""
        unknown = {self.merges.person_of(each): each for each in names if not self.has(each)}
        return _ranked(Count().standing(self.merges.final_name(e)) for e in unknown.values())

    def beside(self, own: Sequence[tuple[Finished, Role]], as_partners: bool) -> list[Standing]:
        """Those whom someone has met most come first. That person is among their own partners."""
        by_role = defaultdict(list)
        for match, role in own:
            by_role[role].append(match)
        counts: defaultdict[str, Count] = defaultdict(Count)
        for role, matches in by_role.items():
            for other, times in _sitters(matches).items():
                if other.role.counts and (other.role.team == role.team) == as_partners:
                    counts[other.person].add(role, times)
        rows = (count.standing(self.names[each]) for each, count in counts.items())
        return sorted(_ranked(rows), key=lambda row: -row.played)

    def last_side(self, person: str) -> frozenset[str]:
        own = roles_of(person, self.latest)
        return own[-1][0].side(own[-1][1].team) if own else frozenset()

    def of_the_night(self) -> list[Finished]:
        """The latest run of matches."""
        latest, start = self.latest, len(self.latest) - 1
        while start > 0 and latest[start].ended - latest[start - 1].ended <= NIGHT_GAP_SECONDS:
            start -= 1
        return latest[max(start, 0) :]

    def night(self) -> Night:
        tonight = People(self.merges, matches := self.of_the_night(), is_rated=False)
        partnerships: defaultdict[frozenset[str], Count] = defaultdict(Count)
        for match in matches:
            last = [each for each in match.sitters if each.role.finished_it and each.role.counts]
            for team in range(match.company.teams):
                if len(side := [each for each in last if each.role.team == team]) > 1:
                    partnerships[frozenset(each.person for each in side)].add(side[0].role)
        rows = (
            count.standing(" + ".join(tonight.names[each] for each in sorted(side)))
            for side, count in partnerships.items()
        )
        return Night(tonight.standings(), _ranked(rows))


def roles_of(person: str, matches: Iterable[Finished]) -> list[tuple[Finished, Role]]:
    """In those that count for that person."""
    return [
        (match, each.role)
        for match in matches
        for each in match.sitters
        if each.person == person and each.role.counts
    ]


def streak(own: Sequence[tuple[Finished, Role]]) -> int:
    wins = [role.has_won for _, role in reversed(own) if role.counts == "against_people"]
    return sum(1 if each else -1 for each in takewhile(lambda each: each == wins[0], wins))


def wins_between(sides: Sequence[frozenset[str]], matches: Iterable[Finished]) -> tuple[int, ...]:
    """In the matches that those sides played with nobody else."""
    size = sum(map(len, sides))
    wins = Counter(
        match.side(match.company.winner)
        for match in matches
        if len(match.sitters) == size
        and not match.company.unrated
        and set(map(match.side, range(match.company.teams))) == set(sides)
    )
    return tuple(wins[each] for each in sides)


def _sitters(matches: Iterable[Finished]) -> Counter[Sitter]:
    return Counter(chain.from_iterable(map(attrgetter("sitters"), matches)))


def _first_rated(matches: int) -> int:
    return max(0, matches - RATED_MATCHES) // RATED_BATCH * RATED_BATCH


def _ranked(rows: Iterable[Standing]) -> list[Standing]:
    named = (each for each in rows if not is_forgotten(each.name))
    return sorted(named, key=lambda row: (-row.won, row.played, -(row.bot_won or 0), row.name))
