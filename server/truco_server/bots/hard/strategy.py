"""Weighs each offer by the chance of winning the match that it leaves."""

from collections import defaultdict
from math import log
from operator import mul
from random import Random

from truco_protocol.views import Offer
from truco_server.bots.cardplay import obvious_card, usual_card
from truco_server.bots.hard.balance import Balance
from truco_server.bots.hard.envido import EnvidoGame
from truco_server.bots.hard.habits import GRADES, Habits
from truco_server.bots.hard.match_odds import Prospects
from truco_server.bots.hard.tantos import rivals_best, tanto_grades, weigh_tells
from truco_server.bots.hard.tells import Tells
from truco_server.bots.hard.truco import TrucoGame
from truco_server.bots.hard.worlds import World, imagine
from truco_server.bots.odds import strength
from truco_server.bots.position import ranks_of
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands, guessed_tanto
from truco_server.rules.tricks import RANK

WORLDS_ALONE, WORLDS_IN_TEAMS = 48, 32
WORLDS_IN_REVIEW = 16
# In points. Moves about this close in value are mixed, so that none gives the cards away.
MIXING = 0.04
# In points, by trick. Waiting is worth more than the one later round of calls that it can see.
PATIENCE = 0.12, 0.04, 0.0
USUAL_CARD_BONUS = 0.03
# The percentage of the coming awards that it expects to take from sound and from reckless rivals.
SHARE, SHARE_FROM_RECKLESS = 56, 70
POOR_CARDS = 0.35  # Below this strength, a truco is a bluff.


class HardStrategy:
    def __init__(self) -> None:
        self._habits = Habits()
        self._envido_balance = Balance()
        self._truco_balance = Balance()
        self._imagined: tuple[Situation, list[World]] | None = None

    def review(self, finished: Situation) -> None:
        tells = Tells(finished)
        if not finished.hand.flores:
            self._review_envido(finished, tells)
        if tells.truco:
            self._review_truco(finished, tells)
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
        prospects = self._prospects(situation)
        game = EnvidoGame(situation, Tells(situation), self._habits, prospects)
        passive: list[Offer | None] = [None]
        if situation.bet_calls:
            passive = [offer for offer in (choices.decline, choices.accept) if offer]
        values = {offer: game.value_of(offer.action if offer else None) for offer in passive}
        price = self._envido_balance.price(rng) if _is_poor_tanto(situation) else 0.0
        for offer in choices.bets:
            values[offer] = game.value_of(offer.action) - price * prospects.point
        return _pick(values, prospects, rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        worth = situation.hand.worth + (situation.call is not None)
        ours, theirs = situation.lacking
        call = choices.truco if worth < ours else None
        if call and worth >= theirs and not (situation.call and choices.decline):
            return call  # Losing the hand loses the match as it is.
        if call is None and not (choices.accept and choices.decline):
            return choices.accept or choices.decline
        prospects = self._prospects(situation)
        game = TrucoGame(situation, self._worlds(situation, rng), self._habits, prospects)
        values: dict[Offer | None, float] = {}
        if situation.call is None:
            values[None] = game.wait()
        if choices.decline:
            values[choices.decline] = game.decline()
        if choices.accept:
            values[choices.accept] = game.accept()
        if call:
            price = PATIENCE[len(situation.hand.tricks)]
            if strength(situation.position, guessed_hands(situation)) < POOR_CARDS:
                price += self._truco_balance.price(rng)
            values[call] = game.call() - price * prospects.point
        return _pick(values, prospects, rng)

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        if obvious := obvious_card(situation):
            return choices.cards[obvious]
        usual = usual_card(situation)
        prospects, worlds = self._prospects(situation), self._worlds(situation, rng)
        values = {}
        for rank, card in {RANK[card]: card for card in (*situation.cards, usual)}.items():
            value = TrucoGame(situation, worlds, self._habits, prospects, rank).wait()
            values[card] = value + USUAL_CARD_BONUS * prospects.point * (card == usual)
        return choices.cards[max(values, key=values.__getitem__)]

    def _prospects(self, situation: Situation) -> Prospects:
        extra = (SHARE_FROM_RECKLESS - SHARE) * self._habits.recklessness()
        return Prospects(situation.lacking, SHARE + 2 * round(extra / 2))

    def _worlds(self, situation: Situation, rng: Random) -> list[World]:
        """The same ones serve the call and the card of one decision."""
        if self._imagined is None or self._imagined[0] is not situation:
            count = WORLDS_IN_TEAMS if situation.partners else WORLDS_ALONE
            worlds = imagine(situation, Tells(situation), self._habits, count, rng)
            self._imagined = situation, worlds
        return self._imagined[1]

    def _review_envido(self, finished: Situation, tells: Tells) -> None:
        if not tells.envido:
            return
        best, rivals = rivals_best(finished), len(finished.rivals)
        lessons = []
        for tell in tells.envido:
            others = [other for other in tells.envido if other is not tell]
            weights = map(mul, best, weigh_tells(others, self._habits, rivals))
            grades: defaultdict[int, float] = defaultdict(float)
            for graded, weight in zip(
                tanto_grades(rivals, False, tell.pressure), weights, strict=True
            ):
                if weight:
                    grades[graded] += weight
            lessons.append((tell.habit, tell.did, grades))
        for lesson in lessons:
            self._habits.learn(*lesson)

    def _review_truco(self, finished: Situation, tells: Tells) -> None:
        rng = Random(finished.view.deal)
        worlds = imagine(finished, tells, self._habits, WORLDS_IN_REVIEW, rng)
        curves = [self._habits.curve(tell.habit) for tell in tells.truco]
        for index, (tell, curve) in enumerate(zip(tells.truco, curves, strict=True)):
            grades: defaultdict[int, float] = defaultdict(float)
            for world in worlds:
                # The world's weight counts this very tell, which must not count twice.
                acts = curve[world.grades[index]]
                grades[world.grades[index]] += world.weight / (acts if tell.did else 1 - acts)
            self._habits.learn(tell.habit, tell.did, grades)


def _is_poor_tanto(situation: Situation) -> bool:
    grades = tanto_grades(len(situation.rivals), False, 1.0)
    return grades[guessed_tanto(situation)] < GRADES / 2


def _pick(values: dict[Offer | None, float], prospects: Prospects, rng: Random) -> Offer | None:
    spread = MIXING * prospects.point
    return max(values, key=lambda offer: values[offer] - spread * log(rng.expovariate(1) or 1))
