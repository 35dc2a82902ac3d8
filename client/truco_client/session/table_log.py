"""The table's events and chat, kept as data so that they can be shown in either language."""

from collections import deque
from collections.abc import MutableSequence, Sequence
from dataclasses import replace

from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.messages import ChatLine
from truco_protocol.tables import TableInfo
from truco_texts.narration import Happening

ENTRIES_KEPT = 500


def is_a_bots_reply(event: object) -> bool:
    """A bot was written to, and says that it can't read."""
    kinds = "bot_needs_phrases", "bot_reads_nothing"
    return isinstance(event, events.TableNews) and event.kind in kinds


def _add(told: MutableSequence[Happening], new: Happening, table: TableInfo) -> None:
    """What the pair scores comes as an event for each of the two, and is told once."""
    last, event = told[-1] if told else None, new.what
    if (
        table.has_gallo()
        and last
        and last.partner is None
        and isinstance(last.what, events.Scored)
        and isinstance(event, events.Scored)
        and last.what != event == replace(last.what, team=event.team)
    ):
        told[-1] = replace(last, partner=event.team)
    else:
        told.append(new)


def _events_in(happening: Happening) -> list[object]:
    event = happening.what
    if isinstance(event, events.Scored) and happening.partner is not None:
        return [event, replace(event, team=happening.partner)]
    return [event]


class TableLog:
    def __init__(self) -> None:
        self.entries: deque[Happening] = deque(maxlen=ENTRIES_KEPT)
        self.speech: dict[int, events.Said | events.Spoke | events.Quipped] = {}
        self.points: list[Happening] = []  # Scored since the last card or call.
        self.has_recited = False  # You have recited a verse in this hand.
        self.reveals = 0  # Rises with each agreement to reveal, so that an open replay reloads.
        self.last_chat: Happening | None = None  # Of this deal.

    def add_chat(self, line: ChatLine) -> None:
        self.last_chat = Happening(line)
        self.entries.append(self.last_chat)

    def add_events(
        self, new_events: Sequence[Event], table: TableInfo, seat: int | None, recap: bool = False
    ) -> None:
        # At a real deck, a seat with no name is not a free one.
        names = tuple(
            taken.name if taken else f"#{number}" if table.real_cards else None
            for number, taken in enumerate(table.seats, 1)
        )
        known = self._already_logged(new_events, table.match) if recap else []
        by_name = table.real_cards and all(table.seats)
        for event in new_events:
            happening = Happening(event, names, seat, table.match, teams_by_name=by_name)
            self._update_summary(event, seat)
            if isinstance(event, events.Scored):
                _add(self.points, happening, table)
            if event in known:
                known.remove(event)
            else:
                _add(self.entries, happening, table)
                if is_a_bots_reply(event):
                    self.last_chat = self.entries[-1]

    def _already_logged(self, recap: Sequence[Event], match: int | None) -> list[object]:
        """A recap retells the deal from its start, and part of it may be in the log already."""
        logged = [e for each in self.entries if each.match == match for e in _events_in(each)]
        dealt = next((event for event in recap if isinstance(event, events.Dealt)), None)
        return logged[logged.index(dealt) :] if dealt in logged else []

    def _update_summary(self, event: Event, seat: int | None) -> None:
        match event:
            case events.Dealt() | events.DuelStarted():
                self.speech.clear()
                self.points.clear()
                self.has_recited = False
                if isinstance(event, events.Dealt):
                    self.last_chat = None
            case events.Played():
                self.speech.clear()
                self.points.clear()
            case events.Said():
                self.points.clear()
                self.speech[event.seat] = event
            case events.Spoke() | events.Quipped():
                self.speech[event.seat] = event
            case events.Phrased() | events.Consulted() | events.Advised() | events.AskedCards():
                self.speech.pop(event.seat, None)  # The view has these, for as long as they matter.
            case events.Recited():
                self.has_recited |= event.seat == seat
            case events.TableNews(kind="agreed_to_reveal" | "revealed"):
                self.reveals += 1
