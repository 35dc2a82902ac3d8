"""Everything that the table is drawn from, seen from one seat."""

from dataclasses import dataclass

from rich.style import Style

from truco_client.draw import palette
from truco_client.draw.names import seat_name
from truco_client.session.animation import Motion
from truco_client.session.place import Place
from truco_client.session.table_log import TableLog
from truco_client.words.coaching import Tip
from truco_client.words.texts import Texts
from truco_protocol.cards import Card
from truco_protocol.coaching import Hint
from truco_protocol.events import Recited
from truco_protocol.guides import Words
from truco_texts.narration import team_text

_NAME_IN_A_PAIR = 12


def allegiance(is_ours: bool) -> Style:
    return palette.OURS if is_ours else palette.THEIRS


@dataclass(frozen=True)
class Scene(Place):
    texts: Texts
    table_log: TableLog
    seconds_left: int | None = None
    replayed: bool = False
    open_cards: tuple[tuple[Card, ...], ...] | None = None  # Each seat's cards, once revealed.
    discarded: Card | None = None  # The gallo's, in a replay that may show it.
    picked: int | None = None  # The card in your hand that you are about to discard or throw.
    motion: Motion | None = None
    verse: Recited | None = None
    is_covered: bool = False  # Its secrets have been taken out.
    is_asked: bool = False  # One of those is a partner's question.
    tip: Tip | None = None
    suggested: Hint | None = None
    is_beginner: bool = False
    typing: bool = False  # Keys go to the chat.
    rivalry: str = ""  # How the sides have done against each other, if they have met.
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

    @property
    def short_names(self) -> list[str]:
        return [self.name(seat, _NAME_IN_A_PAIR) for seat in range(self.table.players)]

    def team_text(self, kind: str, team: int) -> str:
        names = [self.name(seat) for seat in range(self.table.players)]
        return team_text(self.texts, kind, team, self.view.seat, names)

    def side_text(self, kind: str, side: int) -> str:
        others = {self.table.teams[seat] for seat in self.seats_of(side)} - {side}
        partner = min(others, default=None)
        return team_text(self.texts, kind, side, self.view.seat, self.short_names, partner)

    def side_style(self, side: int) -> Style:
        return allegiance(side == self.own_side)

    def seat_style(self, seat: int) -> Style:
        return self.side_style(self.sides[seat])

    def team_style(self, team: int) -> Style:
        return self.seat_style(self.table.teams.index(team))

    def said(self, words: Words | None) -> str:
        return self.texts.said(words)

    def tally(self) -> str:
        return self.said(self.guide.tally)
