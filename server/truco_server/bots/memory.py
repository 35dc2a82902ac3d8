"""What a seat has been told: the hand in play, and the last few that it has yet to learn from."""

from collections import deque
from collections.abc import Iterator

from truco_protocol.events import Announcement, Dealt, DuelStarted, Event, HandEnded, Signalled
from truco_protocol.messages import Update
from truco_server.bots.situation import Situation

_UNREVIEWED_HANDS = 4


class Memory:
    def __init__(self) -> None:
        self._update: Update | None = None
        self._events: list[Event] = []  # Of this hand or duel.
        self._finished: deque[Situation] = deque(maxlen=_UNREVIEWED_HANDS)

    def see(self, update: Update) -> None:
        """Takes in each update of the seat, in order. The first may be a recap."""
        self._update = update
        if update.recap:
            self._events = []
        for event in update.events:
            if isinstance(event, Dealt | DuelStarted):
                self._events = []
            elif isinstance(event, HandEnded) and not update.recap:
                self._keep_for_review(update)
            if not isinstance(event, Announcement | Signalled):
                self._events.append(event)

    def situation(self) -> Situation | None:
        """None unless the seat is playing a hand."""
        if self._update is None:
            return None
        view = self._update.view
        if view.seat is None or view.awaited is None or view.seat not in view.hands[-1].seats:
            return None
        return Situation(view.seat, view, self._update.table, view.hands[-1], self._events)

    def finished_hands(self) -> Iterator[Situation]:
        """Each is given once."""
        while self._finished:
            yield self._finished.popleft()

    def _keep_for_review(self, update: Update) -> None:
        view = update.view
        ended = [hand for hand in view.hands if hand.over]
        if ended and view.seat in ended[-1].seats:
            self._finished.append(Situation(view.seat, view, update.table, ended[-1], self._events))
