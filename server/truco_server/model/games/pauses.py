"""How long the telling of a move takes. The table's bots and its clock wait that long."""

from collections.abc import Sequence

from truco_protocol.events import DuelStarted, Event, Scored, Spoke

TANTO_SECONDS = 1.1
PAYING_SECONDS = 1.3
DUEL_SECONDS = 3.5


def pauses_before(events: Sequence[Event], pace: float) -> list[float]:
    """Each event's, in seconds."""
    pauses = [0.0] * len(events)
    for at, event in enumerate(events):
        if isinstance(event, Spoke):
            pauses[at] = TANTO_SECONDS * pace
        elif isinstance(event, Scored) and at and isinstance(events[at - 1], Spoke):
            pauses[at] = PAYING_SECONDS * pace
        elif isinstance(event, DuelStarted) and event.duel > 1:
            pauses[at] = DUEL_SECONDS * pace
    return pauses
