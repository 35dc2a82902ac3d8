"""Sitting down, getting up and changing the settings, as pure functions of a room."""

import re
from collections.abc import Set
from dataclasses import replace
from itertools import chain, count
from random import Random

from truco_protocol.actions import Level
from truco_protocol.commands import Configure, Create
from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person, passes_for
from truco_protocol.settings import NEED_DEALT_CARDS, TableSettings, teams_of
from truco_server.model.seats import series
from truco_server.model.seats.room import Occupant, Room, hash_pin

_BOT_NAMES = ("Tito", "Pepa", "Lalo", "Rita", "Coco", "Nené")


def empty_room(table: str, owner: str, create: Create) -> Room:
    settings = create.settings(TableSettings())
    room = Room(table, settings, hash_pin(table, create.pin), owner, (None,) * settings.players)
    return _checked(series.afresh(room))


def sit(room: Room, person: Occupant, seat: int | None) -> tuple[Room, int]:
    """Seats a newcomer or a watcher, or moves someone who has a seat. See `check_one_seat`."""
    assert person.player
    current = room.seat_of(person.player)
    if current is not None and seat in (None, current):
        return room, current
    check_name(room, person)
    if seat is None:
        free = [number for number, occupant in enumerate(room.seats) if occupant is None]
        if not free:
            raise Refused("table_full", "Every seat is taken. You can still watch.")
        held = seats_held(room, person)
        seat = next((each for each in free if each in held), free[0])
    _check_free(room, seat)
    if current is not None:
        room = room.with_seat(current, None)
        if any(is_same_person(person.name, each) for each in chain(*room.tallied)):
            room = series.afresh(room)
    return place(room, person, seat), seat


def place(room: Room, person: Occupant, seat: int) -> Room:
    assert person.player
    sitter = Occupant(person.name, person.player, since=room.started, has_device=person.has_device)
    return without_watcher(room, person.player).with_seat(seat, sitter)


def check_one_seat(room: Room, person: Occupant, seat: int, aliases: Set[str]) -> None:
    """Nobody gets to see two seats' cards in one match, on any device or under any name.

    `aliases` are the players that his device has been under other names. One of them who is still
    seated is a second person at the same computer.
    """
    held = seats_held(room, person)
    gone = {each for each in aliases if room.seat_of(each) is None}
    if not any(each.player == person.player for each in room.sittings):
        held |= {each.seat for each in room.sittings if each.player in gone}
    if held - {seat}:
        raise Refused("other_seat", "You have already played this match from another seat.")


def seats_held(room: Room, person: Occupant) -> set[int]:
    """The seats that he has had in this match, by his token or by his name."""
    return {
        each.seat
        for each in room.sittings
        if each.player and (each.player == person.player or is_same_person(each.name, person.name))
    }


def without_watcher(room: Room, player: str) -> Room:
    return replace(room, watchers=tuple(each for each in room.watchers if each.player != player))


def add_bot(room: Room, seat: int, level: Level) -> Room:
    _check_free(room, seat)
    return room.with_seat(seat, Occupant(_free_bot_name(room), bot=level, since=room.started))


def without_a_device(name: str, rng: Random) -> Occupant:
    return Occupant(name, f"no device {rng.getrandbits(64):016x}", has_device=False)


def with_bots_told_apart(room: Room) -> Room:
    """Bot Tito takes another name when Tito comes. Requests for its seat follow it."""
    for seat, bot in enumerate(room.seats):
        if bot and not bot.player and _is_a_persons(bot.name.split()[-1], room):
            name = _free_bot_name(room)
            askers = (replace(e, wants=name) if e.wants == bot.name else e for e in room.watchers)
            room = replace(room.with_seat(seat, replace(bot, name=name)), watchers=tuple(askers))
    return room


def has_word(word: str, text: str) -> bool:
    return any(is_same_person(word, each) for each in re.findall(r"[^\W\d]+", text))


def _is_a_persons(word: str, room: Room) -> bool:
    return any(has_word(word, each.name) for each in room.people.values())


def _free_bot_name(room: Room) -> str:
    taken = [each.name for each in (*room.seats, *room.watchers) if each]
    words = (
        each for each in chain(_BOT_NAMES, map(str, count(1))) if not _is_a_persons(each, room)
    )
    names = (f"Bot {each}" for each in words)
    return next(name for name in names if not any(passes_for(name, each) for each in taken))


def with_an_owner(room: Room) -> Room:
    """A sheet's owner keeps the score with no seat too, since the players' phones may be asleep.

    If he goes and the players have no device, someone else who watches keeps it. When nobody is
    left who can own the table, the watchers go too and it closes.
    """
    if room.booking:
        has_anyone = any(each.has_device for each in room.people.values())
        return (
            room if room.is_kept or has_anyone else replace(room, seats=(None,) * len(room.seats))
        )
    if room.settings.real_cards and room.owner in room.people:
        return room
    people = [each for each in room.seats if each and each.player]
    able = [each.player for each in people if each.has_device and each.player] or [
        each.player
        for each in room.watchers
        if people and each.player and each.has_device and not each.is_screen
    ]
    if not able:
        return replace(
            room, watchers=(), seats=tuple(e if e and e.bot else None for e in room.seats)
        )
    return room if room.owner in able else replace(room, owner=able[0])


def occupant_at(room: Room, seat: int) -> Occupant:
    _check_seat(room, seat)
    occupant = room.seats[seat]
    if occupant is None:
        raise Refused("seat_empty", f"Nobody is in seat {seat}.")
    return occupant


def named(name: str, people: list[Occupant]) -> Occupant:
    for each in sorted(people, key=lambda each: each.name != name):
        if is_same_person(each.name, name):
            return each
    raise Refused("no_such_person", "There is nobody of that name.")


def shuffle(room: Room, rng: Random) -> Room:
    return series.afresh(replace(room, seats=tuple(rng.sample(room.seats, len(room.seats)))))


def configure(room: Room, command: Configure) -> Room:
    settings = command.settings(room.settings)
    if settings.best_of != room.settings.best_of:
        room = replace(room, series=room.settings.nil_score())
    room = replace(room, settings=settings)
    if command.pin is not None and (pin := hash_pin(room.table, command.pin)) != room.pin:
        watchers = tuple(replace(each, vetted=each.waiting) for each in room.watchers)
        room = replace(room, pin=pin, watchers=watchers)
    if settings.players != len(room.seats):
        room = series.afresh(replace(room, seats=_resized(room.seats, settings.players)))
    if not (settings.real_cards or any(room.seats)):
        raise Refused("last_player", "A table that deals needs one person seated.")
    return _checked(room)


def check_settings(settings: TableSettings, has_bots: bool = False) -> None:
    extras = any(getattr(settings, name) for name in NEED_DEALT_CARDS)
    if settings.real_cards and (extras or has_bots):
        raise Refused("real_cards", "With a real deck there are no bots, clock, señas or hints.")


def _checked(room: Room) -> Room:
    settings, everyone = room.settings, [each for each in (*room.seats, *room.watchers) if each]
    check_settings(settings, has_bots=any(each.player is None for each in everyone))
    if not (settings.real_cards or all(each.has_device for each in everyone)):
        raise Refused("dealt_cards", "Everyone at a table that deals needs a device.")
    return room


def _resized(seats: tuple[Occupant | None, ...], players: int) -> tuple[Occupant | None, ...]:
    """People whose seat goes away take a free one or a bot's: on their own side, if it has one."""
    kept = [*seats[:players], *[None] * (players - len(seats))]
    displaced = [(n, each) for n, each in enumerate(seats) if n >= players and each and each.player]
    for own_side_only in (True, False):
        for before, person in list(displaced):
            spare = [
                (each is not None, seat)
                for seat, each in enumerate(kept)
                if not (each and each.player)
                and (teams_of(players)[seat] == teams_of(len(seats))[before] or not own_side_only)
            ]
            if spare:
                kept[min(spare)[1]] = person
                displaced.remove((before, person))
    if displaced:
        raise Refused("too_many_players", f"More than {players} people are seated.")
    return tuple(kept)


def _check_seat(room: Room, seat: int) -> None:
    if not 0 <= seat < len(room.seats):
        raise Refused("no_such_seat", f"Seats here are 0 to {len(room.seats) - 1}.")


def _check_free(room: Room, seat: int) -> None:
    _check_seat(room, seat)
    if room.seats[seat]:
        raise Refused("seat_taken", f"Seat {seat} is taken.")


def check_name(room: Room, person: Occupant) -> None:
    """Someone who asks for the seat of a namesake shares that name, and is in nobody's way."""
    for other in filter(None, (*room.seats, *room.watchers)):
        if other.player == person.player or not passes_for(other.name, person.name):
            continue
        is_namesake = is_same_person(other.name, person.name)
        is_claimed = other.player and other.name == person.wants and other in room.seats
        is_claimant = (
            is_same_person(other.wants, person.name)
            and person.player in room.people
            and not person.wants
        )
        if not (is_namesake and (is_claimed or is_claimant)):
            message = "Someone at this table has that name, or one that looks alike."
            seat = room.seat_of(other.player) if other.player and is_namesake else None
            raise Refused("name_taken", message, seat=seat)
