"""A finished match, reduced to what people's records need."""

from sys import intern
from typing import NamedTuple

from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings


class Finished(NamedTuple):
    ended: int  # They sort by when they ended.
    number: int
    winner: int
    people: tuple[tuple[str, ...], ...]  # By seat, in the order in which they held it.
    locked_table: str | None
    devices: tuple[str, ...]  # Those that played it, if it had a PIN.


def finished(number: int, result: Result, sittings: Sittings, locked_table: str | None) -> Finished:
    people: list[tuple[str, ...]] = [()] * (1 + max(each.seat for each in sittings))
    counts = not result.annulled and all(each.name for each in sittings)
    for each in sittings:
        if each.player and counts:
            people[each.seat] += (intern(each.name),)
    devices = tuple(intern(e.player) for e in sittings if e.player) if locked_table else ()
    return Finished(result.ended, number, result.winner, tuple(people), locked_table, devices)
