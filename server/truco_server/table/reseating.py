"""Turns a handler's new room into a change, with all that follows from it."""

from dataclasses import replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Notice, TableNews
from truco_protocol.tables import Cause
from truco_server.model.change import Change
from truco_server.model.new_game import new_game
from truco_server.model.results.shared import match_id
from truco_server.model.seats import finished_sheet, handovers, line, ousted, seating, watchers
from truco_server.model.seats.member import Member
from truco_server.model.seats.ownership import with_an_owner
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room
from truco_server.records.lines import Entry
from truco_server.table.state import TableState


def changed(
    state: TableState, room: Room, *news: Announcement, cause: Cause | None = None
) -> Change:
    """The table's match, in play or finished, stays on it."""
    room, more = _settled(state, room, cause)
    room = room.with_sittings(state.game) if state.playing else room
    return _keeping_turns(state, Change(room, state.game, (*news, *more), cause=cause))


def rearranged(
    state: TableState, room: Room, *news: Announcement, cause: Cause | None = None
) -> Change:
    """Between matches, new seats or settings clear the last one away, cards and all."""
    if state.playing or room.is_run_from_outside:  # Whoever runs it has yet to read that result.
        return changed(state, room, *news, cause=cause)
    if state.room.match and not state.game.deals_cards:
        named = finished_sheet.with_late_names(room, state.room)
        if finished_sheet.stands(named, state.room):
            return changed(state, named, *news, cause=cause)
    return without_the_match(state, room, *news, cause=cause)


def started(
    state: TableState,
    room: Room,
    mano: int,
    first: Entry,
    *news: Announcement,
    score: tuple[int, ...] = (),
) -> Change:
    (room, more), services = _settled(state, room), state.services
    number = next(services.match_numbers)
    room = replace(
        _cleared(state, room),
        match=number,
        conceded_by="",
        promised=(),
        result_id=match_id(services.server_id, number, room.table, services.clock.unix_time()),
        continues=room.continues if room.resumption else "",
        resumption=None,
    )
    game = new_game(room, mano, score).after(first)
    return Change(room.with_sittings(game), game, (*news, *more), first)


def vacated(state: TableState, room: Room, seat: int, news: Announcement) -> Change:
    """For a room whose person in that seat has got up by their own wish.

    In mid-match a bot takes the seat. With a real deck, whoever left plays on without a device.
    """
    sitter = seating.sitter_at(state.room, seat)
    is_given = any(
        each.seat == seat for each in handovers.accepted_offers(state.room, state.presence)
    )
    if not state.playing or is_given:
        return changed(state, room, news)
    if not state.game.deals_cards:
        stays = None if room.member(sitter.id) else replace(sitter, player=None)
        return changed(state, room.with_seat(seat, stays), news)
    if not (room.is_run_from_outside or any(each and each.player for each in room.seats)):
        return without_the_match(state, room, news)
    room = seating.add_bot(room, seat, DEFAULT_LEVEL)
    return changed(state, room, news, Notice("joined", room.name_at(seat)))


def check_may_sit(state: TableState, member: Member, seat: int) -> None:
    if not (state.playing and state.game.deals_cards):
        return
    assert member.player
    presence = _presence_at(state, state.room.with_unseated(member, "watchers"))
    if seating.has_had_another_seat(state.room, member, seat, presence):
        raise Refused("other_seat", "You have already played this match from another seat.")
    others = {each.player for each in state.room.sittings} - {None, member.player}
    if len(others) >= state.services.limits.people_per_match:
        raise Refused("table_full", "Too many people have sat down in this match.")


def _presence_at(state: TableState, room: Room) -> Presence:
    """The table's, with the devices that a change brings in."""
    new = map(state.services.players.with_id, room.people.keys() - state.attendance.keys())
    aliases = {each.id: each.aliases for each in new if each.outbox}
    connected = state.connected | aliases.keys()
    return state.presence._replace(
        connected=connected, aliases={**state.presence.aliases, **aliases}
    )


def without_the_match(
    state: TableState, room: Room, *news: Announcement, cause: Cause | None = None
) -> Change:
    room, more = _settled(state, room, cause)
    room = _cleared(state, room)
    return _keeping_turns(state, Change(room, new_game(room), (*news, *more), cause=cause))


def _cleared(state: TableState, room: Room) -> Room:
    version = state.game.version
    return replace(room, match=None, version=version, sittings=(), timed_out=(), agreed=())


def _keeping_turns(state: TableState, change: Change) -> Change:
    """Only the person whom a seat was freed from comes before the line."""
    if not (change.room.line or change.room.promised):
        return change
    room, game, presence = change.room, change.game, _presence_at(state, change.room)
    freed = (each.player for each in state.room.ousted if each.seat is not None and each.player)
    if all(room.seat_of(each) is None for each in freed):
        line.check_turns_kept(state.turns, room, game, presence)
    promised = tuple(each.member.id for each in line.turns(room, game, presence))
    return change._replace(room=replace(room, promised=promised))


def _settled(
    state: TableState, room: Room, cause: Cause | None = None
) -> tuple[Room, list[Announcement]]:
    before, most = state.room, state.services.limits.watchers
    room, news = _without_lapsed_handovers(state, room)
    presence = _presence_at(state, room)
    room = watchers.within_the_limit(room, before, presence, most)
    room = with_an_owner(ousted.noted(room, before, cause), before, presence.connected)
    room = handovers.without(room, handovers.lapsed(room).__contains__)
    return seating.with_bots_told_apart(room), news


def _without_lapsed_handovers(state: TableState, room: Room) -> tuple[Room, list[Announcement]]:
    news: list[Announcement] = []
    for each in handovers.lapsed(room):
        room = handovers.without(room, each.__eq__)
        taker, seat = room.member(each.taker), state.room.seat_of_member(each.giver)
        if taker is None or seat is None or room.seat_of_member(taker.id) is not None:
            continue
        giver = room.member(each.giver)
        if each.awaits == "deal" and room.seats[seat] is None:
            room = seating.place(room, taker, seat)
            news.append(TableNews("took_seat", taker.name, state.room.name_at(seat)))
        elif each.awaits != "giver":
            news.append(TableNews("offer_lapsed", taker.name, state.room.name_at(seat)))
        elif giver and handovers.is_namesake(taker, giver) and not state.presence.has(giver):
            # The seat has gone to the line, so the device that asked for it gets the place there.
            assert taker.player
            room = handovers.with_new_device(room, replace(giver, missed=None), taker.player)
        else:
            room = watchers.after_a_claim(room, taker, state.services.limits.watchers)
    return room, news
