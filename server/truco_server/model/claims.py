"""A seat that follows its person: by a code from his old device, or by asking the owner."""

import hmac
from dataclasses import replace
from random import Random

from truco_protocol.errors import Refused
from truco_protocol.names import CODE_DIGITS, look_of
from truco_protocol.tables import SeatClaim
from truco_server.model import seating
from truco_server.model.room import MovingCode, Occupant, Room

CODE_SECONDS = 5 * 60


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


def listed(room: Room) -> tuple[SeatClaim, ...]:
    """A claim follows its seat's occupant when seats are rearranged, and ends if he goes."""
    return tuple(
        SeatClaim(each.name, seat, is_namesake(each, seating.occupant_at(room, seat)))
        for each in room.watchers
        if each.wants and (seat := room.seat_named(each.wants)) is not None
    )


def claimant(room: Room, seat: int, name: str | None) -> Occupant:
    wanted = seating.occupant_at(room, seat).name
    for each in room.watchers:
        if each.wants == wanted and name in (None, each.name):
            return each
    raise Refused("no_claim", "Nobody like that is asking for that seat.")


def is_namesake(person: Occupant, sitter: Occupant) -> bool:
    return sitter.player is not None and look_of(person.name) == look_of(sitter.name)


def with_new_device(room: Room, seat: int, player: str) -> Room:
    """The same person, with his name, his controls and his time at the table."""
    before = seating.occupant_at(room, seat)
    room = seating.without_watcher(room, player)
    owner = player if room.owner == before.player else room.owner
    moved = room.with_seat(seat, replace(before, player=player, bot=None))
    return replace(moved, owner=owner)
