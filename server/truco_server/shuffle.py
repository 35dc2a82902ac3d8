"""Deals cards."""

from random import Random

from truco_protocol.cards import DECK
from truco_server.rules import Deal


def shuffled_deal(rng: Random, players: int) -> Deal:
    cards = rng.sample(DECK, 3 * players)
    return tuple(tuple(cards[seat::players]) for seat in range(players))
