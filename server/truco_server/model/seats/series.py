"""The tally and the series, which belong to the teams that earned them."""

from collections.abc import Sequence
from dataclasses import replace

from truco_protocol.names import person_of
from truco_protocol.settings import by_team
from truco_protocol.tables import Round
from truco_server.model.seats.room import Room, Teams

_ROUNDS: tuple[Round, ...] = ("partido", "revancha", "tercero", "cuarto")


def won_by(room: Room, team: int, placing: Sequence[int]) -> Room:
    """`placing` is higher for each team that did better in this match."""
    room = _counted(of_those_seated(room), team, 1)
    room = replace(room, tallied=room.teams)
    if winner(room) is None:
        return room
    since = [min((e.since for e in side if e), default=0) for side in by_team(room.seats)]
    others = (each for each in range(len(placing)) if each != team)
    last = min(others, key=lambda each: (room.series[each], placing[each], since[each]))
    side = by_team(list(enumerate(room.seats)))[last]
    longest_first = sorted((sitter.since if sitter else -1, seat) for seat, sitter in side)
    return replace(room, losers=tuple(seat for _, seat in longest_first))


def without_the_win_of(room: Room, team: int) -> Room:
    return replace(_counted(room, team, -1), losers=())


def _counted(room: Room, team: int, more: int) -> Room:
    def counted(wins: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(each + more * (at == team) for at, each in enumerate(wins))

    return replace(room, tally=counted(room.tally), series=counted(room.series))


def winner(room: Room) -> int | None:
    needed = room.settings.best_of // 2 + 1
    return next((team for team, wins in enumerate(room.series) if wins >= needed), None)


def is_under_way(room: Room) -> bool:
    room = of_those_seated(room)
    return any(room.series) and winner(room) is None


def afresh(room: Room) -> Room:
    nil = room.settings.nil_score()
    return replace(room, tally=nil, series=nil)


def of_those_seated(room: Room) -> Room:
    """A seat that is only free changes nothing yet: its player may be changing devices.

    Nor does a name for a seat that had none.
    """
    if room.is_run_from_outside:  # Its teams stay the same, whoever plays for them.
        return room
    sides = zip(_people_of(room.teams), _people_of(room.tallied), strict=False)
    if all(now <= before or before <= now for now, before in sides):
        return room
    return afresh(room)


def _people_of(teams: Teams) -> list[set[str]]:
    return [set(map(person_of, names)) for names in teams]


def for_the_next_match(room: Room) -> Room:
    room = of_those_seated(room)
    series = room.series if winner(room) is None else room.settings.nil_score()
    return replace(room, series=series, tallied=room.teams, losers=(), started=room.started + 1)


def round_of(room: Room) -> Round | None:
    """Among three, a series can outlast the names."""
    wins = room.series if winner(room) is None else (0,)
    if room.settings.best_of == 1:
        return None
    if min(wins) == room.settings.best_of // 2:
        return "bueno"
    return _ROUNDS[sum(wins)] if sum(wins) < len(_ROUNDS) else None
