"""Each person's record, added up one match at a time."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from truco_protocol.names import is_forgotten, person_of
from truco_protocol.people import Night, Standing
from truco_protocol.settings import by_team
from truco_server.model.results import ratings
from truco_server.model.results.finished import Finished
from truco_server.model.results.merges import Merges
from truco_server.model.results.ratings import Skill

LATEST_MATCHES = 50
LATEST_RATINGS = 100
NIGHT_MATCHES = 100
NIGHT_GAP_SECONDS = 6 * 3600  # A longer pause parts one night from the next.

Side = frozenset[str]


@dataclass(slots=True)
class Count:
    played: int = 0
    won: int = 0
    bot_played: int = 0
    bot_won: int = 0

    def add(self, has_won: bool, with_bots: bool) -> None:
        if with_bots:
            self.bot_played += 1
            self.bot_won += has_won
        else:
            self.played += 1
            self.won += has_won

    def standing(self, name: str, rating: int | None = None) -> Standing:
        bot_won = self.bot_won if self.bot_played else None
        return Standing(name, self.played, self.won, self.bot_played or None, bot_won, rating)


@dataclass(slots=True)
class Record:
    name: str  # As he last spelt it.
    count: Count = field(default_factory=Count)
    streak: int = 0
    skill: Skill = field(default_factory=Skill)
    ratings: deque[int] = field(default_factory=partial(deque, maxlen=LATEST_RATINGS))
    matches: deque[int] = field(default_factory=partial(deque, maxlen=LATEST_MATCHES))
    partners: defaultdict[str, Count] = field(default_factory=lambda: defaultdict(Count))
    rivals: defaultdict[str, Count] = field(default_factory=lambda: defaultdict(Count))
    last_side: Side = frozenset()

    @property
    def rating(self) -> int | None:
        return self.skill.shown if len(self.ratings) >= ratings.MATCHES_TO_SHOW else None


class People:
    """Of the matches that one asker may see."""

    def __init__(self, merges: Merges, is_rated: bool = True) -> None:
        self.merges = merges
        self.matches: list[Finished] = []  # The oldest first.
        self._records: dict[str, Record] = {}
        self._wins: Counter[tuple[Side, frozenset[Side]]] = Counter()  # By the winners, and all.
        self._is_rated = is_rated

    def record_of(self, name: str) -> Record | None:
        return None if is_forgotten(name) else self._records.get(self.merges.person_of(name))

    def add(self, match: Finished) -> None:
        self.matches.append(match)
        seats = self._seats(match)
        sides = [frozenset[str]().union(*each) for each in by_team(seats)]
        with_bots, everyone = not all(match.people), frozenset[str]().union(*sides)
        for team, side in enumerate(sides):
            for person in side:
                self._count(person, match, side, everyone - side, team == match.winner, with_bots)
        if not with_bots:
            self._wins[sides[match.winner], frozenset(sides)] += 1
            if self._is_rated:
                self._rate(seats, match.winner)

    def standings(self) -> list[Standing]:
        return _ranked(
            each.count.standing(each.name, each.rating) for each in self._records.values()
        )

    def blank_rows(self, names: Iterable[str]) -> list[Standing]:
        """For those of them who have no match, such as a champion whose results were entered."""
        unknown = {self.merges.person_of(e): e for e in names if not self.record_of(e)}
        return _ranked(Count().standing(self.merges.final_name(e)) for e in unknown.values())

    def beside(self, counts: dict[str, Count]) -> list[Standing]:
        """Someone's partners or rivals, with those whom he has met most first."""
        rows = (count.standing(self._records[each].name) for each, count in counts.items())
        return sorted(_ranked(rows), key=lambda row: -row.played)

    def wins_between(self, teams: Sequence[Sequence[str]]) -> tuple[int, ...]:
        sides = [frozenset(map(self.merges.person_of, names)) for names in teams]
        return tuple(self._wins[each, frozenset(sides)] for each in sides)

    def of_the_night(self) -> list[Finished]:
        """The latest run of matches."""
        start = len(self.matches) - 1
        while start > max(0, len(self.matches) - NIGHT_MATCHES) and (
            self.matches[start].ended - self.matches[start - 1].ended <= NIGHT_GAP_SECONDS
        ):
            start -= 1
        return self.matches[max(start, 0) :]

    def night(self) -> Night:
        tonight = People(self.merges, is_rated=False)
        partnerships: defaultdict[Side, Count] = defaultdict(Count)
        for match in self.of_the_night():
            tonight.add(match)
            for team, seats in enumerate(by_team(tonight._seats(match))):
                side = frozenset(each[-1] for each in seats if each)
                if len(side) > 1:
                    partnerships[side].add(team == match.winner, not all(match.people))
        rows = (
            count.standing(" + ".join(tonight._records[each].name for each in sorted(side)))
            for side, count in partnerships.items()
        )
        return Night(tonight.standings(), _ranked(rows))

    def _seats(self, match: Finished) -> list[list[str]]:
        """The people in each. A name that had two seats was two people, and counts for neither."""
        seats = [[self.merges.person_of(name) for name in names] for names in match.people]
        everyone = [person for seat in seats for person in set(seat)]
        if len(everyone) > len(set(everyone)):
            seats = [[each for each in seat if everyone.count(each) == 1] for seat in seats]
        for names, seat in zip(match.people, seats, strict=True):
            for name in names:
                self._note_spelling(name, seat)
        return seats

    def _note_spelling(self, name: str, counted: list[str]) -> None:
        final = self.merges.final_name(name)
        if (person := person_of(final)) not in counted:
            return
        if person not in self._records:
            self._records[person] = Record(final)
        elif final is name:
            self._records[person].name = name

    def _count(
        self, person: str, match: Finished, side: Side, rivals: Side, has_won: bool, with_bots: bool
    ) -> None:
        record = self._records[person]
        record.count.add(has_won, with_bots)
        record.matches.append(match.number)
        record.last_side = side
        for each in side - {person}:
            record.partners[each].add(has_won, with_bots)
        for each in rivals:
            record.rivals[each].add(has_won, with_bots)
        if not with_bots:
            record.streak = max(record.streak, 0) + 1 if has_won else min(record.streak, 0) - 1

    def _rate(self, seats: list[list[str]], winner: int) -> None:
        """A seat's result is its first person's, so leaving a lost match saves nobody's rating."""
        teams = by_team([self._records[each[0]] if each else Record("") for each in seats])
        rated = ratings.after_a_match([[each.skill for each in team] for team in teams], winner)
        for record, skill in zip(chain(*teams), chain(*rated), strict=True):
            record.skill = skill
            record.ratings.append(record.skill.shown)


def _ranked(rows: Iterable[Standing]) -> list[Standing]:
    named = (each for each in rows if not is_forgotten(each.name))
    return sorted(named, key=lambda row: (-row.won, row.played, -(row.bot_won or 0), row.name))
