"""Tells a move's events one at a time, with the pauses that the server gives them.

The page's `session/telling.js` is its twin. Only the showing waits: the offers are always live.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from truco_client.session.place import Place
from truco_client.session.story import Story
from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.messages import Update
from truco_protocol.tables import TableInfo
from truco_protocol.views import View


class _Beat(NamedTuple):
    due: float
    event: Event
    update: Update


class Teller:
    def __init__(self, now: Callable[[], float]) -> None:
        self.story = Story()
        self._now = now
        self._untold: deque[_Beat] = deque()
        self._in_play: TableInfo | None = None  # As it was before its match ended.

    def hear(self, update: Update) -> None:
        if update.view.winner is None:
            self._in_play = update.table
        if update.recap or any(self._overtakes(each, update) for each in update.events):
            self._tell_up_to(float("inf"))
        if update.recap:
            return self.story.follow(update.events, update.table, update.view.seat, recap=True)
        due = max(self._now(), self._untold[-1].due if self._untold else 0)
        for event, pause in zip(update.events, chain(update.pauses or (), repeat(0)), strict=False):
            due += pause
            self._untold.append(_Beat(due, event, update))
        return self._tell_up_to(self._now())

    def go_on(self) -> float | None:
        """Tells what is due. Returns the seconds until there is more, if there is."""
        self._tell_up_to(now := self._now())
        return self._untold[0].due - now if self._untold else None

    def so_far(self, place: Place) -> Place:
        """The table without what has yet to be told."""
        view, table = place.view, place.table
        for _, event, _ in reversed(self._untold):
            view = _before(event, view)
            if isinstance(event, events.MatchEnded):
                table = self._in_play or table
        return replace(place, view=view, table=table) if self._untold else place

    def _overtakes(self, event: Event, update: Update) -> bool:
        """Whoever has moved on, or is asked something, must see the present."""
        if isinstance(event, events.Played):
            between_duels = any(isinstance(b.event, events.DuelStarted) for b in self._untold)
            return between_duels or event.seat == update.view.seat
        return isinstance(event, events.Said | events.Dealt | events.MatchEnded)

    def _tell_up_to(self, time: float) -> None:
        while self._untold and self._untold[0].due <= time:
            _, event, update = self._untold.popleft()
            self.story.follow([event], update.table, update.view.seat)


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
            view = replace(view, score=_less(view.score, event))
            hand = replace(hand, points=_less(hand.points, event))
        case events.HandEnded():
            hand = replace(hand, over=False, winner=None, shown=())
        case events.MatchEnded():
            view = replace(view, winner=None)
    return replace(view, hands=[*earlier, hand], awaited=None)


def _less(points: tuple[int, ...], scored: events.Scored) -> tuple[int, ...]:
    first, second = points
    return (first, second - scored.points) if scored.team else (first - scored.points, second)
