"""Players who go by rules of thumb: `easy` and `normal`."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from truco_protocol.cards import Card
from truco_protocol.views import Offer
from truco_server.bots.cardplay import obvious_card, usual_card
from truco_server.bots.discards import usual_discard
from truco_server.bots.odds import strength
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands, guessed_tanto
from truco_server.rules.tricks import RANK


@dataclass(frozen=True)
class Style:
    """Tantos are for 1v1, and rise with the number of rivals. Strengths run from 0 to 1."""

    opens_with: int = 25
    accepts_with: int = 24
    calls_at: float = 0.64
    accepts_at: float = 0.33
    bluffs: float = 0.22  # How often it calls with too little.
    misjudges: float = 0.0  # The spread of its error about its cards' strength.
    careless: float = 0.0  # How often it throws any card, unless the right one is obvious.


NORMAL = Style()
EASY = Style(30, 24, calls_at=0.85, accepts_at=0.4, bluffs=0.02, misjudges=0.25, careless=0.6)

_TANTO_FOR_RIVALS = {1: 0, 2: 2, 3: 3}


@dataclass(frozen=True)
class HeuristicStrategy:
    style: Style
    calls_out_of_turn: ClassVar[bool] = True
    minds_its_own_score: ClassVar[bool] = False

    def review(self, finished: Situation) -> None:
        """It learns nothing."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if situation.hand.flores:
            return _dispute_flor(situation, choices)
        tanto = guessed_tanto(situation) - _TANTO_FOR_RIVALS[len(situation.rivals)]
        if not situation.bet_calls:
            return self._open_envido(situation, choices, tanto, rng)
        for offer in reversed(choices.bets):
            if tanto >= min(self._tanto_needed(situation, offer) + 3, _sure_tanto(situation)):
                return offer
        if choices.accept and tanto >= self._tanto_needed(situation, choices.accept):
            return choices.accept
        return choices.decline or choices.accept

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        style, position, worth = self.style, situation.position, situation.hand.worth
        chance = strength(position, guessed_hands(situation)) + rng.gauss(0, style.misjudges)
        ours, theirs = situation.lacking
        nothing_to_lose = worth >= theirs
        if situation.call is None:
            if worth >= ours:
                return None
            # Good cards keep quiet in the first trick, so as not to scare the rivals off.
            needed = style.calls_at + 0.09 * (worth - 1) + (0 if position.results else 0.12)
            bluff = position.results and worth == 1 and rng.random() < style.bluffs
            return choices.truco if chance >= needed or bluff or nothing_to_lose else None
        raises = chance >= style.calls_at + 0.1 + 0.06 * worth or worth + 1 >= theirs
        accepts = chance >= style.accepts_at + 0.08 * (worth - 1) or not choices.decline
        if accepts and raises and choices.truco and worth + 1 < ours:
            return choices.truco
        return choices.accept if accepts and choices.accept else choices.decline

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        card = obvious_card(situation)
        if card is None:
            careless = rng.random() < self.style.careless
            card = rng.choice(situation.cards) if careless else usual_card(situation)
        return choices.cards[card]

    def discard(self, situation: Situation, rng: Random) -> Card:
        if rng.random() < self.style.careless:
            return min(situation.cards, key=RANK.__getitem__)
        return usual_discard(situation)

    def _open_envido(
        self, situation: Situation, choices: Choices, tanto: int, rng: Random
    ) -> Offer | None:
        envido, falta = choices.bets[0], choices.bets[-1]
        real = choices.said.get("real_envido", envido)
        ours, theirs = situation.lacking
        if tanto < self.style.opens_with and rng.random() >= self.style.bluffs:
            return None
        if min(ours, theirs) <= 2 and not situation.view.pica_pica:
            return falta if ours <= theirs else envido  # A leader's falta risks the least.
        return real if tanto >= 30 and rng.random() < 0.5 else envido

    def _tanto_needed(self, situation: Situation, offer: Offer) -> int:
        points = offer.stakes.accepted if offer.stakes else 0
        extra = 0 if points <= 2 else 3 if points <= 4 else 5 if points <= 7 else 7
        needed = self.style.accepts_with + extra + (not situation.position.mano)
        return min(needed, _sure_tanto(situation))


def _sure_tanto(situation: Situation) -> int:
    return 33 - _TANTO_FOR_RIVALS[len(situation.rivals)]


def _dispute_flor(situation: Situation, choices: Choices) -> Offer | None:
    flor = situation.view.flor or 0
    if choices.bets and flor >= 36:
        return choices.bets[-1]
    if situation.call == "flor":
        return choices.bets[0] if choices.bets and flor >= 26 else choices.decline
    needed = 26 if situation.call == "contraflor" else 34
    return choices.accept if flor >= needed and choices.accept else choices.decline
