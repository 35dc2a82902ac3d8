"""Sitting down, getting up and changing the settings, as pure functions of a room."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from random import Random
from typing import TypeVar

from truco_protocol.actions import Level
from truco_protocol.commands import Configure, Create
from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person, passes_for
from truco_protocol.settings import NEED_DEALT_CARDS, TableSettings, teams_of
from truco_server.model.seats import series
from truco_server.model.seats.member import Member, Outsider
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room, hash_pin

_BOT_NAMES = ("Tito", "Pepa", "Lalo", "Rita", "Coco", "Nené")

Named = TypeVar("Named", Member, Outsider)


def empty_room(table: str, create: Create) -> Room:
    settings = create.settings(TableSettings())
    room = Room(table, settings, hash_pin(table, create.pin), (None,) * settings.players)
    return checked(series.afresh(room))


def sit(room: Room, member: Member, seat: int) -> Room:
    """Gives a free seat to a newcomer or a watcher, or to someone who has another."""
    check_name(room, member)
    _check_free(room, seat)
    if (current := room.seat_of_member(member.id)) is None:
        return place(room, member, seat)
    if any(is_same_person(member.name, each) for each in chain(*room.tallied)):
        room = series.afresh(room)
    seats = list(room.seats)
    seats[current], seats[seat] = None, member
    return room.with_seats_rearranged(seats)


def place(room: Room, member: Member, seat: int) -> Room:
    return room.with_seat(seat, replace(member, since=room.started, knows_pin=True, missed=None))


def has_had_another_seat(room: Room, member: Member, seat: int, presence: Presence) -> bool:
    """Nobody gets to see two seats' cards in one match, on any device or under any name.

    Someone still seated under another of the device's names is a second person at that computer.
    """
    held = seats_held(room, member)
    gone = {e for e in presence.aliases.get(member.player or "", ()) if room.seat_of(e) is None}
    if not any(each.player == member.holder for each in room.sittings):
        held |= {each.seat for each in room.sittings if each.player in gone}
    return bool(held - {seat})


def seats_held(room: Room, member: Member) -> set[int]:
    """The seats that a person has had in this match, by their token or by their name."""
    return {
        each.seat
        for each in room.sittings
        if each.player and (each.player == member.player or is_same_person(each.name, member.name))
    }


def add_bot(room: Room, seat: int, level: Level) -> Room:
    _check_free(room, seat)
    return place(room, room.newcomer(_free_bot_name(room), bot=level), seat)


def with_bots_told_apart(room: Room) -> Room:
    """Bot Tito takes another name when Tito comes."""
    for bot in room.seats:
        if bot and bot.bot and _is_a_persons(bot.name.split()[-1], room):
            room = room.with_member(replace(bot, name=_free_bot_name(room)))
    return room


def has_word(word: str, text: str) -> bool:
    return any(is_same_person(word, each) for each in re.findall(r"[^\W\d]+", text))


def _is_a_persons(word: str, room: Room) -> bool:
    return any(has_word(word, each.name) for each in room.members if not each.bot)


def _free_bot_name(room: Room) -> str:
    taken = [each.name for each in room.members]
    words = (
        each for each in chain(_BOT_NAMES, map(str, count(1))) if not _is_a_persons(each, room)
    )
    names = (f"Bot {each}" for each in words)
    return next(name for name in names if not any(passes_for(name, each) for each in taken))


def sitter_at(room: Room, seat: int) -> Member:
    _check_seat(room, seat)
    sitter = room.seats[seat]
    if sitter is None:
        raise Refused("seat_empty", f"Nobody is in seat {seat}.")
    return sitter


def named(name: str, people: Sequence[Named]) -> Named:
    for each in sorted(people, key=lambda each: each.name != name):
        if is_same_person(each.name, name):
            return each
    raise Refused("no_such_person", "There is nobody of that name.")


def shuffle(room: Room, rng: Random) -> Room:
    return series.afresh(room.with_seats_rearranged(rng.sample(room.seats, len(room.seats))))


def configure(room: Room, command: Configure) -> Room:
    settings = command.settings(room.settings)
    if room.settings.real_cards > settings.real_cards and not any(room.seats):
        raise Refused("last_player", "A table that deals needs one person seated.")
    if settings.best_of != room.settings.best_of:
        room = replace(room, series=room.settings.nil_score())
    if (settings.players, settings.target) != (room.settings.players, room.settings.target):
        room = replace(room, resumption=None)
    room = replace(room, settings=settings)
    if command.pin is not None and (pin := hash_pin(room.table, command.pin)) != room.pin:
        for each in (*room.watchers, *room.screens):
            room = room.with_member(replace(each, knows_pin=False))
        room = replace(room, pin=pin)
    if settings.players != len(room.seats):
        room = series.afresh(room.with_seats_rearranged(_resized(room.seats, settings.players)))
    return checked(room)


def check_settings(settings: TableSettings, has_bots: bool = False) -> None:
    extras = any(getattr(settings, name) for name in NEED_DEALT_CARDS)
    if settings.real_cards and (extras or has_bots):
        raise Refused("real_cards", "With a real deck there are no bots, clock, señas or hints.")


def checked(room: Room) -> Room:
    check_settings(room.settings, has_bots=any(each.bot for each in room.members))
    if not (room.settings.real_cards or all(each.player or each.bot for each in room.members)):
        raise Refused("dealt_cards", "Everyone at a table that deals needs a device.")
    return room


def _resized(seats: tuple[Member | None, ...], players: int) -> tuple[Member | None, ...]:
    """People whose seat goes away take a free one or a bot's: on their own side, if it has one."""
    kept = [*seats[:players], *[None] * (players - len(seats))]
    displaced = [
        (n, each) for n, each in enumerate(seats) if n >= players and each and not each.bot
    ]
    for own_side_only in (True, False):
        for before, person in list(displaced):
            spare = [
                (each is not None, seat)
                for seat, each in enumerate(kept)
                if (each is None or each.bot)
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


def check_name(room: Room, member: Member, claims: Member | None = None) -> None:
    """Someone who claims the seat of a namesake shares that name, and is in nobody's way."""
    claimed = {each.taker: each.giver for each in room.handovers if each.awaits == "giver"}
    for other in room.members:
        if other.id == member.id or not passes_for(other.name, member.name):
            continue
        is_namesake = not other.bot and is_same_person(other.name, member.name)
        if not (is_namesake and (other == claims or claimed.get(other.id) == member.id)):
            message = "Someone at this table has that name, or one that looks alike."
            seat = room.seat_of_member(other.id) if is_namesake else None
            raise Refused("name_taken", message, seat=seat)
