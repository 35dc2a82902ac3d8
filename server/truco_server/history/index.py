"""The finished matches, kept in memory and added up for each asker as far as they may see them.

Every method blocks, and all must be called on one thread.
"""

from bisect import insort
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import NamedTuple

from truco_server.model.results.finished import Finished, RoleFinder
from truco_server.model.results.merges import Merges
from truco_server.model.results.people import People
from truco_server.storage.archive import Archive, Device
from truco_server.storage.people import read_merges
from truco_server.storage.results import ResultArchive

SUMS_KEPT = 128


class _Access(NamedTuple):
    """The private matches that an asker may see. Askers with the same share one sum."""

    tables: frozenset[tuple[str, int | None]]  # Each with its last match, if there is one.
    devices: frozenset[str]  # Those that played in others.
    vouched: frozenset[tuple[str, int]]  # How many more each device has been shown.


class Sight:
    """Which matches one asker may see."""

    def __init__(self, access: _Access | None, vouched: Set[int]) -> None:
        self._access = access
        self._vouched = vouched

    def among(self, matches: Iterable[Finished]) -> list[Finished]:
        if self._access is None:
            return list(matches)
        tables, devices, vouched = dict(self._access.tables), self._access.devices, self._vouched
        return [
            each
            for each in matches
            if (table := each.locked_table) is None
            or (table in tables and _is_within(each.number, tables[table]))
            or not devices.isdisjoint(each.devices)
            or each.number in vouched
        ]


@dataclass
class _Sum:
    people: People
    read: int  # How many of the index's matches it has been through.


class MatchIndex:
    def __init__(self, archive: Archive) -> None:
        self.results = ResultArchive(archive)
        self.merges = Merges([])
        self.edition = 0  # Rises when a match that was read has changed.
        self.matches: list[Finished] = []  # The oldest first.
        self._archive = archive
        self._basis: object = None  # All is read again if this changes.
        self._last_change = 0
        self._superseded: set[int] = set()
        self._roles = RoleFinder(self.merges)
        self._by_person: defaultdict[str, list[Finished]] = defaultdict(list)
        self._locked_tables: set[str] = set()
        # By device and then by locked table, the last match that it played there.
        self._played: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._sums: OrderedDict[_Access | None, _Sum] = OrderedDict()

    def people(self, device: Device) -> People:
        self.catch_up()
        access = self._access_of(device)
        total = self._sums.pop(access, None)
        if total and total.read < len(self.matches):
            new = self.sight(device).among(self.matches[total.read :])
            if total.people.has_room_for(new):
                total.people.extend(new)
            else:
                total = None
        people = (
            total.people if total else People(self.merges, self.sight(device).among(self.matches))
        )
        self._sums[access] = _Sum(people, len(self.matches))
        if len(self._sums) > SUMS_KEPT:
            self._sums.popitem(last=False)
        return people

    def sight(self, device: Device) -> Sight:
        return Sight(self._access_of(device), self.results.vouched(device or ()))

    def matches_of(self, person: str) -> list[Finished]:
        """All that have that person's name, whoever may see them."""
        return self._by_person.get(person, [])

    @property
    def has_private_matches(self) -> bool:
        return bool(self._locked_tables)

    def catch_up(self) -> None:
        results, merges = self.results, read_merges(self._archive.db)
        brought = results.state_of_the_brought()
        if (merges.all, brought) != self._basis:
            return self._read_all(merges, brought)
        last, changed = results.changed(self._last_change)
        if not changed:
            return None
        if results.superseded() != self._superseded:
            return self._read_all(merges, brought)
        new = sorted(results.played_here(self._roles, changed - self._superseded))
        self._last_change = last
        old = [each for each in self.matches if each.number in changed]
        if old or (new and self.matches[-1:] > new[:1]):
            self.edition += 1
            self._sums.clear()
        for match in old:
            for each in self.matches, *(self._by_person[e.person] for e in match.sitters):
                each.remove(match)
        for match in new:
            for each in self.matches, *(self._by_person[e.person] for e in match.sitters):
                insort(each, match)
        return self._note_locks(new)

    def _read_all(self, merges: Merges, brought: object) -> None:
        results, self._basis, self.merges = self.results, None, merges
        self.edition += 1
        for each in self.matches, self._by_person, self._locked_tables, self._played, self._sums:
            each.clear()
        self._last_change, self._superseded = results.last_change(), results.superseded()
        self._roles = roles = RoleFinder(merges)
        found = *results.played_here(roles, None), *results.played_elsewhere(roles)
        self.matches = sorted(each for each in found if each.number not in self._superseded)
        for match in self.matches:
            for sitter in match.sitters:
                self._by_person[sitter.person].append(match)
        self._note_locks(self.matches)
        self._basis = merges.all, brought

    def _note_locks(self, matches: Iterable[Finished]) -> None:
        for match in matches:
            if table := match.locked_table:
                self._locked_tables.add(table)
                for device in match.devices:
                    if self._played[device].get(table, 0) < match.number:
                        self._played[device][table] = match.number

    def _access_of(self, device: Device) -> _Access | None:
        if device is None:
            return None
        admitted = self._archive.admissions(device)
        tables = {table: last for table, last in admitted.items() if table in self._locked_tables}
        others = (
            each
            for each in device
            for table, last in self._played.get(each, {}).items()
            if not _is_within(last, tables.get(table, 0))
        )
        vouched = self.results.vouched_count(device)
        return _Access(frozenset(tables.items()), frozenset(others), frozenset(vouched.items()))


def _is_within(number: int, last: int | None) -> bool:
    return last is None or number <= last
