"""A finished sheet stays on its table, so that its last mark and its names can be put right."""

from dataclasses import replace

from truco_protocol.names import is_same_person
from truco_server.model.results.sittings import Sitting
from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room


def with_late_names(room: Room, before: Room) -> Room:
    """Whoever the owner puts in a seat that had no name has played it, unless they were in line."""
    waited = {each.id for each in before.line}
    for seat, sitter in enumerate(room.seats[: len(room.sittings)]):
        if sitter is None or room.sittings[seat].name or sitter == before.seats[seat]:
            continue
        if sitter.id not in waited and (sitter.id == room.owner or sitter.player is None):
            others = (
                replace(each, name="", player=None) if each.player == sitter.holder else each
                for each in room.sittings
            )
            room = _played_by(replace(room, sittings=tuple(others)), seat, sitter)
            losers = (each for each in before.losers if each == seat or each in room.losers)
            room = replace(room, losers=tuple(losers))
    return room


def with_corrected_name(room: Room, seat: int, wrong: str) -> Room:
    """The seat's matches were played by whoever is in it now, and so was the series."""
    sitter = room.seats[seat]
    assert sitter
    teams = (tuple(sitter.name if e == wrong else e for e in team) for team in room.tallied)
    return _played_by(replace(room, tallied=tuple(teams)), seat, sitter)


def stands(room: Room, before: Room) -> bool:
    """Whether the table still has that sheet's rules, its players and its privacy."""
    return (
        (room.rules, room.series) == (before.rules, before.series)
        and bool(room.pin) >= bool(before.pin)
        and all(_is_in_place(room, each) for each in room.sittings if each.player)
    )


def _played_by(room: Room, seat: int, sitter: Member) -> Room:
    sittings = (
        replace(each, name=sitter.name, player=sitter.holder) if each.seat == seat else each
        for each in room.sittings
    )
    return replace(room, sittings=tuple(sittings))


def _is_in_place(room: Room, played: Sitting) -> bool:
    """Whether that person still has the seat, or has left it free and taken no other."""
    seats = [
        at for at, each in enumerate(room.seats) if each and is_same_person(each.name, played.name)
    ]
    return seats == ([played.seat] if room.seats[played.seat] else [])
