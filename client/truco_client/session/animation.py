"""What shows for a moment only: a card on its way, a trick being taken, and a verse.

It changes how the table is drawn, and never when a key counts.
"""

from collections.abc import Callable
from typing import NamedTuple

from truco_client.session.conventions import VERSE_TIME
from truco_protocol import events
from truco_protocol.cards import Card
from truco_protocol.views import View

FRAME_TIME = 0.07
_TAKING_FRAMES = 3


class Motion(NamedTuple):
    card: Card
    away: int  # From its place: towards its player, or if negative, over the card that it beats.


class Animation:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._frames: list[tuple[float, Motion | None]] = []  # Each with the time of its end.
        self._verse: tuple[float, events.Recited] | None = None

    def note(self, event: events.Event, view: View) -> None:
        now = self._now()
        match event:
            case events.Played():
                steps = enumerate((Motion(event.card, 2), Motion(event.card, 1), None), 1)
                self._frames = [(now + at * FRAME_TIME, motion) for at, motion in steps]
            case events.TrickEnded(seat=int(seat)) if self._frames:
                end = self._frames[-1][0] + _TAKING_FRAMES * FRAME_TIME
                self._frames.append((end, Motion(view.played[seat][event.trick - 1], -1)))
            case events.Recited():
                self._verse = now + VERSE_TIME, event

    @property
    def motion(self) -> Motion | None:
        return next((motion for end, motion in self._frames if self._now() < end), None)

    @property
    def verse(self) -> events.Recited | None:
        return self._verse[1] if self._verse and self._now() < self._verse[0] else None

    def changes(self) -> list[float]:
        """The times at which it will next look different."""
        ends = (end for end, _ in (*self._frames, *filter(None, [self._verse])))
        return [end for end in ends if self._now() < end]
