"""Taking turns: the line of watchers who wait for a seat."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.events import Announcement, NewsKind, Notice, TableNews
from truco_server.model.seats import seating
from truco_server.model.seats.room import Occupant, Room


def waiting(room: Room) -> list[Occupant]:
    return [each for each in room.watchers if each.waiting]


def join(room: Room, person: Occupant) -> Room:
    """At its end."""
    others = tuple(each for each in room.watchers if each.player != person.player)
    return replace(room, watchers=(*others, replace(person, waiting=True, vetted=True)))


def turns(room: Room) -> list[tuple[int, Occupant]]:
    """Who would sit where at the next start: in free seats, and then in the losers'."""
    seats = [seat for seat, each in enumerate(room.seats) if each is None]
    if room.settings.winners_stay and room.losers is not None:
        side = list(enumerate(room.seats))[room.losers :: 2]
        losers = [
            (bool(each.player), each.since, seat)
            for seat, each in side
            if each and (each.since < room.started or not each.player)
        ]
        seats += [seat for *_, seat in sorted(losers)]
    return list(zip(seats, waiting(room), strict=False))


def take_turns(room: Room, connected: Set[str]) -> tuple[Room, list[Announcement]]:
    news: list[Announcement] = []
    for seat, person in turns(room):
        before = room.seats[seat]
        room = seating.place(room, person, seat)
        if before and before.player:
            missed: NewsKind | None = None if before.player in connected else "lost_turn"
            room = join(room, Occupant(before.name, before.player, missed=missed))
        news.append(
            TableNews("took_seat", person.name, before.name)
            if before
            else Notice("joined", person.name)
        )
    return seating.with_a_seated_owner(room), news


def away(room: Room, connected: Set[str]) -> set[str]:
    return {each.player for each in waiting(room) if each.player and each.player not in connected}
