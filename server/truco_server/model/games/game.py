"""What a table needs of whatever is played at it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from truco_protocol.coaching import Teaching
from truco_protocol.events import Event, Signalled, Talk
from truco_protocol.tables import TableInfo
from truco_protocol.views import PrivateView, PublicView
from truco_server.records.lines import Entry, SeatMove


@dataclass(frozen=True, slots=True)
class Game(ABC):
    """One match, at one version. It never changes: `after` returns the next."""

    # A solo game is one person's own. It has no other people, no owner's controls and no result.
    is_solo: ClassVar[bool] = False
    # Then every seat needs a device or a bot, and it matters who held it at each deal.
    deals_cards: ClassVar[bool] = True

    version: int
    events: tuple[Event, ...]  # Those that someone who arrives now is told.
    news: tuple[Event, ...]  # Those of the last step alone.

    @property
    @abstractmethod
    def deal(self) -> int:
        """The number of the present deal, or 0 before the first."""

    @property
    @abstractmethod
    def score(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def winner(self) -> int | None: ...

    @property
    @abstractmethod
    def awaited(self) -> int | None:
        """The seat whose move the table waits for."""

    @property
    @abstractmethod
    def deal_is_due(self) -> bool:
        """Whether the table should deal by itself."""

    @abstractmethod
    def header(self) -> list[str]:
        """The first lines of its record."""

    @abstractmethod
    def after(self, entry: Entry) -> Self:
        """The game after one more line of its record."""

    def replay(self, entries: Iterable[Entry]) -> Iterator[Self]:
        """The game after each entry."""
        game = self
        for entry in entries:
            game = game.after(entry)
            yield game

    @abstractmethod
    def public_view(self) -> PublicView: ...

    @abstractmethod
    def private_view(
        self, seat: int | None, signals: tuple[Signalled, ...], talk: Sequence[Talk]
    ) -> PrivateView: ...

    @abstractmethod
    def allows_team_chat(self, seat: int | None) -> bool: ...

    @property
    @abstractmethod
    def sides(self) -> tuple[int, ...]:
        """By seat: who is with whom just now."""

    def cards_thrown(self, seat: int, version: int) -> int:
        """By that seat in this deal, up to that version."""
        return 0

    def talk_that_stands(self, talk: Sequence[Talk]) -> list[Talk]:
        """What still matters of a team's talk, after the last step."""
        return []

    def quips(self, table: TableInfo) -> Sequence[Event]:
        """What the table's bots say about the last step."""
        return ()

    @property
    def teaching(self) -> Teaching | None:
        """What to tell a learner now."""
        return None

    @property
    def script(self) -> Sequence[SeatMove]:
        """The moves that its bots must follow, if any."""
        return ()
