"""The working copy on which one move is worked out."""

from truco_protocol.actions import Action, Contest
from truco_protocol.events import Event, Scored, ScoreReason, Shown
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
        self, team: int, points: int, reason: ScoreReason, call: Action | None = None
    ) -> None:
        """Scores up to the target. Once the match is won, nothing more counts."""
        if self.winner is not None:
            return
        lacking = self.match.rules.target - self.score[team]
        if points >= lacking:
            points, self.winner = lacking, team
        self.score = _plus(self.score, team, points)
        self.hand = self.hand._replace(points=_plus(self.hand.points, team, points))
        self.events.append(Scored(team, points, reason, call))

    def win_hand(
        self, team: int, points: int, reason: ScoreReason, call: Action | None = None
    ) -> None:
        self.award(team, points, reason, call)
        self.hand = self.hand._replace(over=True, winner=team, bet=None, truco_caller=None)

    def tanto(self, seat: int, contest: Contest) -> int:
        cards = self.hand.cards[seat]
        return tanto_of(cards) if contest == "envido" else flor_of(cards) or 0

    def show_later(self, seat: int, contest: Contest) -> None:
        shown = Shown(seat, contest, self.tanto(seat, contest), self.hand.cards[seat])
        self.hand = self.hand._replace(to_show=(*self.hand.to_show, shown))


def _plus(score: Score, team: int, points: int) -> Score:
    return (score[0], score[1] + points) if team else (score[0] + points, score[1])
