"""Who can be entered in the arena: the bots' levels, and yardsticks to measure them by."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from truco_protocol.messages import Update
from truco_protocol.views import Offer
from truco_server.arena.scripted_rivals import Adapter, CardCounter, PotOdds, Trapper, TwoFaced
from truco_server.bots import Bot, ComputerPlayer, Remark
from truco_server.bots.coach.hints import HintBot
from truco_server.bots.heuristics import NORMAL, HeuristicStrategy
from truco_server.bots.situation import Choices, Situation


class RandomPlayer(Bot):
    """Takes any offer but the mazo, each as likely, whenever it is awaited."""

    def __init__(self, rng: Random) -> None:
        super().__init__("easy", Random(0))
        self._rng = rng
        self._offers: tuple[Offer, ...] = ()

    def see(self, update: Update) -> None:
        view = update.view
        self._offers = view.offers if view.awaited == view.seat else ()

    def remarks(self) -> list[Remark]:
        return []

    def decide(self) -> Offer | None:
        offers = [offer for offer in self._offers if offer.action != "mazo"]
        return self._rng.choice(offers) if offers else None


@dataclass(frozen=True)
class AlwaysRaises(HeuristicStrategy):
    """Makes the next call up whenever it can, and accepts when it can't."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return choices.bets[0] if choices.bets else choices.accept

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        return choices.truco or choices.accept


@dataclass(frozen=True)
class AlwaysAccepts(HeuristicStrategy):
    """Calls as `normal` does, and says quiero where `normal` would decline."""

    def bet(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        offer = super().bet(situation, choices, rng)
        return (
            (choices.accept or offer) if situation.bet_calls and offer is choices.decline else offer
        )

    def truco(self, situation: Situation, choices: Choices, rng: Random) -> Offer | None:
        offer = super().truco(situation, choices, rng)
        return (choices.accept or offer) if offer is choices.decline else offer


class HintFollower(Bot):
    """Gives its señas, asks for a hint whenever it is awaited, and takes it."""

    def __init__(self, rng: Random) -> None:
        super().__init__("easy", rng)
        self._hint_bot = HintBot(rng)

    def see(self, update: Update) -> None:
        super().see(update)
        self._hint_bot.see(update)

    def decide(self) -> Offer | None:
        hint, situation = self._hint_bot.hint(), self.memory.situation()
        if hint is None or situation is None:
            return None
        return next(
            o for o in situation.view.offers if (o.action, o.card) == (hint.action, hint.card)
        )


ENTRANTS: dict[str, Callable[[Random], ComputerPlayer]] = {
    **{level: partial(Bot, level) for level in ("easy", "normal", "hard")},
    "hint-follower": HintFollower,
    "random": RandomPlayer,
    "always-raises": partial(Bot, AlwaysRaises(NORMAL)),
    "always-accepts": partial(Bot, AlwaysAccepts(NORMAL)),
    "never-bluffs": partial(Bot, HeuristicStrategy(replace(NORMAL, bluffs=0.0))),
    "card-counter": partial(Bot, CardCounter(NORMAL)),
    "pot-odds": partial(Bot, PotOdds(NORMAL)),
    "trapper": partial(Bot, Trapper(NORMAL)),
    "two-faced": partial(Bot, TwoFaced(NORMAL)),
    "adapter": lambda rng: Bot(Adapter(), rng),
}
