"""A table as its people see it, and as a stranger does."""

from collections.abc import Set
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from truco_protocol.tables import FormerSitter, SeatInfo, TableInfo
from truco_server.model.games.game import Game
from truco_server.model.results.sittings import people_of, yet_to_agree
from truco_server.model.seats import bookings, claims, line, seat_offers, series
from truco_server.model.seats.room import Room


def describe(
    room: Room, game: Game, connected: Set[str], unanswered: Set[claims.ContestedSeat]
) -> TableInfo:
    earned = series.of_those_seated(room)
    finished = room.phase(game) == "finished" and game.deals_cards
    away, controller = line.away(room, connected), room.people.get(room.controller(connected))
    to_agree = yet_to_agree(room.sittings, set(room.agreed)) if finished else []
    undecided = tuple(each.name for each in people_of(tuple(to_agree)))
    present = [each for each in room.watchers if each.player in connected]
    return TableInfo(
        **asdict(room.settings),
        table=room.table,
        phase=room.phase(game),
        locked=bool(room.pin),
        owner=room.controlling_seat(connected),
        seats=tuple(_seat_info(room, game, seat, connected) for seat in range(len(room.seats))),
        watchers=tuple(each.name for each in present if not each.is_screen),
        screens=tuple(each.name for each in present if each.is_screen),
        tally=earned.tally,
        match=room.match,
        timed_out=room.timed_out,
        claims=claims.listed(room, connected, unanswered),
        queue=tuple(each.name for each in line.waiting(room)),
        next_up=tuple(each.name for _, each in line.turns(room, connected)),
        away=tuple(each.name for each in line.waiting(room) if each.player in away),
        scorekeeper=controller.name if controller in room.watchers and controller else "",
        seat_offers=seat_offers.listed(room),
        agreed=tuple(each.name for each in people_of(room.sittings) if each.name not in undecided)
        if finished
        else (),
        undecided=undecided,
        expected=bookings.expected(room),
        **_of_the_tournament(room),
        barred=tuple(each.name for each in room.barred),
        series=earned.series,
        series_winner=series.winner(earned),
        round=series.round_of(earned),
        conceded_by=room.conceded_by if room.match else "",
        annulled=room.annulled,
    )


def for_a_stranger(room: Room, table: TableInfo) -> TableInfo:
    """Of a locked table: its code, its settings, its owner's name, and which seats are free."""
    if not table.locked:
        return table
    owner = room.seat_of(room.owner)
    return TableInfo(
        **asdict(room.settings),
        table=table.table,
        phase=table.phase,
        locked=True,
        owner=owner or 0,
        scorekeeper=room.people[room.owner].name if owner is None and not room.booking else "",
        **_of_the_tournament(room),
        seats=tuple(
            each and replace(each, name=each.name if seat == owner else "", former=None)
            for seat, each in enumerate(table.seats)
        ),
        watchers=(),
        tally=(0, 0),
        match=None,
    )


def _of_the_tournament(room: Room) -> dict[str, Any]:
    if (booking := room.booking) is None:
        return {}
    return {
        "tournament": booking.tournament,
        "organiser": booking.organiser,
        "number": booking.number,
    }


def is_played_by_bot(seat: SeatInfo | None) -> bool:
    return seat is not None and bool(seat.bot or seat.stand_in)


def has_only_bots(table: TableInfo) -> bool:
    return all(seat is None or seat.bot for seat in table.seats)


def stands_still(table: TableInfo) -> bool:
    """It has people, and none of them is there."""
    people = [seat for seat in table.seats if seat and not seat.bot]
    return bool(people) and not any(seat.connected for seat in people)


def _seat_info(room: Room, game: Game, seat: int, connected: Set[str]) -> SeatInfo | None:
    occupant, former = room.seats[seat], _former_sitter(room, game, seat)
    if occupant is None:
        return None
    if occupant.player is None:
        return SeatInfo(occupant.name, bot=occupant.bot, former=former)
    present = occupant.player in connected
    sits_out = room.phase(game) == "playing" and room.sits_out(seat, game)
    stand_in = sits_out or (bool(occupant.bot) and not present)
    sits_out |= any(each.seat == seat and not each.name for each in room.sittings)
    return SeatInfo(
        occupant.name, None, present, stand_in, sits_out, not occupant.has_device, former
    )


def _former_sitter(room: Room, game: Game, seat: int) -> FormerSitter | None:
    at_seat = [each for each in room.sittings if each.seat == seat]
    for before, after in pairwise(at_seat):
        if after.deal == game.deal and after.version and after.name != before.name:
            return FormerSitter(before.name, game.deal, game.cards_thrown(seat, after.version))
    return None
