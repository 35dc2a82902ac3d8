"""Keeps a table's `Presence` up to date, with the timers that it depends on."""

from collections.abc import Callable, Set

from truco_server.model.games.game import Game
from truco_server.model.seats import handovers, line
from truco_server.model.seats.member import Handover
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room
from truco_server.runtime.clock import Clock
from truco_server.runtime.countdowns import Countdowns
from truco_server.runtime.limits import Limits
from truco_server.table.people.attendance import Attendance

RETURN_SECONDS = 20  # After a restart, a turn waits this long for its person.


class PresenceKeeper:
    def __init__(
        self,
        clock: Clock,
        limits: Limits,
        room: Room,
        attendance: Attendance,
        on_change: Callable[[], None],
        on_long_absence: Callable[[Set[int]], None],
    ) -> None:
        self.now = Presence(promised=room.promised, awaited=set(room.promised))
        self._attendance = attendance
        self._givers: dict[Handover, str] = {}
        self._claims = Countdowns[Handover](
            clock,
            handovers.ANSWER_SECONDS,
            on_change,
            lambda claim: attendance[self._givers[claim]].active_at,
        )
        self._returning = Countdowns[int](clock, RETURN_SECONDS, on_change)
        self._away_from_line: Countdowns[int] = Countdowns(
            clock,
            limits.abandoned_seconds,
            lambda: on_long_absence(self._away_from_line.expired),
        )

    def follow(self, room: Room, game: Game) -> Presence:
        connected = self._attendance.connected()
        self._givers = {
            each.handover: each.giver.player
            for each in handovers.claims(room)
            if each.giver.player and each.giver.player in connected
        }
        self._claims.follow(self._givers.keys())
        aliases = {each.id: each.aliases for each in self._attendance.values()}
        now = Presence(connected, aliases, self._claims.expired, self.now.promised)
        away = {each.id for each in line.away(room, now)}
        self._away_from_line.follow(away)
        now = now._replace(awaited=(self.now.awaited & away) - self._returning.expired)
        self._returning.follow(now.awaited)
        self.now = now._replace(promised=[each.member.id for each in line.turns(room, game, now)])
        return self.now

    def stop(self) -> None:
        self._claims.follow(set())
        self._returning.follow(set())
        self._away_from_line.follow(set())
