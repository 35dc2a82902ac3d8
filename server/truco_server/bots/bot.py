"""A computer player: it remembers its updates, talks to its partners, and picks its moves."""

from random import Random
from typing import ClassVar, Protocol

from truco_protocol.actions import ENVIDO_CALLS, Advice, Level
from truco_protocol.cards import Card
from truco_protocol.events import (
    AskedCards,
    Consulted,
    Dealt,
    DuelStarted,
    Phrased,
    Played,
    Said,
)
from truco_protocol.messages import Update
from truco_protocol.views import Offer, View
from truco_server.bots import asking, partner
from truco_server.bots.asking import Doubt
from truco_server.bots.blunders import hand_is_lost, hand_is_won, hand_looks_lost, sensible_offers
from truco_server.bots.hard import HardStrategy, own_score
from truco_server.bots.heuristics import EASY, NORMAL, HeuristicStrategy
from truco_server.bots.memory import Memory
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import Remark, remarks_due
from truco_server.model.games.signals import signals_for

# After this share of its own cards, it thinks of calling without waiting for its next turn.
OUT_OF_TURN = 0.2


class ComputerPlayer(Protocol):
    """What a bot's seat needs of a bot."""

    def see(self, update: Update) -> None: ...

    def remarks(self) -> list[Remark]: ...

    def advice(self) -> Advice | None: ...

    def decide(self) -> Offer | None: ...

    def doubt(self, offer: Offer) -> Doubt | None: ...

    def is_listening(self) -> bool: ...


class Strategy(Protocol):
    """A way of playing. None is to pass, where that is possible, and otherwise to carry on."""

    calls_out_of_turn: ClassVar[bool]
    minds_its_own_score: ClassVar[bool]

    def review(self, finished: Situation) -> None: ...

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        """Opens or answers an envido, or disputes a flor."""

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None: ...

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer: ...

    def discard(self, situation: Situation, rng: Random) -> Card: ...


class Bot:
    asks_first: ClassVar[bool] = True

    def __init__(self, level: Level | Strategy, rng: Random) -> None:
        self._strategy = _strategy_of(level) if isinstance(level, str) else level
        self._seed = rng.getrandbits(64)
        self.memory = Memory()
        self._moves = 0
        self._last_card_by: int | None = None
        self._remarked: set[Remark] = set()
        self._asked_for_tanto = self._asked_for_cards = False

    def see(self, update: Update) -> None:
        self.memory.see(update)
        for event in update.events:
            if isinstance(event, Played | Said):
                self._moves += 1
                self._last_card_by = event.seat if isinstance(event, Played) else None
            elif isinstance(event, Dealt | DuelStarted):
                self._remarked = set()
                self._asked_for_tanto = self._asked_for_cards = False
                self._last_card_by = None
            elif isinstance(event, Phrased):
                self._hear(event, update.view)
            elif isinstance(event, Consulted) and event.call in ENVIDO_CALLS:
                self._asked_for_tanto |= self._has_yet_to_tell(event.seat)
            self._asked_for_cards |= isinstance(event, AskedCards)

    def remarks(self) -> list[Remark]:
        """What it wants to tell its partners now. Each is returned once."""
        situation = self.memory.situation()
        if situation is None or not situation.partners:
            return []
        remarks = [remark for remark in remarks_due(situation) if remark not in self._remarked]
        self._remarked.update(remarks)
        if self._asked_for_tanto:
            self._asked_for_tanto = False
            remarks.append(("my_tanto", situation.view.tanto))
        if self._asked_for_cards:
            self._asked_for_cards = False
            remarks += [each for each in signals_for(situation.ranks) if each not in remarks]
        return remarks

    def advice(self) -> Advice | None:
        situation = self.memory.situation()
        return partner.advice_due(situation) if situation else None

    def doubt(self, offer: Offer) -> Doubt | None:
        """What it has to ask a person before it takes this offer."""
        situation = self._situation()
        return asking.doubt(situation, offer) if situation and self.asks_first else None

    def is_listening(self) -> bool:
        situation = self.memory.situation()
        return situation is not None and asking.is_listening(situation)

    def decide(self) -> Offer | None:
        """Its move: always one when it is awaited, and now and then a call out of turn."""
        situation = self._situation()
        if situation is None or not situation.view.offers:
            return None
        wish = self._wish(situation)
        if wish and self.asks_first and asking.needs_a_yes(situation, wish):
            can_ask = situation.view.awaited == situation.seat and self.doubt(wish)
            safe = (e for e in situation.view.offers if not asking.needs_a_yes(situation, e))
            return wish if can_ask else self._wish(situation.with_offers(safe))
        return wish

    def _wish(self, situation: Situation) -> Offer | None:
        if situation.view.awaited != situation.seat:
            return self._interject(situation)
        if situation.view.offers[0].action == "discard":
            return Offer("discard", self._strategy.discard(situation, self._dice()))
        if self._strategy.minds_its_own_score and (losing := own_score.way_to_lose(situation)):
            return losing
        return self._choose(situation, sensible_offers(situation) or list(situation.view.offers))

    def _situation(self) -> Situation | None:
        situation = self.memory.situation()
        if situation and self._strategy.minds_its_own_score and situation.view.gallo is not None:
            return own_score.without_gifts(situation)
        return situation

    def _choose(self, situation: Situation, offers: list[Offer]) -> Offer:
        rng, choices = self._dice(), Choices(offers)
        if "flor" in choices.said:
            return choices.said["flor"]
        for finished in self.memory.finished_hands():
            self._strategy.review(finished)
        told = partner.as_told(situation, choices)
        if situation.bet_calls:
            return told or self._strategy.bet(situation, choices, rng) or offers[0]
        if bet := self._open_envido(situation, choices, rng):
            return bet
        if situation.call is not None:
            return told or self._answer_truco(situation, choices, rng) or offers[0]
        if (mazo := partner.mazo_as_told(situation)) and not hand_is_won(situation):
            return mazo
        return self._call_truco(situation, choices, rng) or self._strategy.card(
            situation, choices, rng
        )

    def _open_envido(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if advice := situation.envido_advice:
            return (
                None if advice == "dont_call" else Choices(situation.view.offers).said.get(advice)
            )
        return self._strategy.bet(situation, choices, rng) if choices.bets else None

    def _answer_truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        answer = self._strategy.truco(situation, choices, rng)
        if situation.call_advice == "call_truco" and answer is choices.decline:
            return choices.accept or answer
        return answer

    def _call_truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if choices.truco is None:
            return None
        if situation.call_advice == "call_truco" and not hand_is_lost(situation):
            return choices.truco
        if situation.hand.envido_open and situation.seat not in situation.hand.pies:
            return None  # A truco that is accepted would take the envido from its pie.
        call = self._strategy.truco(situation, choices, rng)
        return None if call and hand_looks_lost(situation) else call

    def _interject(self, situation: Situation) -> Offer | None:
        if situation.call is not None:
            return None
        if situation.call_advice != "call_truco":
            if situation.people:
                return None  # It would have to ask, and the table isn't waiting for it.
            if self._last_card_by != situation.seat or situation.hand.envido_open:
                return None
            if not self._strategy.calls_out_of_turn or self._dice().random() >= OUT_OF_TURN:
                return None
        return self._call_truco(situation, Choices(sensible_offers(situation)), self._dice(1))

    def _dice(self, throw: int = 0) -> Random:
        """The same until the next move, so that asking again never makes a call likelier."""
        return Random(self._seed + 2 * self._moves + throw)

    def _has_yet_to_tell(self, asker: int) -> bool:
        situation = self.memory.situation()
        return bool(
            situation and asker in situation.people and situation.told_tanto(situation.seat) is None
        )

    def _hear(self, said: Phrased, view: View) -> None:
        seat, sides = view.seat, view.hands[-1].sides
        if said.seat == seat:
            self._asked_for_tanto &= said.phrase != "my_tanto"
        elif said.phrase == "ask_tanto" and seat is not None:
            self._asked_for_tanto |= sides[said.seat] == sides[seat]


def _strategy_of(level: Level) -> Strategy:
    if level == "hard":
        return HardStrategy()
    return HeuristicStrategy(EASY if level == "easy" else NORMAL)
