from collections import Counter
from itertools import combinations

import pytest

from truco_protocol.cards import DECK
from truco_server.rules.tanto import flor_of, tanto_of

HANDS = list(combinations(DECK, 3))


def values_by_suit(cards):
    suits = {}
    for card in cards:
        suits.setdefault(card[-1], []).append(0 if len(card) == 3 else int(card[0]))
    return [sorted(values, reverse=True) for values in suits.values()]


def test_the_tanto_of_every_hand():
    assert len(HANDS) == 9880
    for cards in HANDS:
        suits = values_by_suit(cards)
        longest = max(suits, key=len)
        expected = 20 + sum(longest[:2]) if len(longest) > 1 else max(max(suits))
        assert tanto_of(cards) == expected, cards


def test_the_flor_of_every_hand():
    for cards in HANDS:
        suits = values_by_suit(cards)
        assert flor_of(cards) == (20 + sum(suits[0]) if len(suits) == 1 else None), cards
    assert Counter(flor_of(cards) is not None for cards in HANDS)[True] == 4 * 120


@pytest.mark.parametrize(
    ("cards", "tanto"),
    [("7o 6o 4b", 33), ("12c 11c 7e", 20), ("12o 11c 10e", 0), ("1e 7b 3o", 7), ("2o 4o 12o", 26)],
)
def test_tantos_that_players_know(cards, tanto):
    assert tanto_of(cards.split()) == tanto
