"""What the others have given away in a hand: the calls they made or didn't, and their cards."""

from operator import sub
from typing import NamedTuple

from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.cards import Card
from truco_protocol.events import Played, Said, Scored, TrickEnded
from truco_server.bots.hard.base import Stage
from truco_server.bots.hard.habits import Habit
from truco_server.bots.position import NO_CARD, Position, Ranks, position_of, ranks_of
from truco_server.bots.situation import Situation
from truco_server.rules import Match
from truco_server.rules.outcome import after_scoring
from truco_server.rules.stakes import TRUCO_STAKES, bet_stakes, lacking, raises_over
from truco_server.rules.tricks import RANK

# Below this a falta is an ordinary call, and says nothing more than one.
_BIG_FALTA = 5
_MOST_PRESSURE = 4.5


class EnvidoTell(NamedTuple):
    habit: Habit
    did: bool
    pressure: float


class TrucoTell(NamedTuple):
    habit: Habit
    did: bool
    pressure: float
    stage: Stage  # The rivals', at that moment.
    played: dict[int, Ranks]  # What each of them had played by then.


class CardTell(NamedTuple):
    rank: int
    played: Ranks  # His earlier cards.
    position: Position  # His team's, before this card.


def bet_pressure(match: Match, calls: tuple[Action, ...]) -> float:
    stakes = bet_stakes(match, calls)
    usual = 8 if calls[0] == "flor" else 2
    pressure: float = (stakes.accepted / usual) ** 0.75
    return min(pressure, _MOST_PRESSURE)


def truco_pressure(worth: int) -> float:
    """Of a call made on a hand that is worth this much."""
    return (worth + 1) / 2


class Tells:
    """Replays a hand's events. A choice that the score forced tells nothing, and is left out."""

    def __init__(self, situation: Situation) -> None:
        self.envido: list[EnvidoTell] = []
        self.truco: list[TrucoTell] = []
        self.cards: dict[int, list[CardTell]] = {seat: [] for seat in situation.rivals}
        self.envido_moves: list[tuple[tuple[bool, tuple[Action, ...]], Action]] = []

        self._situation = situation
        hand = situation.hand
        before = tuple(map(sub, situation.view.score, hand.points))
        self.match = self._now = situation.match._replace(score=before)
        self._rivals, self._sides = situation.other_side, hand.sides
        self._played: list[list[Card]] = [[] for _ in situation.view.played]
        self._tricks: list[int | None] = []
        self._worth = 1
        self._since = 0
        self._by_mano = True  # The mano's team has the first word in the envido.
        self._quiero: int | None = None
        self._truco_pending = False
        self._envido_open = True
        self._calls: tuple[Action, ...] = ()
        self._in_flor = False
        for event in situation.events:
            if isinstance(event, Played):
                self._on_card(event)
            elif isinstance(event, Said):
                self._on_said(event.action, self._sides[event.seat])
            elif isinstance(event, TrickEnded):
                self._tricks.append(event.seat)
                self._envido_open = False
            elif isinstance(event, Scored):
                score, _ = after_scoring(
                    self._now.score, [event.team], event.points, self.match.rules.target
                )
                self._now = self._now._replace(score=score)
                self._calls, self._in_flor = (), False

    def stage(self, side: int) -> Stage:
        tricks = len(self._tricks)
        last = [RANK[cards[tricks - 1]] for cards in self._played if len(cards) >= tricks > 0]
        last_winner = max(last, default=NO_CARD)
        return Stage(
            self._position(side), last_winner, self._worth, self._since, self._lacking(side)
        )

    def envido_node(self, side: int) -> tuple[bool, tuple[Action, ...]]:
        is_mano = side == self._situation.sides_in_order[0]
        return self._by_mano if self._calls else is_mano, self._calls

    def _on_card(self, event: Played) -> None:
        seat = event.seat
        if self._sides[seat] == self._rivals:
            position = self._position(self._rivals)
            self.cards[seat].append(
                CardTell(RANK[event.card], ranks_of(self._played[seat]), position)
            )
            if len(position.to_play) == 1:  # The team's last word in this trick.
                if self._envido_open:
                    self.envido.append(EnvidoTell("opens_envido", False, 1.0))
                    self.envido_moves.append((self.envido_node(self._rivals), "quiero"))
                if self._worth < 4 and self._quiero in (None, self._rivals):
                    self._truco_call(False)
        self._played[seat].append(event.card)
        self._since += 1

    def _on_said(self, action: Action, side: int) -> None:
        if action == "flor":
            self._envido_open, self._in_flor = False, True
        elif action in TRUCO_STAKES:
            self._on_truco(side)
        elif action in ENVIDO_CALLS or self._calls:
            self._on_envido(action, side)
        elif self._truco_pending and not self._in_flor:
            self._answer_truco(side, accepted=action == "quiero", raised=False)

    def _on_truco(self, side: int) -> None:
        if self._truco_pending:
            self._answer_truco(side, accepted=True, raised=True)
        elif side == self._rivals:
            self._truco_call(True)
        self._truco_pending = True

    def _truco_call(self, did: bool) -> None:
        if self._worth < min(self._lacking(self._rivals)):
            self._note_truco("calls_truco" if self._tricks else "calls_early", did, self._worth)

    def _answer_truco(self, side: int, accepted: bool, raised: bool) -> None:
        worth = self._worth
        if side == self._rivals:
            if worth < self._lacking(side)[1]:
                self._note_truco("accepts_truco", accepted, worth)
            if accepted and worth < 3 and worth + 1 < min(self._lacking(side)):
                self._note_truco("raises_truco", raised, worth)
        self._worth, self._quiero, self._since = worth + 1, side, 0
        self._truco_pending = self._envido_open = False

    def _note_truco(self, habit: Habit, did: bool, worth: int) -> None:
        played = {seat: ranks_of(self._played[seat]) for seat in self._situation.rivals}
        stage = self.stage(self._rivals)
        self.truco.append(TrucoTell(habit, did, truco_pressure(worth), stage, played))

    def _on_envido(self, action: Action, side: int) -> None:
        calls, match, tells = self._calls, self.match, self.envido
        raised = action in ENVIDO_CALLS
        node = self.envido_node(side)
        self._envido_open, self._by_mano = False, node[0]
        self._calls = (*calls, action) if raised else ()
        if side != self._rivals:
            return
        self.envido_moves.append((node, "no_quiero" if action == "mazo" else action))
        higher = raises_over(calls) if calls else ENVIDO_CALLS
        stays = raised or action == "quiero"
        if not calls:
            tells.append(EnvidoTell("opens_envido", True, 1.0))
            if action != "falta_envido":
                tells.append(EnvidoTell("opens_real", action == "real_envido", 2.0))
        elif bet_stakes(match, calls).declined < self._lacking(side)[1]:
            tells.append(EnvidoTell("accepts_envido", stays, bet_pressure(match, calls)))
            if stays and higher:
                pressure = bet_pressure(match, (*calls, higher[0]))
                tells.append(EnvidoTell("raises_envido", raised, pressure))
        falta = (*calls, ENVIDO_CALLS[-1])
        if raised and len(higher) > 1 and bet_stakes(match, falta).accepted >= _BIG_FALTA:
            tells.append(EnvidoTell("says_falta", action == falta[-1], bet_pressure(match, falta)))

    def _lacking(self, side: int) -> tuple[int, int]:
        """That side's, and then the other's."""
        other = self._situation.side if side == self._rivals else self._rivals
        return lacking(self._now, side), lacking(self._now, other)

    def _position(self, side: int) -> Position:
        return position_of(side, self._situation.hand, self._tricks, self._played)
