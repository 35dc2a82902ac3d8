"""Everything that the table is drawn from, seen from one seat."""

from dataclasses import dataclass

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.names import seat_name
from truco_client.session.place import Place
from truco_client.session.table_log import TableLog
from truco_client.words.coaching import Tip
from truco_client.words.summary import tally_text
from truco_client.words.texts import Texts
from truco_protocol.actions import team_of
from truco_protocol.cards import Card
from truco_protocol.coaching import Hint
from truco_texts.narration import team_text


def team_style(team: int, seat: int | None) -> Style:
    return palette.OURS if team == team_of(seat or 0) else palette.THEIRS


@dataclass(frozen=True)
class Scene(Place):
    texts: Texts
    table_log: TableLog
    seconds_left: int | None = None
    replayed: bool = False
    open_cards: tuple[tuple[Card, ...], ...] | None = None  # Each seat's cards, once revealed.
    tip: Tip | None = None
    suggested: Hint | None = None
    is_beginner: bool = False
    typing: bool = False  # Keys go to the chat.
    wins: tuple[int, ...] | None = None  # Of each side against the other, if they have met.
    tournament_news: str = ""
    is_called: bool = False  # That news is your call to another table.

    @property
    def is_awaited(self) -> bool:
        return not self.replayed and super().is_awaited

    def name(self, seat: int, width: int = 48) -> str:
        return seat_name(self.texts, self.table, seat, width)

    def thrower(self, seat: int, trick: int) -> str:
        """Who threw the seat's card in that trick: it may have changed hands since."""
        taken = self.table.seats[seat]
        former = taken.former if taken else None
        if former and former.deal == self.view.deal and trick < former.cards:
            return former.name
        return self.name(seat)

    def team_text(self, kind: str, team: int) -> str:
        return team_text(self.texts, kind, team, self.view.seat)

    def team_style(self, team: int) -> Style:
        return team_style(team, self.view.seat)

    def tally(self) -> str:
        return tally_text(self.texts, self.table, self.teams)

    def rivalry(self, teams: tuple[int, int]) -> str:
        if self.wins is None:
            return ""
        return self.texts("lobby.met", first=self.wins[teams[0]], second=self.wins[teams[1]])
