"""The names that the host has said are one person."""

from typing import NamedTuple

from truco_protocol.names import person_of


class Merge(NamedTuple):
    name: str
    into: str


class Merges:
    def __init__(self, merges: list[Merge]) -> None:
        self.all = merges
        self._into = {person_of(each.name): each.into for each in merges}

    def __contains__(self, name: str) -> bool:
        return person_of(name) in self._into

    def into(self, name: str) -> list[str]:
        """The names that count as this one."""
        return [each.name for each in self.all if self.leads_to(each.into, name)]

    def final_name(self, name: str) -> str:
        while (into := self._into.get(person_of(name))) is not None:
            name = into
        return name

    def person_of(self, name: str) -> str:
        return person_of(self.final_name(name))

    def leads_to(self, name: str, other: str) -> bool:
        """Whether the name is the other, or is merged into it."""
        while person_of(name) != person_of(other):
            if name not in self:
                return False
            name = self._into[person_of(name)]
        return True
