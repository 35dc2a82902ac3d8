"""A table as anyone on the host may see it."""

from collections.abc import Set
from dataclasses import asdict

from truco_protocol.tables import SeatInfo, TableInfo
from truco_server.model import claims, line, series
from truco_server.model.game import Game
from truco_server.model.room import Occupant, Room


def describe(room: Room, game: Game, connected: Set[str]) -> TableInfo:
    between = room.phase(game) != "playing"
    earned = series.of_those_seated(room) if between else room
    return TableInfo(
        **asdict(room.settings),
        table=room.table,
        phase=room.phase(game),
        locked=bool(room.pin),
        owner=controlling_seat(room, connected),
        seats=tuple(_seat_info(each, connected) if each else None for each in room.seats),
        watchers=tuple(each.name for each in room.watchers if each.player in connected),
        tally=earned.tally,
        match=room.match,
        timed_out=room.timed_out,
        claims=claims.listed(room),
        queue=tuple(each.name for each in line.waiting(room)),
        next_up=tuple(each.name for _, each in line.turns(room)) if between else (),
        barred=tuple(each.name for each in room.barred),
        series=earned.series,
        series_winner=series.winner(earned),
        round=series.round_of(earned),
        conceded_by=room.conceded_by if room.match else "",
    )


def controlling_seat(room: Room, connected: Set[str]) -> int:
    """The owner's controls pass on while he is away, and come back with him."""
    present = [seat for seat, each in enumerate(room.seats) if each and each.player in connected]
    owner = room.seat_of(room.owner) or 0
    return present[0] if present and owner not in present else owner


def is_played_by_bot(seat: SeatInfo | None) -> bool:
    return seat is not None and bool(seat.bot or seat.stand_in)


def stands_still(table: TableInfo) -> bool:
    """It has people, and none of them is there."""
    people = [seat for seat in table.seats if seat and not seat.bot]
    return bool(people) and not any(seat.connected for seat in people)


def _seat_info(occupant: Occupant, connected: Set[str]) -> SeatInfo:
    if occupant.player is None:
        return SeatInfo(occupant.name, bot=occupant.bot)
    present = occupant.player in connected
    return SeatInfo(occupant.name, connected=present, stand_in=bool(occupant.bot) and not present)
