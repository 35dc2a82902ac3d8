"""What has happened at the table, kept as data so that it can be retold in either language."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.tables import TableInfo

if TYPE_CHECKING:
    from truco_protocol.messages import ChatLine

REMEMBERED = 500


@dataclass(frozen=True)
class Happening:
    what: "Event | ChatLine"
    names: tuple[str | None, ...] = ()  # As they were then: seats change hands, or are free.
    seat: int | None = None
    match: int | None = None


class Story:
    def __init__(self) -> None:
        self.log: deque[Happening] = deque(maxlen=REMEMBERED)
        self.speech: dict[int, events.Said | events.Spoke | events.Phrased] = {}
        self.points: list[events.Scored] = []  # Scored since the last card or call.
        self.asked_for_tanto = False
        self.last_chat: Happening | None = None  # Of this deal.

    def hear(self, line: "ChatLine") -> None:
        self.last_chat = Happening(line)
        self.log.append(self.last_chat)

    def follow(
        self, news: Sequence[Event], table: TableInfo, seat: int | None, recap: bool = False
    ) -> None:
        names = tuple(taken.name if taken else None for taken in table.seats)
        known = self._told_of_deal(news, table.match) if recap else []
        for event in news:
            self._note(event, seat)
            if event in known:
                known.remove(event)
            else:
                self.log.append(Happening(event, names, seat, table.match))

    def _told_of_deal(self, recap: Sequence[Event], match: int | None) -> list[object]:
        """A recap retells the deal from its start, and part of it may be in the log already."""
        told: list[object] = [each.what for each in self.log if each.match == match]
        dealt = next((event for event in recap if isinstance(event, events.Dealt)), None)
        return told[told.index(dealt) :] if dealt in told else []

    def _note(self, event: Event, seat: int | None) -> None:
        match event:
            case events.Dealt():
                self.speech.clear()
                self.points.clear()
                self.asked_for_tanto = False
                self.last_chat = None
            case events.Played():
                self.points.clear()
                # Advice stays up for whoever has yet to play in this trick.
                self.speech = {
                    speaker: said
                    for speaker, said in self.speech.items()
                    if isinstance(said, events.Phrased)
                }
            case events.TrickEnded() | events.DuelStarted():
                self.speech.clear()
                self.asked_for_tanto = False
            case events.Said():
                self.points.clear()
                self.speech[event.seat] = event
            case events.Spoke():
                self.speech[event.seat] = event
            case events.Phrased():
                self.speech[event.seat] = event
                if event.phrase == "ask_tanto" and event.seat != seat:
                    self.asked_for_tanto = True
                elif event.phrase == "my_tanto" and event.seat == seat:
                    self.asked_for_tanto = False
            case events.Scored():
                self.points.append(event)
