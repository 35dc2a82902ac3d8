"""The table's events and chat, with the server's words for them in both languages."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.guides import Told
from truco_protocol.messages import ChatLine, TournamentOpened
from truco_protocol.tables import TableInfo

ENTRIES_KEPT = 500


def is_a_bots_reply(event: object) -> bool:
    """A bot was written to, and says that it can't read."""
    kinds = "bot_needs_phrases", "bot_reads_nothing"
    return isinstance(event, events.TableNews) and event.kind in kinds


class Happening(NamedTuple):
    what: Event | ChatLine | TournamentOpened
    told: Told = Told()
    table: TableInfo | None = None  # As it was then.
    seat: int | None = None  # Yours.


class TableLog:
    def __init__(self) -> None:
        self.entries: deque[Happening] = deque(maxlen=ENTRIES_KEPT)
        self.speech: dict[int, events.Said | events.Spoke | events.Quipped] = {}
        self.points: list[Happening] = []  # Scored since the last card or call.
        self.duel_end: events.HandEnded | None = None
        self.has_recited = False  # You have recited a verse in this hand.
        self.reveals = 0  # Rises with each agreement to reveal, so that an open replay reloads.
        self.last_chat: Happening | None = None  # Of this deal.

    def add_chat(self, line: ChatLine) -> None:
        self.last_chat = Happening(line)
        self.entries.append(self.last_chat)

    def add_events(
        self,
        told: Sequence[tuple[Event, Told]],
        table: TableInfo,
        seat: int | None,
        recap: bool = False,
    ) -> None:
        known = self._already_logged((event for event, _ in told), table.match) if recap else []
        for event, words in told:
            happening = Happening(event, words, table, seat)
            self._update_summary(event, seat)
            if isinstance(event, events.Scored) and words.line:
                self.points.append(happening)
            if event in known:
                known.remove(event)
            else:
                self.entries.append(happening)
                if is_a_bots_reply(event):
                    self.last_chat = happening

    def _already_logged(self, recap: Iterable[Event], match: int | None) -> list[object]:
        """A recap retells the deal from its start, and part of it may be in the log already."""
        logged: list[object] = [e.what for e in self.entries if e.table and e.table.match == match]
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
            case events.HandEnded():
                self.duel_end = event
            case events.Recited():
                self.has_recited |= event.seat == seat
            case events.TableNews(kind="agreed_to_reveal" | "revealed"):
                self.reveals += 1
