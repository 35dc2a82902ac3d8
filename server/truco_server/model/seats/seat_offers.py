"""Giving your seat to a watcher. It changes hands between deals, so no cards go with it."""

from collections.abc import Set
from dataclasses import replace

from truco_protocol.events import TableNews
from truco_protocol.tables import SeatOffer
from truco_server.model.seats import line, seating
from truco_server.model.seats.room import Occupant, Room


def listed(room: Room) -> tuple[SeatOffer, ...]:
    seats = ((each, room.seat_of(each.offered_by)) for each in room.watchers if each.offered_by)
    return tuple(
        SeatOffer(each.name, seat, each.accepted) for each, seat in seats if seat is not None
    )


def without_offer(person: Occupant) -> Occupant:
    return replace(person, offered_by="", accepted=False)


def without_lapsed(room: Room) -> Room:
    """An offer ends when whoever made it has no seat."""
    for each in room.watchers:
        if each.offered_by and room.seat_of(each.offered_by) is None:
            room = room.with_person(without_offer(each))
    return room


def jumps_the_line(room: Room, connected: Set[str], seat: int, taker: Occupant) -> bool:
    """A loser's seat is the line's, and not his to give."""
    turns = dict(line.turns(room, connected))
    return seat in turns and all(each.player != taker.player for each in turns.values())


def handed_over(room: Room, connected: Set[str]) -> tuple[Room, list[TableNews]]:
    """To each taker who has accepted, and is there. Whoever gave his seat away watches."""
    news = []
    for taker in room.watchers:
        seat = room.seat_of(taker.offered_by)
        if seat is None or not taker.accepted or taker.player not in connected:
            continue
        if not jumps_the_line(room, connected, seat, taker):
            giver = Occupant(room.name_at(seat), taker.offered_by)
            room = seating.place(room, taker, seat)
            room = replace(room, watchers=(*room.watchers, giver))
            news.append(TableNews("took_seat", taker.name, giver.name))
    return room, news
