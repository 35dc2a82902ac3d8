"""A match whose cards the table deals."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from truco_protocol.errors import Refused
from truco_protocol.events import Discarded, Event, Played, Said, Signalled, Talk
from truco_protocol.settings import teams_of
from truco_protocol.tables import TableInfo
from truco_protocol.views import PrivateView, PublicView
from truco_server import rules
from truco_server.model.games import team_talk, views
from truco_server.model.games.game import Game
from truco_server.model.games.quips import quips
from truco_server.records.header import format_header
from truco_server.records.lines import Entry, SeatMove, step
from truco_server.rules import Match
from truco_server.rules.crossing import still_stands
from truco_server.rules.legality import awaited
from truco_server.rules.refusals import EXPLANATIONS, why_not


@dataclass(frozen=True, slots=True)
class CardGame(Game):
    states: tuple[Match, ...]  # One for each version since the deal.

    @staticmethod
    def before_the_deal(match: Match, version: int = 0) -> "CardGame":
        return CardGame(version, (), (), (match,))

    @property
    def match(self) -> Match:
        return self.states[-1]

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
    def awaited(self) -> int | None:
        hand = self.match.live_hand
        return awaited(hand) if hand else None

    @property
    def deal_is_due(self) -> bool:
        return self.match.deal_due

    def header(self) -> list[str]:
        return format_header(self.match)

    def after(self, entry: Entry) -> Self:
        match, events = step(self.match, entry)
        if isinstance(entry, SeatMove) and entry.by == "clock":
            events = [_by_clock(each, entry.seat) for each in events]
        news, is_new_deal = tuple(events), match.deals != self.deal
        return replace(
            self,
            version=self.version + 1,
            events=news if is_new_deal else self.events + news,
            news=news,
            states=(match,) if is_new_deal else (*self.states, match),
        )

    def check(self, seat_move: SeatMove, seen: int) -> None:
        """Refuses a move unless it has stood, with one meaning, since version `seen`."""
        age = self.version - seen
        if age < 0:
            raise Refused("illegal", "`seen` is ahead of the table.", "table_moved")
        seat, move = seat_move.seat, seat_move.move
        on_offer = move in rules.offers(self.match, seat)
        if on_offer and (
            age == 0
            or (age < len(self.states) and still_stands(self.states[-age - 1 :], seat, move))
        ):
            return
        reason = "table_moved" if on_offer else why_not(self.match, seat, move)
        raise Refused("stale" if age else "illegal", f"Refused: {EXPLANATIONS[reason]}.", reason)

    def cards_thrown(self, seat: int, version: int) -> int:
        age = min(self.version - version, len(self.states) - 1)
        hand = self.states[-age - 1].hand
        return len(hand.played[seat]) if hand else 0

    def public_view(self) -> PublicView:
        return views.public_view(self.match)

    def private_view(
        self, seat: int | None, signals: tuple[Signalled, ...], talk: Sequence[Talk]
    ) -> PrivateView:
        return views.private_view(self.match, seat, signals, talk)

    def allows_team_chat(self, seat: int | None) -> bool:
        return seat is not None and team_talk.allows_team_chat(self.match, seat)

    @property
    def sides(self) -> tuple[int, ...]:
        hand = self.match.hand
        return hand.sides if hand else teams_of(self.match.rules.players)

    def talk_that_stands(self, talk: Sequence[Talk]) -> list[Talk]:
        return team_talk.after_a_step(talk, self.news, self.match.live_hand)

    def quips(self, table: TableInfo) -> Sequence[Event]:
        return quips(table, self.sides, self.news, self.version)


def _by_clock(event: Event, seat: int) -> Event:
    if isinstance(event, Played | Said | Discarded) and event.seat == seat:
        return replace(event, by_clock=True)
    return event
