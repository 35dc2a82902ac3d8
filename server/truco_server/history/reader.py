"""Answers questions about past matches, on threads that no move waits for."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from typing import TypeVar

from truco_protocol import commands as cmd
from truco_protocol.coaching import ReviewedDeal
from truco_protocol.errors import Refused
from truco_protocol.messages import Ok, ReplayedDeal
from truco_protocol.names import is_forgotten
from truco_protocol.people import Figures, Night, Person
from truco_protocol.tables import PastMatch
from truco_server.history.figures import Feat, feats_in, is_a_shutout
from truco_server.history.index import MatchIndex
from truco_server.history.replay import replay
from truco_server.history.review import review
from truco_server.model.results.finished import Finished
from truco_server.model.results.people import Count, People, roles_of, streak, wins_between
from truco_server.model.results.ratings import NEWCOMER
from truco_server.model.seats.even_teams import Rated
from truco_server.storage.archive import DAMAGE, Archive, Device

HISTORY_PAGE = 50
STANDINGS = 200
MATCHES_ON_A_PERSONS_PAGE = 10
MATCHES_IN_THE_FIGURES = 50
RATINGS_IN_THE_CHART = 100
PAGES_KEPT = 128

T = TypeVar("T")

_reviewing = ThreadPoolExecutor(1, thread_name_prefix="reviews")


class HistoryReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive  # Not the one that the tables use.
        self._index = MatchIndex(archive)
        self._results = self._index.results
        self._feats = lru_cache(4096)(self._read_feats)
        self._pages: OrderedDict[object, Person] = OrderedDict()

    async def warm_up(self) -> None:
        """So that the first to ask for the history doesn't wait for it to be added up."""
        with suppress(Refused):
            await self._archive.off_loop(self._index.people, frozenset())

    def close(self) -> None:
        self._archive.close()

    async def with_the_index(self, read: Callable[[MatchIndex], T]) -> T:
        return await self._archive.off_loop(read, self._index)

    async def page(self, command: cmd.History, device: Device) -> Ok:
        return await self._archive.off_loop(self._page, command, device)

    async def person(self, name: str, device: Device) -> Person:
        return await self._archive.off_loop(self._person, name, device)

    async def night(self, device: Device) -> tuple[Night, list[PastMatch]]:
        """With the matches that count, from the first."""

        def read() -> tuple[Night, list[PastMatch]]:
            people = self._index.people(device)
            matches = self._results.past_matches([each.number for each in people.of_the_night()])
            return people.night(), [each for each in matches if not each.annulled]

        return await self._archive.off_loop(read)

    async def wins_between(self, sides: Sequence[Sequence[str]], device: Device) -> tuple[int, ...]:
        def read(index: MatchIndex) -> tuple[int, ...]:
            index.catch_up()
            persons = [frozenset(map(index.merges.person_of, names)) for names in sides]
            fewest = min((index.matches_of(e) for side in persons for e in side), key=len)
            return wins_between(persons, index.sight(device).among(fewest))

        return await self.with_the_index(read)

    async def rated(self, names: Sequence[str], device: Device) -> dict[str, Rated]:
        def read() -> dict[str, Rated]:
            people = self._index.people(device)
            known = ((name, people.merges.person_of(name)) for name in names if people.has(name))
            return {
                name: Rated(person, people.ratings.of(person) or NEWCOMER, people.last_side(person))
                for name, person in known
            }

        return await self._archive.off_loop(read)

    async def replay(
        self, command: cmd.Replay, player: str, device: Device, running: int | None
    ) -> ReplayedDeal:
        asked = command.match, command.deal, player, device, running
        return await self._archive.off_loop(replay, self._archive, *asked)

    async def review(self, command: cmd.Review, player: str, device: Device) -> ReviewedDeal:
        stored = await self._archive.off_loop(self._archive.match, command.match, device)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_reviewing, review, stored, command.deal, player)

    def _page(self, command: cmd.History, device: Device) -> Ok:
        people = self._index.people(device)
        earlier = people.latest if command.before is None else self._before(command.before, device)
        numbers = [each.number for each in reversed(earlier[-HISTORY_PAGE:])]
        tournaments = [*self._results.titles(device).values()][:HISTORY_PAGE]
        champions = (name for each in tournaments for name in each.champions)
        return Ok(
            id=command.id,
            matches=self._results.past_matches(numbers),
            more=len(earlier) > HISTORY_PAGE,
            standings=[*people.standings(), *people.blank_rows(champions)][:STANDINGS],
            night=people.night(),
            past_tournaments=tournaments,
        )

    def _before(self, number: int, device: Device) -> list[Finished]:
        matches = self._index.sight(device).among(self._index.matches)
        numbers = [each.number for each in matches]
        if number in numbers:
            return matches[: numbers.index(number)]
        return [each for each in matches if each.number < number]  # It has no time to go by.

    def _person(self, name: str, device: Device) -> Person:
        people = self._index.people(device)
        person = people.merges.person_of(name)
        titles = [
            each
            for each in self._results.titles(device).values()
            if person in map(people.merges.person_of, each.champions)
        ]
        if not people.has(name) and (is_forgotten(name) or not titles):
            raise Refused("no_such_person", "Nobody of that name has finished a match here.")
        key = people.state, people.names.get(person) or people.merges.final_name(name)
        self._pages[key] = page = self._pages.pop(key, None) or self._page_of(
            key[1], people, device
        )
        if len(self._pages) > PAGES_KEPT:
            self._pages.popitem(last=False)
        return replace(page, titles=titles)

    def _page_of(self, name: str, people: People, device: Device) -> Person:
        person, index = people.merges.person_of(name), self._index
        own = roles_of(person, index.sight(device).among(index.matches_of(person)))
        latest = {match.number: role for match, role in own[: -MATCHES_IN_THE_FIGURES - 1 : -1]}
        matches = self._results.past_matches([*latest])
        dealt = [each.match for each in matches if not (each.real_cards or each.played_at)]
        feats: Counter[Feat] = Counter()
        for number in dealt:
            for (other, feat), times in self._feats(number, index.edition).items():
                feats[feat] += times * (people.merges.person_of(other) == person)
        shutouts = sum(latest[each.match].has_won and is_a_shutout(each) for each in matches)
        return Person(
            name=name,
            **asdict(people.counts.get(person, Count())),
            rating=people.ratings.of(person),
            streak=streak(own),
            titles=[],
            partners=[each for each in people.beside(own, as_partners=True) if each.name != name],
            rivals=people.beside(own, as_partners=False),
            ratings=list(people.ratings.after_each_match(person)[-RATINGS_IN_THE_CHART:]),
            matches=matches[:MATCHES_ON_A_PERSONS_PAGE],
            figures=Figures(
                len(latest),
                feats["envido"],
                feats["truco_declined"],
                shutouts,
                len(latest) - len(dealt) or None,
            ),
        )

    def _read_feats(self, number: int, _edition: int) -> Counter[tuple[str, Feat]]:
        with suppress(*DAMAGE):  # One damaged match doesn't take a person's page with it.
            if stored := self._archive.match(number, device=None):
                return feats_in(stored)
        return Counter()
