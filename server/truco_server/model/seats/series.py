"""The tally and the series, which belong to the two teams that earned them."""

from dataclasses import replace

from truco_protocol.tables import Round
from truco_server.model.seats.room import Room

_ROUNDS: tuple[Round, ...] = ("partido", "revancha", "tercero", "cuarto")


def won_by(room: Room, team: int) -> Room:
    def counted(wins: tuple[int, int]) -> tuple[int, int]:
        return wins[0] + 1 - team, wins[1] + team

    room = of_those_seated(room)
    room = replace(room, tally=counted(room.tally), series=counted(room.series), tallied=room.teams)
    return room if winner(room) is None else replace(room, losers=1 - team)


def without_the_win_of(room: Room, team: int) -> Room:
    def uncounted(wins: tuple[int, int]) -> tuple[int, int]:
        return wins[0] - 1 + team, wins[1] - team

    return replace(room, tally=uncounted(room.tally), series=uncounted(room.series), losers=None)


def winner(room: Room) -> int | None:
    needed = room.settings.best_of // 2 + 1
    return next((team for team in (0, 1) if room.series[team] >= needed), None)


def afresh(room: Room) -> Room:
    return replace(room, tally=(0, 0), series=(0, 0), losers=None)


def of_those_seated(room: Room) -> Room:
    """A seat that is only free changes nothing yet: its player may be changing devices.

    Nor does a name for a seat that had none.
    """
    if room.booking:  # Its teams are the tournament's, whoever plays for them.
        return room
    sides = zip(room.teams, room.tallied, strict=False)
    if all(set(now) <= set(before) or set(before) <= set(now) for now, before in sides):
        return room
    return replace(room, tally=(0, 0), series=(0, 0))


def for_the_next_match(room: Room) -> Room:
    room = of_those_seated(room)
    series = room.series if winner(room) is None else (0, 0)
    return replace(room, series=series, tallied=room.teams, losers=None, started=room.started + 1)


def round_of(room: Room) -> Round | None:
    best_of, played = room.settings.best_of, sum(room.series) if winner(room) is None else 0
    if best_of == 1:
        return None
    return "bueno" if played == best_of - 1 else _ROUNDS[played]
