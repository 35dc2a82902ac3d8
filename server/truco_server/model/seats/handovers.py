"""A place that is passing to someone, and who must agree: claims, offers and codes."""

import hmac
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from truco_protocol.events import TableNews
from truco_protocol.names import CODE_DIGITS, is_same_person
from truco_protocol.settings import teams_of
from truco_server.model.seats import seating
from truco_server.model.seats.member import Handover, Member
from truco_server.model.seats.ownership import owner_of
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room

CODE_SECONDS = 5 * 60
ANSWER_SECONDS = 20  # After that, someone who hasn't answered a claim counts as away.


class Passing(NamedTuple):
    """A claim or an offer, with its two members and the seat."""

    handover: Handover
    giver: Member
    taker: Member
    seat: int

    @property
    def is_to_a_namesake(self) -> bool:
        return is_namesake(self.taker, self.giver)


def claims(room: Room) -> list[Passing]:
    return [each for each in _passing(room) if each.handover.awaits == "giver"]


def offers(room: Room) -> list[Passing]:
    return [each for each in _passing(room) if each.handover.awaits != "giver"]


def _passing(room: Room) -> Iterator[Passing]:
    for each in room.handovers:
        taker, seat = room.member(each.taker), room.seat_of_member(each.giver)
        if taker and seat is not None and room.seat_of_member(taker.id) is None:
            yield Passing(each, seating.sitter_at(room, seat), taker, seat)


def added(room: Room, handover: Handover) -> Room:
    return replace(room, handovers=(*room.handovers, handover))


def without(room: Room, ends: Callable[[Handover], bool]) -> Room:
    left = tuple(each for each in room.handovers if not ends(each))
    return room if left == room.handovers else replace(room, handovers=left)


def without_claim_of(room: Room, member: Member) -> Room:
    return without(room, lambda each: each.taker == member.id and each.awaits == "giver")


def is_namesake(member: Member, sitter: Member) -> bool:
    return not sitter.bot and is_same_person(member.name, sitter.name)


def asked(room: Room, claim: Passing, presence: Presence) -> list[Member]:
    """Who may answer a claim: its seat's person, else their partners, else the owner."""
    own = [claim.giver] if claim.giver.player in presence.connected else []
    if own and claim.handover not in presence.unanswered:
        return own
    others, teams = presence.connected - {claim.giver.player}, teams_of(len(room.seats))
    partners = [
        each
        for each, team in zip(room.seats, teams, strict=True)
        if each and each.player in others and team == teams[claim.seat] and not claim.giver.bot
    ]
    owner = owner_of(room, others)
    is_able = owner and owner.player != claim.giver.player
    is_at_hand = owner and (owner.player in others or room.seat_of_member(owner.id) is None)
    return [*(partners or ([owner] if owner and is_able and is_at_hand else [])), *own]


def with_new_device(room: Room, member: Member, player: str) -> Room:
    """The member keeps their place, their turn and their controls. The device leaves any other."""
    if other := room.people.get(player):
        room = room.without(other)
    room = without(room, lambda each: each.giver == member.id and bool(each.code))
    return room.with_member(replace(member, player=player, stand_in=None, knows_pin=True))


def with_new_code(room: Room, member: Member, rng: Random, now: int) -> Room:
    room = without(room, lambda e: bool(e.code) and (e.giver == member.id or e.expires <= now))
    taken = {each.code for each in room.handovers}
    while (code := "".join(rng.choices("0123456789", k=CODE_DIGITS))) in taken:
        continue
    return added(room, Handover(member.id, None, "taker", code, now + CODE_SECONDS))


def giver_of_code(room: Room, code: str, now: int) -> Member | None:
    for each in room.handovers:
        if each.expires > now and hmac.compare_digest(each.code.encode(), code.encode()):
            return room.member(each.giver)
    return None


def accepted_offers(room: Room, presence: Presence) -> list[Passing]:
    """An offer is left out while its taker is away."""
    return [e for e in offers(room) if e.handover.awaits == "deal" and presence.has(e.taker)]


def handed_over(room: Room, presence: Presence) -> tuple[Room, list[TableNews]]:
    """A seat is given between deals, so no cards go with it. Whoever gave it watches."""
    news = []
    for offer in accepted_offers(room, presence):
        room = seating.place(room, offer.taker, offer.seat).with_unseated(offer.giver, "watchers")
        news.append(TableNews("took_seat", offer.taker.name, offer.giver.name))
    return room, news


def lapsed(room: Room) -> list[Handover]:
    """A claim or an offer ends when its giver gets up, or its taker sits down or goes."""
    standing = {each.handover for each in _passing(room)}
    return [
        each
        for each in room.handovers
        if (room.member(each.giver) is None if each.code else each not in standing)
    ]
