"""The move that `hard` would make in a person's seat."""

from dataclasses import replace
from random import Random

from truco_protocol.coaching import Hint
from truco_server.bots.bot import Bot
from truco_server.bots.coach.reasons import explained
from truco_server.bots.hard import HardStrategy
from truco_server.bots.partner import as_told
from truco_server.bots.situation import Choices


class HintBot(Bot):
    asks_first = False

    def __init__(self, rng: Random) -> None:
        strategy = HardStrategy()
        super().__init__(strategy, rng)
        self._valuer = strategy.valuer

    def hint(self) -> Hint | None:
        """None unless its seat is awaited."""
        situation = self.memory.situation()
        offer = self.decide() if situation and situation.view.awaited == situation.seat else None
        if situation is None or offer is None:
            return None
        hint = explained(situation, offer, self._valuer)
        is_told = offer is as_told(situation, Choices(situation.view.offers))
        return replace(hint, grounds="partner_says") if is_told else hint
