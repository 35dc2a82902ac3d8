"""Places for those who have no seat. Those who ask for a seat have places of their own."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person
from truco_server.model.seats import seating
from truco_server.model.seats.room import Occupant, Room


def watch(room: Room, person: Occupant, connected: Set[str], most: int) -> Room:
    assert person.player
    if room.seat_of(person.player) is not None:
        raise Refused("already_at_table", "You have a seat here. Leave it first.")
    seating.check_name(room, person)
    room = with_a_place_for(room, person, connected, most)
    if person.player in room.people:
        return room.with_person(person)
    return replace(room, watchers=(*room.watchers, person))


def with_a_place_for(room: Room, person: Occupant, connected: Set[str], most: int) -> Room:
    """Someone who is away gives up his place for him: the line's last, if nobody else will do.

    A claim always has room, if need be in place of the oldest.
    """
    others = _sharing_places_with(room, person)
    if len(others) < most or any(
        each.player == person.player and _only_claims(each) == _only_claims(person)
        for each in room.watchers
    ):
        return room
    here = room.present(connected)
    away = [
        each for each in reversed(others) if each.player not in here and each.player != room.owner
    ]
    spare = sorted(away, key=lambda each: each.waiting)
    if _only_claims(person):
        spare += [each for each in others if each.player in connected]
    needed = len(others) - most + 1
    if len(spare) < needed:
        raise Refused("table_full", f"{most} people are already watching.")
    return replace(room, watchers=tuple(e for e in room.watchers if e not in spare[:needed]))


def without_claim(room: Room, person: Occupant, most: int) -> Room:
    """He goes on watching, if there is a place for him and his name is nobody else's."""
    assert person.player
    rest = seating.without_watcher(room, person.player)
    person = replace(person, wants="")
    has_a_place = person.waiting or len(_sharing_places_with(room, person)) < most
    has_a_namesake = any(is_same_person(each.name, person.name) for each in rest.people.values())
    return room.with_person(person) if has_a_place and not has_a_namesake else rest


def without_lapsed_claims(room: Room, most: int) -> Room:
    """A claim follows its seat's occupant when seats are rearranged, and ends if he goes."""
    for each in room.watchers:
        if each.wants and room.seat_named(each.wants) is None:
            room = without_claim(room, each, most)
    return room


def _sharing_places_with(room: Room, person: Occupant) -> list[Occupant]:
    others = (each for each in room.watchers if each.player != person.player)
    return [each for each in others if _only_claims(each) == _only_claims(person)]


def _only_claims(person: Occupant) -> bool:
    return bool(person.wants) and not person.waiting
