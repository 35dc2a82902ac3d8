"""The seats of a table that is run from outside, each of which is kept for someone."""

from collections.abc import Iterable
from dataclasses import replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.settings import NEED_DEALT_CARDS, TableSettings
from truco_server.model.seats import seating
from truco_server.model.seats.member import Booking, Member
from truco_server.model.seats.room import Room


def rebooked(room: Room, booking: Booking) -> Room:
    """Seats all who need not come: bots, or with a real deck, each person's name."""
    before, room = room.booking, replace(room, booking=booking)
    for seat, kept in enumerate(booking.seats):
        sitter = room.seats[seat]
        was = before.seats[seat] if before and before.seats else None
        is_replaced = sitter and was and was != kept and sitter.name == was.name
        if sitter is None or (is_replaced and (sitter.player != kept.player or not sitter.player)):
            room = room.with_seat(seat, _until_they_come(room, kept))
            if not (room.seats[seat] or kept.player or room.settings.real_cards):
                # The person has no device, and came in once the cards had been dealt.
                room = seating.add_bot(room, seat, DEFAULT_LEVEL)
    return room


def with_real_cards(room: Room, real_cards: bool, usual: TableSettings) -> Room:
    """Changes the deck before the first match. Those who have come keep their seats."""
    seats = tuple(each if each and each.player else None for each in room.seats)
    settings = replace(usual, real_cards=real_cards, best_of=room.settings.best_of)
    if real_cards:
        settings = replace(settings, **NEED_DEALT_CARDS)
    return replace(room, seats=seats, settings=settings)


def expected(room: Room) -> tuple[str, ...]:
    pairs = zip(room.kept_seats, room.seats, strict=False)
    return tuple(each.name for each, sitter in pairs if sitter is None and not each.bot)


def has_a_seat_to_fill(room: Room) -> bool:
    """Whether a seat is empty, though it waits for no device."""
    empty = (kept for kept, e in zip(room.kept_seats, room.seats, strict=False) if e is None)
    return any(not kept.bot if room.settings.real_cards else not kept.player for kept in empty)


def is_ready(room: Room) -> bool:
    """A real deck needs one device to keep its score, and any other table needs everyone."""
    if room.settings.real_cards:
        organiser = room.booking.owner.player if room.booking else None
        is_his_to_keep = organiser in room.people and not has_a_device(room.kept_seats)
        return is_his_to_keep or has_a_device(room.seats)
    return None not in room.seats


def has_a_device(members: Iterable[Member | None]) -> bool:
    return any(each and each.player for each in members)


def _until_they_come(room: Room, kept: Member) -> Member | None:
    is_seated_now = room.settings.real_cards != bool(kept.bot)
    return room.newcomer(kept.name, bot=kept.bot) if is_seated_now else None
