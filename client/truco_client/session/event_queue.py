"""Releases a move's events to the log one at a time, with the pauses that the server gives.

Keep it in step with the page's `session/event_queue.js`. Offers never wait in the queue.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from truco_client.session.place import Place
from truco_client.session.table_log import TableLog
from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.messages import Update
from truco_protocol.tables import TableInfo
from truco_protocol.views import View


class _Pending(NamedTuple):
    due: float
    event: Event
    update: Update


class EventQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.table_log = TableLog()
        self._now = now
        self._pending: deque[_Pending] = deque()
        self._in_play: TableInfo | None = None  # The table before its match ended.

    def add(self, update: Update) -> None:
        if update.view.winner is None:
            self._in_play = update.table
        if update.recap or any(self._skips_the_wait(each, update) for each in update.events):
            self._release_up_to(float("inf"))
        if update.recap:
            return self.table_log.add_events(
                update.events, update.table, _point_of_view(update), recap=True
            )
        due = max(self._now(), self._pending[-1].due if self._pending else 0)
        for event, pause in zip(update.events, chain(update.pauses or (), repeat(0)), strict=False):
            due += pause
            self._pending.append(_Pending(due, event, update))
        return self._release_up_to(self._now())

    def release_due(self) -> float | None:
        """Releases the events that are due. Returns the seconds until the next, if there is one."""
        self._release_up_to(now := self._now())
        return self._pending[0].due - now if self._pending else None

    def as_shown(self, place: Place) -> Place:
        """The place as it looked before the events that are still queued."""
        view, table = place.view, place.table
        for _, event, _ in reversed(self._pending):
            view = _before(event, view)
            if isinstance(event, events.MatchEnded):
                table = self._in_play or table
        return replace(place, view=view, table=table) if self._pending else place

    def _skips_the_wait(self, event: Event, update: Update) -> bool:
        """Whether this event flushes the queue: you have moved, or may have to answer."""
        if isinstance(event, events.Played):
            between_duels = any(
                isinstance(each.event, events.DuelStarted) for each in self._pending
            )
            return between_duels or event.seat == update.view.seat
        return isinstance(event, events.Said | events.Dealt | events.MatchEnded)

    def _release_up_to(self, time: float) -> None:
        while self._pending and self._pending[0].due <= time:
            _, event, update = self._pending.popleft()
            self.table_log.add_events([event], update.table, _point_of_view(update))


def _before(event: Event, view: View) -> View:
    if not view.hands:
        return view
    *earlier, hand = view.hands
    match event:
        case events.DuelStarted() if earlier:
            hand = earlier.pop()
        case events.Spoke():
            hand = replace(hand, spoken=hand.spoken[:-1])
        case events.Scored():
            view = replace(view, score=_without(view.score, event))
            hand = replace(hand, points=_without(hand.points, event))
        case events.HandEnded():
            hand = replace(hand, over=False, winner=None, shown=())
        case events.MatchEnded():
            view = replace(view, winner=None)
    return replace(view, hands=[*earlier, hand], awaited=None)


def _without(points: tuple[int, ...], scored: events.Scored) -> tuple[int, ...]:
    return tuple(each - scored.points * (team == scored.team) for team, each in enumerate(points))


def _point_of_view(update: Update) -> int | None:
    """Whoever only keeps the score has the first side as their own, as on the sheet."""
    keeps_the_score = update.watcher and update.watcher == update.table.scorekeeper
    return 0 if keeps_the_score else update.view.seat
