"""Taking turns. Whoever has been told that they play next does, while they stay in line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, NewsKind, Notice, TableNews
from truco_server.model.games.game import Game
from truco_server.model.seats import seating, series
from truco_server.model.seats.member import Member
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room


class Turn(NamedTuple):
    seat: int
    member: Member


def join(room: Room, member: Member) -> Room:
    return room.with_unseated(replace(member, knows_pin=True), "line")


def turns(room: Room, game: Game, presence: Presence) -> list[Turn]:
    """Who is due which seat. Someone who is away, or may not sit there, is passed over."""
    if not room.line:
        return []
    seats, found = [each for each in _seats_due(room, game) if not _is_awaited(room, each)], []
    has_cards_out = room.phase(game) == "playing" and game.deals_cards
    given = {each.taker for each in room.handovers if each.awaits == "deal"}
    for member in sorted(room.line, key=lambda each: each.id not in presence.promised):
        if member.id in given or not (presence.has(member) or member.id in presence.awaited):
            continue
        for seat in seats:
            if not (has_cards_out and seating.has_had_another_seat(room, member, seat, presence)):
                found.append(Turn(seat, member))
                seats.remove(seat)
                break
    return found


def _seats_due(room: Room, game: Game) -> Iterator[int]:
    """Free seats, then bots' and then the losers'. A sheet's seat with no name is not free."""
    nameless, is_playing = _nameless(room), room.phase(game) == "playing"
    left = {each.seat for each in room.sittings if each.player}
    # Any other newcomer would start the series afresh.
    is_whole = all(each and not (each.bot and n in left) for n, each in enumerate(room.seats))
    is_mid_series = is_playing or (series.is_under_way(room) and is_whole)
    given = {each.giver for each in room.handovers if each.awaits == "deal"}
    yield from (n for n, each in enumerate(room.seats) if each is None and n not in nameless)
    for seat, sitter in enumerate(room.seats):
        if sitter and sitter.bot and (seat in left or not is_mid_series):
            yield seat
    for seat in room.losers if room.settings.winners_stay else ():
        if (sitter := room.seats[seat]) is None:
            yield from {seat} & nameless
        elif not (sitter.bot or sitter.id in given):
            yield seat


def check_turns_kept(before: list[Turn], room: Room, game: Game, presence: Presence) -> None:
    """Refuses a change that would take away a turn that someone has been told of."""
    given = {each.taker for each in room.handovers if each.awaits == "deal"}
    waiting = {each.id for each in room.line} - given
    kept = {each.member.id for each in turns(room, game, presence)}
    if any(each.member.id in waiting - kept for each in before):
        raise due_to_the_line()


def due_to_the_line() -> Refused:
    return Refused("table_full", "That seat is due to the line.", "due_to_the_line")


def take_turns(room: Room, game: Game, presence: Presence) -> tuple[Room, list[Announcement]]:
    """Those who give up their seats join the end of the line."""
    news: list[Announcement] = []
    for seat, member in turns(room, game, presence._replace(awaited=frozenset())):
        before = room.seats[seat]
        if before is None and seat in _nameless(room):  # No name shows that the team has changed.
            room = series.afresh(room)
        room = seating.place(room, member, seat)
        if before and not before.bot:
            missed: NewsKind | None = None if presence.has(before) else "lost_turn"
            room = join(room, replace(before, missed=missed))
        news.append(
            TableNews("took_seat", member.name, before.name)
            if before
            else Notice("joined", member.name)
        )
    return room, news


def away(room: Room, presence: Presence) -> list[Member]:
    return [each for each in room.line if not presence.has(each)]


def _nameless(room: Room) -> set[int]:
    return {each.seat for each in room.sittings if not each.name}


def _is_awaited(room: Room, seat: int) -> bool:
    """Whether it is free for one of the people of a match that is to go on."""
    return bool(room.resumption and room.resumption.names[seat] and room.seats[seat] is None)
