"""Answers questions about past matches, on threads that no move waits for."""

import asyncio
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache

from truco_protocol import commands as cmd
from truco_protocol.coaching import ReviewedDeal
from truco_protocol.errors import Refused
from truco_protocol.messages import Ok, ReplayedDeal
from truco_protocol.names import is_forgotten
from truco_protocol.people import Figures, Night, Person
from truco_protocol.tables import PastMatch
from truco_server.history.figures import Feat, feats_in
from truco_server.history.index import MatchIndex
from truco_server.history.replay import replay
from truco_server.history.review import review
from truco_server.model.results.finished import Finished
from truco_server.model.results.people import People, Record
from truco_server.model.seats.even_teams import Rated
from truco_server.storage.archive import DAMAGE, Archive, Device

HISTORY_PAGE = 50
STANDINGS = 200
MATCHES_ON_A_PERSONS_PAGE = 10

_reviewing = ThreadPoolExecutor(1, thread_name_prefix="reviews")


class HistoryReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive  # Not the one that the tables use.
        self._index = MatchIndex(archive)
        self._feats = lru_cache(4096)(self._read_feats)

    async def warm_up(self) -> None:
        """So that the first to ask for the history doesn't wait for it to be added up."""
        with suppress(Refused):
            await self._archive.off_loop(self._index.people, frozenset())

    def close(self) -> None:
        self._index.is_closed = True
        self._archive.close()

    async def page(self, command: cmd.History, device: Device) -> Ok:
        return await self._archive.off_loop(self._page, command, device)

    async def person(self, name: str, device: Device) -> Person:
        return await self._archive.off_loop(self._person, name, device)

    async def night(self, device: Device) -> tuple[Night, list[PastMatch]]:
        """With the matches that count, from the first."""

        def read() -> tuple[Night, list[PastMatch]]:
            people = self._index.people(device)
            matches = self._archive.past_matches([each.number for each in people.of_the_night()])
            return people.night(), [each for each in matches if not each.annulled]

        return await self._archive.off_loop(read)

    async def wins_between(self, sides: Sequence[Sequence[str]], device: Device) -> tuple[int, ...]:
        return await self._archive.off_loop(lambda: self._index.people(device).wins_between(sides))

    async def rated(self, names: Sequence[str], device: Device) -> dict[str, Rated]:
        def read() -> dict[str, Rated]:
            people = self._index.people(device)
            return {
                name: Rated(people.merges.person_of(name), record.skill, record.last_side)
                for name in names
                if (record := people.record_of(name))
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
        matches = people.matches
        if command.before is None:
            earlier = matches[-HISTORY_PAGE - 1 :]
        elif (last := self._archive.finished([command.before])) and _has(people, last[0]):
            end = bisect_left(matches, last[0][:2])
            earlier = matches[max(0, end - HISTORY_PAGE - 1) : end]
        else:  # It is not a finished match's number, so it has no time to go by.
            earlier = [each for each in matches if each.number < command.before]
        numbers = [each.number for each in reversed(earlier[-HISTORY_PAGE:])]
        tournaments = self._archive.past_tournaments(device or set())[:HISTORY_PAGE]
        champions = (name for each in tournaments for name in each.champions)
        return Ok(
            id=command.id,
            matches=self._archive.past_matches(numbers),
            more=len(earlier) > HISTORY_PAGE,
            standings=[*people.standings(), *people.blank_rows(champions)][:STANDINGS],
            night=people.night(),
            past_tournaments=tournaments,
        )

    def _person(self, name: str, device: Device) -> Person:
        people = self._index.people(device)
        person, record = people.merges.person_of(name), people.record_of(name)
        titles = [
            each
            for each in self._archive.past_tournaments(device or set())
            if person in map(people.merges.person_of, each.champions)
        ]
        if record is None and (is_forgotten(name) or not titles):
            raise Refused("no_such_person", "Nobody of that name has finished a match here.")
        record = record or Record(people.merges.final_name(name))
        latest = list(reversed(record.matches))
        feats: Counter[Feat] = Counter()
        for number in latest:
            for (other, feat), times in self._feats(number, self._index.edition).items():
                feats[feat] += times * (people.merges.person_of(other) == person)
        return Person(
            name=record.name,
            **asdict(record.count),
            rating=record.rating,
            streak=record.streak,
            titles=titles,
            partners=people.beside(record.partners),
            rivals=people.beside(record.rivals),
            ratings=list(record.ratings) if record.rating is not None else [],
            matches=self._archive.past_matches(latest[:MATCHES_ON_A_PERSONS_PAGE]),
            figures=Figures(
                len(latest), feats["envido"], feats["truco_declined"], feats["shutout"]
            ),
        )

    def _read_feats(self, number: int, _edition: int) -> Counter[tuple[str, Feat]]:
        with suppress(*DAMAGE):  # One damaged match doesn't take a person's page with it.
            if stored := self._archive.match(number, device=None):
                return feats_in(stored)
        return Counter()


def _has(people: People, match: Finished) -> bool:
    at = bisect_left(people.matches, match[:2])
    return at < len(people.matches) and people.matches[at].number == match.number
