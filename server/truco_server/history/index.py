"""The finished matches, kept in memory and added up for each asker as far as he may see them.

Every method blocks, and all must be called on one thread.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from truco_server.model.results.finished import Finished
from truco_server.model.results.merges import Merges
from truco_server.model.results.people import People
from truco_server.storage.archive import Archive, Device

SUMS_KEPT = 16


class _Access(NamedTuple):
    """The private matches that an asker may see. Askers with the same share one sum."""

    tables: frozenset[tuple[str, int | None]]  # Each with its last match, if there is one.
    matches: frozenset[int]  # Others, in which he played.


@dataclass
class _Sum:
    people: People
    read: int = 0  # How many of the index's matches it has been through.


class MatchIndex:
    def __init__(self, archive: Archive) -> None:
        self.is_closed = False  # Set from any thread, to cut a long sum short.
        self.edition = 0  # Rises when a match that was read has changed.
        self._archive = archive
        self._last_change: int | None = None
        self._matches: list[Finished] = []
        self._numbers: set[int] = set()
        self._private: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(
            lambda: defaultdict(list)
        )  # By device, then by table.
        self._locked_tables: set[str] = set()
        self._merges = Merges([])
        self._sums: OrderedDict[_Access | None, _Sum] = OrderedDict()

    def people(self, device: Device) -> People:
        self._catch_up()
        access = None if device is None else self._access_of(device)
        total = self._sums.setdefault(access, _Sum(People(self._merges)))
        self._sums.move_to_end(access)
        if len(self._sums) > SUMS_KEPT:
            self._sums.popitem(last=False)
        tables = dict(access.tables) if access else {}
        while total.read < len(self._matches) and not self.is_closed:
            match = self._matches[total.read]
            total.read += 1
            table = match.locked_table
            if (
                table is None
                or access is None
                or match.number in access.matches
                or (table in tables and _is_within(match.number, tables[table]))
            ):
                total.people.add(match)
        return total.people

    def _access_of(self, device: Set[str]) -> _Access:
        admitted = self._archive.admissions(device)
        tables = {table: last for table, last in admitted.items() if table in self._locked_tables}
        others = (
            number
            for each in device
            for table, numbers in self._private.get(each, {}).items()
            if tables.get(table, 0) is not None
            for number in numbers
            if not _is_within(number, tables.get(table, 0))
        )
        return _Access(frozenset(tables.items()), frozenset(others))

    def _catch_up(self) -> None:
        archive = self._archive
        if (merges := archive.merges()).all != self._merges.all:
            self._merges = merges
            self._sums.clear()
        last, changed = archive.changed_results(self._last_change)
        if self._last_change is not None:
            if not changed:
                return None
            new = sorted(archive.finished(changed))
            is_only_more = self._numbers.isdisjoint(changed) and all(
                self._matches[-1:] < [each] for each in new[:1]
            )
            if is_only_more:
                return self._add(new, last)
        self.edition += 1
        self._matches, self._numbers = [], set()
        for each in (self._private, self._locked_tables, self._sums):
            each.clear()
        return self._add(sorted(archive.finished(None)), last)

    def _add(self, matches: list[Finished], last_change: int) -> None:
        self._last_change = last_change
        self._matches += matches
        for match in matches:
            self._numbers.add(match.number)
            if table := match.locked_table:
                self._locked_tables.add(table)
                for device in match.devices:
                    self._private[device][table].append(match.number)


def _is_within(number: int, last: int | None) -> bool:
    return last is None or number <= last
