"""Deals cards."""

from collections.abc import Sequence
from random import Random

from truco_protocol.cards import DECK
from truco_server.rules import Deal


def shuffled_deal(rng: Random, due: Sequence[int]) -> Deal:
    """`due` is how many each seat gets."""
    seats = len(due)
    cards = tuple(rng.sample(DECK, max(due) * seats))
    return tuple([cards[seat : count * seats : seats] for seat, count in enumerate(due)])


class Dealer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def first_mano(self, players: int) -> int:
        return self._rng.randrange(players)

    def deal(self, due: Sequence[int]) -> Deal:
        return shuffled_deal(self._rng, due)
