"""A match that is played with a real deck, and only scored here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from truco_protocol.events import Signalled, Talk
from truco_protocol.settings import teams_of
from truco_protocol.views import PrivateView, PublicView, Sheet, SheetLine
from truco_server.model.games import views
from truco_server.model.games.game import Game
from truco_server.records.header import format_header
from truco_server.records.lines import Entry, step
from truco_server.rules import Match, sheet


@dataclass(frozen=True, slots=True)
class RealDeckGame(Game):
    deals_cards: ClassVar[bool] = False

    match: Match

    @property
    def deal(self) -> int:
        return self.match.deals

    @property
    def score(self) -> tuple[int, ...]:
        return self.match.score

    @property
    def winner(self) -> int | None:
        return self.match.winner

    @property
    def awaited(self) -> None:
        return None

    @property
    def deal_is_due(self) -> bool:
        return False

    def header(self) -> list[str]:
        return format_header(self.match)

    def after(self, entry: Entry) -> Self:
        match, news = step(self.match, entry)
        return replace(self, version=self.version + 1, news=tuple(news), match=match)

    def public_view(self) -> PublicView:
        match = self.match
        marks = tuple(SheetLine(each.team, each.points, each.partner) for each in match.marks)
        view = views.public_view(match)
        view.sheet = Sheet(marks, sheet.falta(match), sheet.may_unmark(match))
        return view

    def private_view(
        self, seat: int | None, signals: tuple[Signalled, ...], talk: Sequence[Talk]
    ) -> PrivateView:
        view = views.without_cards(seat, team_chat=False)
        view.heir = views.heir_among_three(self.match, seat)
        return view

    def allows_team_chat(self, seat: int | None) -> bool:
        return False

    @property
    def sides(self) -> tuple[int, ...]:
        return teams_of(self.match.rules.players)
