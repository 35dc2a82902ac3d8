"""The limit on those who have no seat. Those who only ask for a seat have a limit of their own."""

from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person
from truco_server.model.seats.member import Member
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room


def within_the_limit(room: Room, before: Room, presence: Presence, most: int) -> Room:
    """Someone who is away makes way for a newcomer: the line's last, if nobody else will do.

    A claim always has room, if need be in place of the oldest.
    """
    for claims in (False, True) if len(room.unseated) > most else ():
        now, had = _unseated(room, claims), _unseated(before, claims)
        if (excess := len(now) - max(most, len(had))) <= 0:
            continue
        others = [each for each in now if each in had and each.id != room.owner]
        away = [each for each in reversed(others) if not presence.has(each)]
        spare = sorted(away, key=lambda each: each in room.line)
        spare += [each for each in others if claims and presence.has(each)]
        if len(spare) < excess:
            raise Refused("table_full", f"{most} people are already watching.")
        for each in spare[:excess]:
            room = room.without(each)
    return room


def after_a_claim(room: Room, member: Member, most: int) -> Room:
    """The member goes on watching, if there is a place, and their name is nobody else's."""
    others = [each for each in room.members if each.id != member.id]
    has_a_place = member in room.line or len(_unseated(room, claims=False)) <= most
    has_a_namesake = any(is_same_person(each.name, member.name) for each in others)
    return room if has_a_place and not has_a_namesake else room.without(member)


def _unseated(room: Room, claims: bool) -> list[Member]:
    """Those who only ask for a seat, or all the others."""
    asking = {each.taker for each in room.handovers if each.awaits == "giver"}
    return [e for e in room.unseated if (e.id in asking and e not in room.line) == claims]
