"""A table as its people see it, and as a stranger does."""

from collections.abc import Set
from dataclasses import asdict, replace

from truco_protocol.tables import SeatInfo, TableInfo
from truco_server.model.games.game import Game
from truco_server.model.seats import claims, line, series
from truco_server.model.seats.room import Occupant, Room


def describe(
    room: Room, game: Game, connected: Set[str], unanswered: Set[claims.ContestedSeat]
) -> TableInfo:
    between = room.phase(game) != "playing"
    earned = series.of_those_seated(room) if between else room
    present = [each for each in room.watchers if each.player in connected]
    return TableInfo(
        **asdict(room.settings),
        table=room.table,
        phase=room.phase(game),
        locked=bool(room.pin),
        owner=room.controlling_seat(connected),
        seats=tuple(
            _seat_info(each, connected, not between and room.sits_out(seat, game)) if each else None
            for seat, each in enumerate(room.seats)
        ),
        watchers=tuple(each.name for each in present if not each.is_screen),
        screens=tuple(each.name for each in present if each.is_screen),
        tally=earned.tally,
        match=room.match,
        timed_out=room.timed_out,
        claims=claims.listed(room, connected, unanswered),
        queue=tuple(each.name for each in line.waiting(room)),
        next_up=tuple(each.name for _, each in line.turns(room)) if between else (),
        barred=tuple(each.name for each in room.barred),
        series=earned.series,
        series_winner=series.winner(earned),
        round=series.round_of(earned),
        conceded_by=room.conceded_by if room.match else "",
    )


def for_a_stranger(room: Room, table: TableInfo) -> TableInfo:
    """Of a locked table: its code, its settings, its owner's name, and which seats are free."""
    if not table.locked:
        return table
    owner = room.seat_of(room.owner) or 0
    return TableInfo(
        **asdict(room.settings),
        table=table.table,
        phase=table.phase,
        locked=True,
        owner=owner,
        seats=tuple(
            each and (each if seat == owner else replace(each, name=""))
            for seat, each in enumerate(table.seats)
        ),
        watchers=(),
        tally=(0, 0),
        match=None,
    )


def is_played_by_bot(seat: SeatInfo | None) -> bool:
    return seat is not None and bool(seat.bot or seat.stand_in)


def stands_still(table: TableInfo) -> bool:
    """It has people, and none of them is there."""
    people = [seat for seat in table.seats if seat and not seat.bot]
    return bool(people) and not any(seat.connected for seat in people)


def _seat_info(occupant: Occupant, connected: Set[str], sits_out: bool) -> SeatInfo:
    if occupant.player is None:
        return SeatInfo(occupant.name, bot=occupant.bot)
    present = occupant.player in connected
    stand_in = sits_out or (bool(occupant.bot) and not present)
    return SeatInfo(occupant.name, connected=present, stand_in=stand_in, sits_out=sits_out)
