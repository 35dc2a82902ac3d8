"""The owner is the one person who has a table's controls, with a seat or without."""

from collections.abc import Set
from dataclasses import replace

from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room

IDLE_SECONDS = 60


def owner_of(room: Room, connected: Set[str]) -> Member | None:
    """The controls pass to someone seated while their owner is away, and come back with them."""
    if room.booking:
        return room.booking.owner
    owner = room.member(room.owner)
    here = (each for each in (owner, *room.seats) if each and each.player in connected)
    return next(here, owner)


def ahead_of(room: Room, member: Member, connected: Set[str]) -> set[str]:
    """The devices that must all be idle before that member can take the controls."""
    is_seated = room.seat_of_member(member.id) is not None
    others = owner_of(room, connected), *(() if is_seated else room.seats)
    return {each.player for each in others if each and each.player}


def handed_to(room: Room, heir: Member, connected: Set[str]) -> Room:
    owner = room.member(room.owner)
    if owner and owner.id != heir.id and owner.player not in connected:
        room = room.with_member(replace(owner, missed="lost_controls"))
    return replace(room, owner=heir.id)


def with_an_owner(room: Room, before: Room, connected: Set[str]) -> Room:
    """With nobody left who could own the table, everyone else goes too, and it closes."""
    if room.is_run_from_outside:
        return room if room.is_kept or room.people else room.with_each_member(lambda _: None)
    if not _keeps_the_controls(room, before):
        heirs = sorted(_heirs(room), key=lambda each: each.player not in connected)
        if not heirs:
            return room.with_each_member(lambda each: each if each.bot else None)
        return replace(room, owner=heirs[0].id)
    # Whoever stood in for an absent owner has just got up, and nobody else is there to.
    acting, now = owner_of(before, connected), owner_of(room, connected)
    is_stranded = now and now.player not in connected and acting and acting.player in connected
    if is_stranded and acting and acting.player in room.people:
        return handed_to(room, acting, connected)
    return room


def _keeps_the_controls(room: Room, before: Room) -> bool:
    """They stay among the players, except at a sheet, where the players' phones may be asleep."""
    owner = room.member(room.owner)
    if owner is None or owner.player is None:
        return False
    had_a_part = before.settings.real_cards or before.seat_of_member(owner.id) is not None
    got_up = had_a_part and room.seat_of_member(owner.id) is None
    return room.settings.real_cards or not (got_up and any(e and e.player for e in room.seats))


def _heirs(room: Room) -> list[Member]:
    """Those who play, or else who wait to. A watcher will do to keep a sheet for others."""
    has_names = any(each and not each.bot for each in room.seats)
    for members in room.seats, room.line, room.watchers if has_names else ():
        if heirs := [each for each in members if each and each.player]:
            return heirs
    return []
