"""Other ways of playing, to check that `hard` is not good only against the yardsticks."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.cards import Card
from truco_protocol.events import Said
from truco_protocol.views import Offer
from truco_server.bots.discards import usual_discard
from truco_server.bots.heuristics import NORMAL, HeuristicStrategy, Style
from truco_server.bots.holdings import Clues, tanto_chances
from truco_server.bots.position import WON, ranks_of, wins_face_up
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands, guessed_tanto
from truco_server.rules.tricks import RANK


@dataclass(frozen=True)
class CardCounter(HeuristicStrategy):
    """Counts good cards and won tricks, calls as soon as it likes them, and leads its best."""

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        position = situation.position
        ranks = [rank for hand in guessed_hands(situation).values() for rank in hand]
        best = sorted([*ranks, position.ours], reverse=True)[: 3 - len(position.results)]
        count = sum((rank >= RANK["2e"]) + (rank >= RANK["7o"]) / 2 for rank in best)
        count += position.results.count(WON) - (len(situation.rivals) - 1) / 2
        worth = situation.hand.worth
        if situation.call is None:
            return choices.truco if count >= 1.5 + worth / 2 or rng.random() < 0.08 else None
        if count >= 2.5 and choices.truco:
            return choices.truco
        return choices.accept if count >= 0.5 + worth / 2 or rng.random() < 0.2 else choices.decline

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        if situation.position.done or situation.position.rivals_done:
            return super().card(situation, choices, rng)
        return choices.cards[max(situation.cards, key=RANK.__getitem__)]


@dataclass(frozen=True)
class PotOdds(HeuristicStrategy):
    """Deals the unseen cards at random, calls when it is ahead, and accepts at a fair price."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if situation.hand.flores:
            return super().bet(situation, choices, rng)
        below = sum(tanto_chances(Clues(0, None))[: guessed_tanto(situation)])
        chance = below ** (len(situation.rivals) * (1 + len(situation.bet_calls) / 2))
        stakes = situation.view.stakes
        if not situation.bet_calls or stakes is None:
            return choices.bets[0] if chance > 0.5 or rng.random() < 0.2 else None
        if choices.bets and chance > 0.85:
            return choices.bets[0]
        needed = 0.8 if stakes.accepted > 7 else (1 - stakes.declined / stakes.accepted) / 2
        return choices.accept if chance > needed else choices.decline

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        chance = sum(self._wins_a_deal(situation, rng) for _ in range(20)) / 20
        if situation.call is None:
            return choices.truco if chance > 0.62 or rng.random() < 0.1 else None
        if chance > 0.85 and choices.truco:
            return choices.truco
        return choices.accept if chance > 0.25 else choices.decline

    def _wins_a_deal(self, situation: Situation, rng: Random) -> bool:
        unseen = rng.sample([card for card in RANK if card not in situation.seen], 9)
        hands = guessed_hands(situation)
        for seat in situation.rivals:
            held = 3 - len(situation.view.played[seat])
            hands[seat] = ranks_of([unseen.pop() for _ in range(held)])
        return wins_face_up(situation.position, hands)


@dataclass(frozen=True)
class Trapper(HeuristicStrategy):
    """Hides its strength to raise later, and sometimes raises with nothing."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if not situation.bet_calls and situation.position.rivals_to_play and rng.random() < 0.7:
            return None
        if len(situation.bet_calls) == 1 and choices.bets and rng.random() < 0.2:
            return choices.bets[0]
        return super().bet(situation, choices, rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        if situation.call is None and len(situation.hand.tricks) < 2 and rng.random() < 0.7:
            return None
        if situation.call == "truco" and choices.truco and rng.random() < 0.2:
            return choices.truco
        return super().truco(situation, choices, rng)


@dataclass(frozen=True)
class TwoFaced(HeuristicStrategy):
    """Tight and honest for five deals, then loose and lying for five."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return self._face(situation).bet(situation, choices, rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return self._face(situation).truco(situation, choices, rng)

    def _face(self, situation: Situation) -> HeuristicStrategy:
        if situation.view.deal // 5 % 2:
            return HeuristicStrategy(Style(23, 20, calls_at=0.55, accepts_at=0.15, bluffs=0.45))
        return HeuristicStrategy(Style(28, 27, calls_at=0.75, accepts_at=0.5, bluffs=0.0))


class Adapter:
    """Accepts more the more its rivals call, and bluffs more the more they decline."""

    calls_out_of_turn: ClassVar[bool] = True
    minds_its_own_score: ClassVar[bool] = False

    def __init__(self) -> None:
        self._envidos, self._trucos, self._declines = 0.35, 0.35, 0.5
        self._strategy = HeuristicStrategy(NORMAL)

    def review(self, finished: Situation) -> None:
        said = [
            e.action for e in finished.events if isinstance(e, Said) and e.seat in finished.rivals
        ]
        self._envidos += (any(call in said for call in ENVIDO_CALLS) - self._envidos) / 5
        self._trucos += (("truco" in said) - self._trucos) / 5
        if "quiero" in said or "no_quiero" in said:
            self._declines += (("no_quiero" in said) - self._declines) / 5
        self._strategy = HeuristicStrategy(
            replace(
                NORMAL,
                accepts_with=round(27 - 12 * self._envidos),
                accepts_at=0.5 - 0.5 * self._trucos,
                bluffs=max(0.05, self._declines - 0.25),
            )
        )

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return self._strategy.bet(situation, choices, rng)

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return self._strategy.truco(situation, choices, rng)

    def card(self, situation: Situation, choices: Choices, rng: Random) -> Offer:
        return self._strategy.card(situation, choices, rng)

    def discard(self, situation: Situation, rng: Random) -> Card:
        return usual_discard(situation)
