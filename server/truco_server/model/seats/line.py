"""Taking turns: the line of watchers who wait for a seat."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.events import Announcement, NewsKind, Notice, TableNews
from truco_protocol.names import is_same_person
from truco_protocol.settings import by_team
from truco_server.model.seats import seating, series
from truco_server.model.seats.room import Occupant, Room


def waiting(room: Room) -> list[Occupant]:
    return [each for each in room.watchers if each.waiting]


def join(room: Room, person: Occupant) -> Room:
    """At its end."""
    others = tuple(each for each in room.watchers if each.player != person.player)
    return replace(room, watchers=(*others, replace(person, waiting=True, vetted=True)))


def turns(room: Room, connected: Set[str]) -> list[tuple[int, Occupant]]:
    """Whose turn it is to sit where: in free seats, and then in the losers'.

    Someone who is away is passed over, and keeps his place. On a sheet, a seat that was played
    with no name is not a free one.
    """
    nameless = _nameless(room)
    seats = [seat for seat, each in enumerate(room.seats) if each is None and seat not in nameless]
    if room.settings.winners_stay and room.losers is not None:
        side = by_team(list(enumerate(room.seats)))[room.losers]
        losers = [
            (bool(each.player), each.since, seat)
            for seat, each in side
            if each and (each.since < room.started or each.came_mid_match or not each.player)
        ]
        seats += [seat for seat, each in side if each is None and seat in nameless]
        seats += [seat for *_, seat in sorted(losers)]
    here = room.present(connected)
    present = (each for each in waiting(room) if each.player in here)
    return list(zip(seats, present, strict=False))


def take_turns(room: Room, connected: Set[str]) -> tuple[Room, list[Announcement]]:
    news: list[Announcement] = []
    connected = room.present(connected)
    for seat, person in turns(room, connected):
        before = room.seats[seat]
        if before is None and seat in _nameless(room):  # No name shows that the team has changed.
            room = series.afresh(room)
        room = seating.place(room, person, seat)
        if before and before.player:
            missed: NewsKind | None = None if before.player in connected else "lost_turn"
            outgoing = Occupant(
                before.name, before.player, missed=missed, has_device=before.has_device
            )
            room = join(room, _new_device_of(outgoing, room, connected) or outgoing)
        news.append(
            TableNews("took_seat", person.name, before.name)
            if before
            else Notice("joined", person.name)
        )
    return room, news


def _nameless(room: Room) -> set[int]:
    return {each.seat for each in room.sittings if not each.name}


def _new_device_of(person: Occupant, room: Room, connected: Set[str]) -> Occupant | None:
    """He was asking for his own seat from another device, so that is the one to wait in line."""
    for each in room.watchers:
        is_him = each.wants == person.name and is_same_person(each.name, person.name)
        if is_him and each.player in connected and person.player not in connected:
            return Occupant(person.name, each.player)
    return None


def away(room: Room, connected: Set[str]) -> set[str]:
    return {each.player for each in waiting(room) if each.player} - room.present(connected)
