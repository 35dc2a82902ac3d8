"""What each offer is worth, as a chance of winning the match. Bots, hints and reviews share it."""

from collections import defaultdict
from operator import mul
from random import Random
from typing import NamedTuple

from truco_protocol.views import Offer
from truco_server.bots.discards import points_after
from truco_server.bots.hard import evidence
from truco_server.bots.hard.envido import EnvidoGame
from truco_server.bots.hard.habits import Habits, grade
from truco_server.bots.hard.match_odds import SHARE, MatchOdds
from truco_server.bots.hard.own_score import odds_among_three
from truco_server.bots.hard.sampled_deals import SampledDeal, sample_deals
from truco_server.bots.hard.tantos import rivals_best, tanto_grades, weigh_tells
from truco_server.bots.hard.tells import Tells
from truco_server.bots.hard.truco import TrucoGame
from truco_server.bots.situation import Choices, Situation
from truco_server.rules.tricks import RANK

WORLDS_ALONE, WORLDS_IN_TEAMS = 48, 32
WORLDS_IN_REVIEW = 16
MEMORY = 0.98  # Of evidence, from one hand to the next.
# Habits bend to fit anyone, so they foretell even a sound rival by about this much more in a hand.
HANDICAP = 0.6
SHARE_FROM_RECKLESS = 70


class Appraisal(NamedTuple):
    values: dict[Offer | None, float]  # The most modest first. None is to make no call.
    point: float  # What one point is worth here.
    chance: float  # That the team's tanto, or its cards, are the better.


class OfferValuer:
    """`care` multiplies the deals that it imagines, and so its time."""

    def __init__(self, care: int = 1, share: int = SHARE) -> None:
        self._habits = Habits()
        self.evidence = 0.0  # For its habits and against the base, as a logarithm of odds.
        self._care = care
        self._share = share
        self._sampled: tuple[Situation, list[SampledDeal]] | None = None

    def learn(self, finished: Situation) -> None:
        tells = Tells(finished)
        is_alone, habits = finished.is_duel, self._habits
        self.evidence = MEMORY * self.evidence - is_alone * HANDICAP
        if tells.envido and not finished.hand.flores:
            self.evidence += is_alone and evidence.of_the_envido(finished, tells, habits)
            self._review_envido(finished, tells)
        if tells.truco:
            samples = sample_deals(
                finished, tells, habits, WORLDS_IN_REVIEW, Random(finished.view.deal)
            )
            self.evidence += is_alone and evidence.of_the_truco(tells, samples, habits)
            self._review_truco(tells, samples)

    def bet(self, situation: Situation, choices: Choices) -> Appraisal:
        """Opening or answering an envido, or disputing a flor."""
        odds = self.odds(situation)
        game = EnvidoGame(situation, Tells(situation), self._habits, odds)
        answers = [offer for offer in (choices.decline, choices.accept) if offer]
        offers = [*(answers if situation.bet_calls else [None]), *choices.bets]
        values = {offer: game.value_of(offer.action if offer else None) for offer in offers}
        return Appraisal(values, odds.point, game.chance())

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Appraisal:
        odds = self.odds(situation)
        game = TrucoGame(situation, self._samples(situation, rng), self._habits, odds)
        values: dict[Offer | None, float] = {} if situation.call else {None: game.wait()}
        ways = (
            (choices.decline, game.decline),
            (choices.accept, game.accept),
            (choices.truco, game.call),
        )
        values |= {offer: value() for offer, value in ways if offer}
        return Appraisal(values, odds.point, game.chance())

    def cards(self, situation: Situation, choices: Choices, rng: Random) -> Appraisal:
        odds, samples = self.odds(situation), self._samples(situation, rng)
        games = {
            rank: TrucoGame(situation, samples, self._habits, odds, rank)
            for rank in set(situation.ranks)
        }
        by_rank = {rank: game.wait() for rank, game in games.items()}
        cards = sorted(situation.cards, key=RANK.__getitem__)
        values: dict[Offer | None, float] = {choices.cards[c]: by_rank[RANK[c]] for c in cards}
        return Appraisal(values, odds.point, max(game.chance() for game in games.values()))

    def discards(self, situation: Situation) -> Appraisal:
        point = self.odds(situation).point
        values: dict[Offer | None, float] = {
            Offer("discard", card): point * points_after(situation, card)
            for card in sorted(situation.cards, key=RANK.__getitem__)
        }
        return Appraisal(values, point, chance=0.5)

    def odds(self, situation: Situation) -> MatchOdds:
        if situation.view.gallo is not None:
            return odds_among_three(situation, self._share)
        extra = (SHARE_FROM_RECKLESS - SHARE) * self._habits.recklessness()
        return MatchOdds(situation.lacking, self._share + 2 * round(extra / 2))

    def _samples(self, situation: Situation, rng: Random) -> list[SampledDeal]:
        """The same ones serve the call and the card of one decision."""
        if self._sampled is None or self._sampled[0] is not situation:
            count = self._care * (WORLDS_ALONE if situation.is_duel else WORLDS_IN_TEAMS)
            samples = sample_deals(situation, Tells(situation), self._habits, count, rng)
            self._sampled = situation, samples
        return self._sampled[1]

    def _review_envido(self, finished: Situation, tells: Tells) -> None:
        best, rivals = rivals_best(finished), finished.side_size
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

    def _review_truco(self, tells: Tells, samples: list[SampledDeal]) -> None:
        curves = [self._habits.curve(tell.habit) for tell in tells.truco]
        for index, (tell, curve) in enumerate(zip(tells.truco, curves, strict=True)):
            grades: defaultdict[int, float] = defaultdict(float)
            for sample in samples:
                # The sample's weight counts this very tell, which must not count twice.
                graded = grade(sample.strengths[index], tell.pressure)
                grades[graded] += sample.weight / (curve[graded] if tell.did else 1 - curve[graded])
            self._habits.learn(tell.habit, tell.did, grades)
