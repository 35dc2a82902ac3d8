from random import Random

from truco_protocol.actions import Level, Phrase, Signal
from truco_protocol.messages import Update
from truco_protocol.views import Offer, View

Remark = Signal | tuple[Phrase, int | None]


class Bot:
    def __init__(self, level: Level, rng: Random) -> None:
        self._rng = rng
        self._view: View | None = None

    def see(self, update: Update) -> None:
        """Takes in each update of the seat, in order. The first may be a recap."""
        self._view = update.view

    def remarks(self) -> list[Remark]:
        """What it wants to tell its partners now. Each is returned once."""
        return []

    def decide(self) -> Offer | None:
        """Its move: always one when it is awaited, and now and then a call out of turn."""
        view = self._view
        if view is None or view.awaited != view.seat:
            return None
        return self._rng.choice([offer for offer in view.offers if offer.action != "mazo"])
