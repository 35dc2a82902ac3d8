"""Sitting down, getting up and changing the settings, as pure functions of a room."""

from dataclasses import replace
from itertools import count
from random import Random

from truco_protocol.actions import Level
from truco_protocol.commands import Configure, Create
from truco_protocol.errors import Refused
from truco_protocol.names import look_of
from truco_protocol.settings import TableSettings
from truco_server.model.room import Occupant, Room, hash_pin


def empty_room(table: str, owner: str, create: Create) -> Room:
    settings = create.settings(TableSettings())
    return Room(table, settings, hash_pin(table, create.pin), owner, (None,) * settings.players)


def sit(room: Room, person: Occupant, seat: int | None, playing: bool) -> tuple[Room, int]:
    """Seats a newcomer or a watcher, or moves someone who has a seat."""
    assert person.player
    current = room.seat_of(person.player)
    if current is not None and seat in (None, current):
        return room, current
    _check_name(room, person)
    # Nobody gets to see two seats' cards in one match.
    held = [each.seat for each in room.sittings if playing and each.player == person.player]
    if seat is None:
        free = [number for number, occupant in enumerate(room.seats) if occupant is None]
        if not free:
            raise Refused("table_full", "Every seat is taken. You can still watch.")
        seat = held[0] if held and held[0] in free else free[0]
    _check_free(room, seat)
    if held and held[0] != seat:
        raise Refused("other_seat", "You have already played this match from another seat.")
    if current is not None:
        room = replace(room.with_seat(current, None), tally=(0, 0))
    return without_watcher(room, person.player).with_seat(seat, person), seat


def watch(room: Room, person: Occupant, most: int) -> Room:
    assert person.player
    if room.seat_of(person.player) is not None:
        raise Refused("already_at_table", "You have a seat here. Leave it first.")
    room = without_watcher(room, person.player)
    _check_name(room, person)
    if len(room.watchers) >= most:
        raise Refused("table_full", f"{most} people are already watching.")
    return replace(room, watchers=(*room.watchers, person))


def without_watcher(room: Room, player: str) -> Room:
    return replace(room, watchers=tuple(each for each in room.watchers if each.player != player))


def add_bot(room: Room, seat: int, level: Level) -> Room:
    _check_free(room, seat)
    taken = {look_of(each.name) for each in (*room.seats, *room.watchers) if each}
    name = next(name for number in count(1) if look_of(name := f"Bot {number}") not in taken)
    return room.with_seat(seat, Occupant(name, bot=level))


def free_seat(room: Room, seat: int) -> Room:
    """When the last person gets up, the watchers go too and the table closes."""
    room = room.with_seat(seat, None)
    seated = [each.player for each in room.seats if each and each.player]
    if not seated:
        return replace(room, watchers=())
    return room if room.owner in seated else replace(room, owner=seated[0])


def occupant_at(room: Room, seat: int) -> Occupant:
    _check_seat(room, seat)
    occupant = room.seats[seat]
    if occupant is None:
        raise Refused("seat_empty", f"Nobody is in seat {seat}.")
    return occupant


def shuffle(room: Room, rng: Random) -> Room:
    return replace(room, seats=tuple(rng.sample(room.seats, len(room.seats))), tally=(0, 0))


def configure(room: Room, command: Configure) -> Room:
    room = replace(room, settings=command.settings(room.settings))
    if command.pin is not None:
        room = replace(room, pin=hash_pin(room.table, command.pin))
    if room.settings.players != len(room.seats):
        room = replace(room, seats=_resized(room.seats, room.settings.players), tally=(0, 0))
    return room


def _resized(seats: tuple[Occupant | None, ...], players: int) -> tuple[Occupant | None, ...]:
    """People whose seat goes away take a free one, or else a bot's."""
    kept = [*seats[:players], *[None] * (players - len(seats))]
    displaced = [each for each in seats[players:] if each and each.player]
    spare = [seat for seat, each in enumerate(kept) if each is None]
    spare += [seat for seat, each in enumerate(kept) if each and not each.player]
    if len(displaced) > len(spare):
        raise Refused("too_many_players", f"More than {players} people are seated.")
    for seat, person in zip(spare, displaced, strict=False):
        kept[seat] = person
    return tuple(kept)


def _check_seat(room: Room, seat: int) -> None:
    if not 0 <= seat < len(room.seats):
        raise Refused("no_such_seat", f"Seats here are 0 to {len(room.seats) - 1}.")


def _check_free(room: Room, seat: int) -> None:
    _check_seat(room, seat)
    if room.seats[seat]:
        raise Refused("seat_taken", f"Seat {seat} is taken.")


def _check_name(room: Room, person: Occupant) -> None:
    others = [
        each for each in (*room.seats, *room.watchers) if each and each.player != person.player
    ]
    if look_of(person.name) in {look_of(other.name) for other in others}:
        raise Refused("name_taken", "Someone at this table has that name, or one that looks alike.")
