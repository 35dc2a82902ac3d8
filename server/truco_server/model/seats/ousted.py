"""Devices that lost a seat on someone else's word, and their right to take it back."""

from dataclasses import replace

from truco_protocol.commands import Claim
from truco_protocol.names import is_same_person
from truco_protocol.tables import Cause
from truco_server.model.seats import handovers, seating
from truco_server.model.seats.member import Outsider
from truco_server.model.seats.room import Room

MOST_OUSTED = 32

_OUSTS: tuple[Cause, ...] = ("freed", "taken", "namesake")


def noted(room: Room, before: Room, cause: Cause | None) -> Room:
    """Notes the devices that a change has put out of a seat, and forgets those that sit again."""
    new = [
        Outsider(each.name, each.player, seat)
        for seat, each in enumerate(before.seats if cause in _OUSTS else ())
        if each and each.player and each.player not in room.people
    ]
    if not (new or room.ousted):
        return room
    free = [seat for seat, each in enumerate(room.seats) if each is None]
    ousted = [
        each if each.seat in free else replace(each, seat=None)
        for each in (*room.ousted, *new)
        if room.seat_of(each.player or "") is None
    ]
    return replace(room, ousted=tuple(ousted[-MOST_OUSTED:]))


def seat_freed_from(room: Room, player: str) -> int | None:
    return next((each.seat for each in reversed(room.ousted) if each.player == player), None)


def lost_to_namesakes(room: Room) -> dict[str, int]:
    """By device, the seat that it may take back: another device has it, under the same name."""
    barred = {each.player for each in room.barred}
    return {
        person.player: seat
        for person in room.ousted
        for seat, sitter in enumerate(room.seats)
        if person.player
        and person.player not in barred
        and sitter
        and not sitter.bot
        and is_same_person(person.name, sitter.name)
    }


def seat_to_take_back(room: Room, player: str, claim: Claim) -> int | None:
    own = None if claim.code else lost_to_namesakes(room).get(player)
    return own if claim.seat in (None, own) else None


def newly_lost_to_namesakes(before: Room, after: Room) -> set[str]:
    """The devices that had lost a seat earlier, and whose name another has just sat down under."""
    known = lost_to_namesakes(before).keys() | before.people.keys()
    return lost_to_namesakes(after).keys() - known


def taken_back(room: Room, seat: int, player: str) -> Room:
    """The devices that had the seat after this one lose their own right to it."""
    sitter, at = seating.sitter_at(room, seat), [e.player for e in room.ousted].index(player)
    later = (each for each in room.ousted[at:] if not is_same_person(each.name, sitter.name))
    room = replace(room, ousted=(*room.ousted[:at], *later))
    return handovers.with_new_device(room, sitter, player)
