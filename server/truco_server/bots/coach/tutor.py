"""A lesson's bot. It follows the record while the learner does, and then plays plainly."""

from dataclasses import replace
from random import Random

from truco_protocol.actions import Advice
from truco_protocol.views import Offer
from truco_server.bots.bot import Bot
from truco_server.bots.thumb import NORMAL, ThumbStrategy
from truco_server.model.lessons import Lesson

_NEVER_CALLS = replace(NORMAL, opens_with=99, calls_at=9, bluffs=0)


class Tutor(Bot):
    def __init__(self, lesson: Lesson, rng: Random) -> None:
        super().__init__(ThumbStrategy(_NEVER_CALLS), rng)
        self._lesson = lesson

    def decide(self) -> Offer | None:
        situation = self.memory.situation()
        if situation is None or situation.view.awaited != situation.seat:
            return None
        step = self._lesson.moves_followed(situation.events)
        for _, move, _ in [] if step is None else self._lesson.moves[step : step + 1]:
            return next(each for each in situation.view.offers if (each.action, each.card) == move)
        return super().decide()

    def doubt(self, answer: Offer) -> Advice | None:
        return None
