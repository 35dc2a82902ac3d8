"""The working copy on which one move is worked out."""

from collections.abc import Sequence

from truco_protocol.actions import Action, Contest
from truco_protocol.events import Event, Scored, ScoreReason, Shown
from truco_server.rules.formats import format_of
from truco_server.rules.state import Hand, Match, Score
from truco_server.rules.tanto import flor_of, tanto_of


class Outcome:
    """Collects a move's new hand, score and events. It never outlives `apply`."""

    __slots__ = ("events", "hand", "match", "score", "winner")

    def __init__(self, match: Match, hand: Hand) -> None:
        self.match = match  # As it was before the move.
        self.hand = hand
        self.score = match.score
        self.winner: int | None = None
        self.events: list[Event] = []

    def award(
        self, side: int, points: int, reason: ScoreReason, call: Action | None = None
    ) -> None:
        """Once the match is won, nothing more counts."""
        if self.winner is not None:
            return
        match, before = self.match, self.score
        teams = format_of(match).scorers(match, side)
        self.score, self.winner = after_scoring(before, teams, points, match.rules.target)
        in_hand = list(self.hand.points)
        for team in teams:
            in_hand[team] += (gained := self.score[team] - before[team])
            self.events.append(Scored(team, gained, reason, call))
        self.hand = self.hand._replace(points=tuple(in_hand))

    def win_hand(
        self, side: int, points: int, reason: ScoreReason, call: Action | None = None
    ) -> None:
        self.award(side, points, reason, call)
        self.hand = self.hand._replace(over=True, winner=side, bet=None, truco_caller=None)

    def tanto(self, seat: int, contest: Contest) -> int:
        cards = self.hand.cards[seat]
        return tanto_of(cards) if contest == "envido" else flor_of(cards) or 0

    def show_later(self, seat: int, contest: Contest) -> None:
        shown = Shown(seat, contest, self.tanto(seat, contest), self.hand.cards[seat])
        self.hand = self.hand._replace(to_show=(*self.hand.to_show, shown))


def after_scoring(
    score: Score, teams: Sequence[int], points: int, target: int
) -> tuple[Score, int | None]:
    """The score, and any winner. Of two who get there at once, the one ahead, or else the first."""
    after = list(score)
    for team in teams:
        after[team] = min(score[team] + points, target)
    return tuple(after), max(teams, key=score.__getitem__) if target in after else None
