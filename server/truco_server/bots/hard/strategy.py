"""Plays the base strategy, and departs from it as far as the rivals' habits make that pay."""

from functools import partial
from math import exp, log
from random import Random
from typing import ClassVar

from truco_protocol.cards import Card
from truco_protocol.views import Offer
from truco_server.bots.cardplay import obvious_card, usual_card
from truco_server.bots.discards import points_after
from truco_server.bots.hard import base_lookup
from truco_server.bots.hard.offer_values import Appraisal, OfferValuer
from truco_server.bots.situation import Choices, Situation

# In points. Moves about this close in value are mixed, so that none gives the cards away.
MIXING = 0.04
# In points, by trick. Waiting is worth more than the one later round of calls that it can see.
PATIENCE = 0.12, 0.04, 0.0
USUAL_CARD_BONUS = 0.03
# A lean of 0 is the base alone, and one of 1 the values alone.
LEAST_LEAN, MOST_LEAN = 0.05, 0.8
LEAN_IN_TEAMS = 0.6
EVIDENCE_NEEDED = 3.5  # To lean halfway.
NEVER = 0.002  # The share given to a move that the base doesn't make.


class HardStrategy:
    calls_out_of_turn: ClassVar[bool] = False  # The base decides once in each turn.
    minds_its_own_score: ClassVar[bool] = True

    def __init__(self) -> None:
        self.valuer = OfferValuer()

    def review(self, finished: Situation) -> None:
        self.valuer.learn(finished)

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        shares = base_lookup.of_a_bet(situation, choices)
        return self._pick(situation, shares, self.valuer.bet(situation, choices), rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        worth = situation.hand.worth + (situation.call is not None)
        ours, theirs = situation.lacking
        call = choices.truco if worth < ours else None
        if call and worth >= theirs and not (situation.call and choices.decline):
            return call  # Losing the hand loses the match as it is.
        if call is None and not (choices.accept and choices.decline):
            return choices.accept or choices.decline
        choices = Choices([each for each in (choices.decline, choices.accept, call) if each])
        appraisal = self.valuer.truco(situation, choices, rng)
        if call:
            appraisal.values[call] -= PATIENCE[len(situation.hand.tricks)] * appraisal.point
        return self._pick(situation, base_lookup.of_the_truco(situation, choices), appraisal, rng)

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        if obvious := obvious_card(situation):
            return choices.cards[obvious]
        appraisal = self.valuer.cards(situation, choices, rng)
        appraisal.values[choices.cards[usual_card(situation)]] += USUAL_CARD_BONUS * appraisal.point
        shares = base_lookup.of_the_cards(situation, choices)
        drawn = self._pick(situation, shares, appraisal, rng) if shares else None
        return drawn or max(choices.cards.values(), key=appraisal.values.__getitem__)

    def discard(self, situation: Situation, rng: Random) -> Card:
        return max(situation.cards, key=partial(points_after, situation))

    def _lean(self, situation: Situation) -> float:
        if not situation.is_duel:
            return LEAN_IN_TEAMS
        excess = min(self.valuer.evidence - EVIDENCE_NEEDED, 30)
        return LEAST_LEAN + (MOST_LEAN - LEAST_LEAN) * exp(excess) / (1 + exp(excess))

    def _pick(
        self,
        situation: Situation,
        shares: base_lookup.Shares | None,
        appraisal: Appraisal,
        rng: Random,
    ) -> Offer | None:
        """Draws from the base's shares, each multiplied by more the better its value is."""
        lean = self._lean(situation) if shares and any(shares.values()) else 1
        values, point, _ = appraisal

        def score(offer: Offer | None) -> float:
            usual = log(shares[offer] + NEVER) if shares else 0
            luck = -log(rng.expovariate(1) or 1)
            return lean * values[offer] / (MIXING * point) + (1 - lean) * usual + luck

        return max(values, key=score)
