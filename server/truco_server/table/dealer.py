"""Deals cards."""

from random import Random

from truco_protocol.cards import DECK
from truco_server.rules import Deal


def shuffled_deal(rng: Random, players: int) -> Deal:
    cards = rng.sample(DECK, 3 * players)
    return tuple(tuple(cards[seat::players]) for seat in range(players))


class Dealer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def first_mano(self, players: int) -> int:
        return self._rng.randrange(players)

    def deal(self, players: int) -> Deal:
        return shuffled_deal(self._rng, players)
