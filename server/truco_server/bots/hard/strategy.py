"""Chooses among the offers that its judgement has valued, without becoming predictable."""

from math import log
from random import Random

from truco_protocol.views import Offer
from truco_server.bots.cardplay import obvious_card, usual_card
from truco_server.bots.hard.balance import Balance
from truco_server.bots.hard.habits import GRADES
from truco_server.bots.hard.judgement import Judgement
from truco_server.bots.hard.tantos import tanto_grades
from truco_server.bots.hard.tells import Tells
from truco_server.bots.odds import strength
from truco_server.bots.position import ranks_of
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands, guessed_tanto

# In points. Moves about this close in value are mixed, so that none gives the cards away.
MIXING = 0.04
# In points, by trick. Waiting is worth more than the one later round of calls that it can see.
PATIENCE = 0.12, 0.04, 0.0
USUAL_CARD_BONUS = 0.03
POOR_CARDS = 0.35  # Below this strength, a truco is a bluff.


class HardStrategy:
    def __init__(self) -> None:
        self.judgement = Judgement()
        self._envido_balance = Balance()
        self._truco_balance = Balance()

    def review(self, finished: Situation) -> None:
        self.judgement.learn(finished)
        tells = Tells(finished)
        if tells.opened_envido:
            self._envido_balance.note(_is_poor_tanto(finished))
        if tells.called_truco:
            position, played = tells.called_truco
            hands = {
                seat: tuple(
                    sorted(left + ranks_of(finished.view.played[seat][played[seat] :]))[::-1]
                )
                for seat, left in guessed_hands(finished).items()
            }
            self._truco_balance.note(strength(position, hands) < POOR_CARDS)

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        values, point, _ = self.judgement.bet(situation, choices)
        price = self._envido_balance.price(rng) if _is_poor_tanto(situation) else 0.0
        for offer in choices.bets:
            values[offer] -= price * point
        return _pick(values, point, rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        worth = situation.hand.worth + (situation.call is not None)
        ours, theirs = situation.lacking
        call = choices.truco if worth < ours else None
        if call and worth >= theirs and not (situation.call and choices.decline):
            return call  # Losing the hand loses the match as it is.
        if call is None and not (choices.accept and choices.decline):
            return choices.accept or choices.decline
        values, point, _ = self.judgement.truco(situation, choices, rng)
        if call:
            price = PATIENCE[len(situation.hand.tricks)]
            if strength(situation.position, guessed_hands(situation)) < POOR_CARDS:
                price += self._truco_balance.price(rng)
            values[call] -= price * point
        elif choices.truco:
            del values[choices.truco]
        return _pick(values, point, rng)

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        if obvious := obvious_card(situation):
            return choices.cards[obvious]
        values, point, _ = self.judgement.cards(situation, choices, rng)
        values[choices.cards[usual_card(situation)]] += USUAL_CARD_BONUS * point
        return max(choices.cards.values(), key=values.__getitem__)


def _is_poor_tanto(situation: Situation) -> bool:
    grades = tanto_grades(len(situation.rivals), False, 1.0)
    return grades[guessed_tanto(situation)] < GRADES / 2


def _pick(values: dict[Offer | None, float], point: float, rng: Random) -> Offer | None:
    spread = MIXING * point
    return max(values, key=lambda offer: values[offer] - spread * log(rng.expovariate(1) or 1))
