"""A seat that follows its person: by a code from his old device, or by asking for it."""

import hmac
from collections.abc import Iterator, Set
from dataclasses import replace
from random import Random
from typing import NamedTuple

from truco_protocol.claims import SeatClaim
from truco_protocol.commands import Claim
from truco_protocol.errors import Refused
from truco_protocol.names import CODE_DIGITS, is_same_person
from truco_protocol.settings import teams_of
from truco_protocol.tables import Cause
from truco_server.model.seats import seating
from truco_server.model.seats.room import MovingCode, Occupant, Room

CODE_SECONDS = 5 * 60
ANSWER_SECONDS = 20  # After that, someone who hasn't answered a claim to his seat counts as away.
MOST_OUSTED = 32

_OUSTS: tuple[Cause, ...] = ("freed", "taken", "namesake")


class ContestedSeat(NamedTuple):
    """A claim to the seat of someone who is connected."""

    claimant: str | None
    sitter: str | None


def with_new_code(room: Room, player: str, rng: Random, now: int) -> Room:
    others = tuple(each for each in room.codes if each.player != player and each.expires > now)
    taken = {each.code for each in others}
    while (code := "".join(rng.choices("0123456789", k=CODE_DIGITS))) in taken:
        continue
    return replace(room, codes=(*others, MovingCode(player, code, now + CODE_SECONDS)))


def seat_opened_by(room: Room, code: str, now: int) -> int | None:
    for each in room.codes:
        if each.expires > now and hmac.compare_digest(each.code.encode(), code.encode()):
            return room.seat_of(each.player)
    return None


def listed(
    room: Room, connected: Set[str], unanswered: Set[ContestedSeat]
) -> tuple[SeatClaim, ...]:
    return tuple(
        SeatClaim(
            person.name,
            seat,
            is_namesake(person, sitter),
            asked(room, seat, person, connected, unanswered),
            sitter.name,
        )
        for person, seat, sitter in _claims(room)
    )


def contested(room: Room, connected: Set[str]) -> set[ContestedSeat]:
    return {
        ContestedSeat(person.player, sitter.player)
        for person, _, sitter in _claims(room)
        if sitter.player in connected
    }


def asked(
    room: Room, seat: int, person: Occupant, connected: Set[str], unanswered: Set[ContestedSeat]
) -> tuple[int, ...]:
    """The seats that may answer a claim: its own person's, else his partners', else the owner's."""
    sitter = seating.occupant_at(room, seat).player
    own = (seat,) if sitter in connected else ()
    if own and ContestedSeat(person.player, sitter) not in unanswered:
        return own
    others = connected - {sitter}
    present = [n for n, each in enumerate(room.seats) if each and each.player in others]
    teams = teams_of(len(room.seats))
    partners = [each for each in present if sitter and teams[each] == teams[seat]]
    owner = (
        [room.controlling_seat(others)]
        if present and not room.booking and room.seat_of(room.controller(others)) is not None
        else []
    )
    return *(partners or owner), *own


def _claims(room: Room) -> Iterator[tuple[Occupant, int, Occupant]]:
    """Who asks, for which seat, and who is in it."""
    for each in room.watchers:
        if each.wants and (seat := room.seat_named(each.wants)) is not None:
            yield each, seat, seating.occupant_at(room, seat)


def claimant(room: Room, seat: int, name: str | None) -> Occupant:
    wanted = seating.occupant_at(room, seat).name
    for each in room.watchers:
        if each.wants == wanted and name in (None, each.name):
            return each
    raise Refused("no_claim", "Nobody like that is asking for that seat.")


def is_namesake(person: Occupant, sitter: Occupant) -> bool:
    return sitter.player is not None and is_same_person(person.name, sitter.name)


def with_new_device(room: Room, seat: int, player: str) -> Room:
    """The same person, with his name, his controls and his time at the table."""
    before = seating.occupant_at(room, seat)
    room = seating.without_watcher(room, player)
    owner = player if room.owner == before.player else room.owner
    moved = room.with_seat(seat, replace(before, player=player, bot=None, has_device=True))
    return replace(moved, owner=owner)


def with_ousted(room: Room, before: Room, cause: Cause | None) -> Room:
    """Notes the devices that a change has put out of a seat, and forgets those that sit again."""
    gone = (each for each in before.seats if each and each.has_device and cause in _OUSTS)
    new = (Occupant(e.name, e.player) for e in gone if e.player and e.player not in room.people)
    ousted = [each for each in (*room.ousted, *new) if room.seat_of(each.player or "") is None]
    return replace(room, ousted=tuple(ousted[-MOST_OUSTED:]))


def lost_to_namesakes(room: Room) -> dict[str, int]:
    """By device, the seat that it may take back: another device has it, under the same name."""
    barred = {each.player for each in room.barred}
    return {
        person.player: seat
        for person in room.ousted
        for seat, sitter in enumerate(room.seats)
        if person.player and person.player not in barred and sitter and is_namesake(person, sitter)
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
    sitter, at = seating.occupant_at(room, seat), [e.player for e in room.ousted].index(player)
    later = (each for each in room.ousted[at:] if not is_namesake(each, sitter))
    return with_new_device(replace(room, ousted=(*room.ousted[:at], *later)), seat, player)


def had_only_bots_beside(room: Room, seat: int) -> bool:
    """Whether nobody could gain by a look at that seat's cards in this match."""
    return not any(each.player for each in room.sittings if each.seat != seat)
