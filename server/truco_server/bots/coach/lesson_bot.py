"""A lesson's bot. It follows the record while the learner does, and then plays plainly."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from truco_protocol.actions import Advice
from truco_protocol.views import Offer
from truco_server.bots.bot import Bot
from truco_server.bots.heuristics import NORMAL, HeuristicStrategy
from truco_server.model.games.lesson import moves_followed
from truco_server.records.lines import SeatMove
from truco_server.rules import Move

_NEVER_CALLS = replace(NORMAL, opens_with=99, calls_at=9, bluffs=0)


class LessonBot(Bot):
    asks_first = False

    def __init__(self, script: Sequence[SeatMove], rng: Random) -> None:
        super().__init__(HeuristicStrategy(_NEVER_CALLS), rng)
        self._script = script

    def decide(self) -> Offer | None:
        situation = self.memory.situation()
        if situation is None or situation.view.awaited != situation.seat:
            return None
        if move := self._next_in_the_script():
            return next(each for each in situation.view.offers if (each.action, each.card) == move)
        return super().decide()

    def advice(self) -> Advice | None:
        """While the lesson says what to do, it keeps its opinion to itself."""
        return None if self._next_in_the_script() else super().advice()

    def _next_in_the_script(self) -> Move | None:
        situation = self.memory.situation()
        step = moves_followed(self._script, situation.events) if situation else None
        return self._script[step].move if step is not None and step < len(self._script) else None
