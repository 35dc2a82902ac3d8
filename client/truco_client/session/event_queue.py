"""Releases a move's events to the log one at a time, with the pauses that the server gives.

Keep it in step with the page's `session/event_queue.js`. Offers never wait in the queue.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, islice, repeat
from typing import NamedTuple

from truco_client.session.animation import Animation
from truco_client.session.place import Place
from truco_client.session.table_log import TableLog
from truco_protocol import events
from truco_protocol.coaching import Teaching
from truco_protocol.events import Event
from truco_protocol.guides import TableGuide, Told
from truco_protocol.messages import Update
from truco_protocol.tables import TableInfo
from truco_protocol.views import View


class _Pending(NamedTuple):
    due: float
    event: Event
    told: Told
    update: Update


class EventQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.table_log = TableLog()
        self.animation = Animation(now)
        self._now = now
        self._pending: deque[_Pending] = deque()
        self._in_play: tuple[TableInfo, TableGuide] | None = None  # Before its match ended.
        self._teaching: Teaching | None = None  # That of the last update to be told in full.

    def add(self, update: Update, guide: TableGuide, with_quips: bool = True) -> None:
        if update.view.winner is None:
            self._in_play = update.table, guide
        if update.recap or any(self._skips_the_wait(each, update) for each in update.events):
            self._release_up_to(float("inf"))
        lines = update.words.events if update.words else repeat(Told())
        told = list(zip(update.events, lines, strict=False))
        if update.recap:
            return self.table_log.add_events(told, update.table, update.view.seat, recap=True)
        due = max(self._now(), self._pending[-1].due if self._pending else 0)
        for (event, words), pause in zip(told, chain(update.pauses or (), repeat(0)), strict=False):
            due += pause
            if with_quips or not isinstance(event, events.Quipped):
                self._pending.append(_Pending(due, event, words, update))
        return self._release_up_to(self._now())

    def release_due(self) -> float | None:
        """Releases the events that are due. Returns the seconds until there is more to show."""
        self._release_up_to(now := self._now())
        times = [*self.animation.changes(), *(each.due for each in islice(self._pending, 1))]
        return min(times) - now if times else None

    def as_shown(self, place: Place) -> Place:
        """The place as it looked before the events that are still queued."""
        view, table, guide = place.view, place.table, place.guide
        for _, event, *_ in reversed(self._pending):
            view = _before(event, view)
            if isinstance(event, events.MatchEnded):
                table, guide = self._in_play or (table, guide)
        if not self._pending:
            return place
        teaching = self._teaching and replace(self._teaching, move=None)
        return replace(place, view=view, table=table, guide=guide, teaching=teaching)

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
            _, event, told, update = self._pending.popleft()
            self.table_log.add_events([(event, told)], update.table, update.view.seat)
            self.animation.note(event, update.view)
            if not self._pending or self._pending[0].update is not update:
                self._teaching = update.teaching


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
