"""What three cards are worth for the envido and the flor."""

from collections.abc import Sequence
from itertools import combinations

from truco_protocol.cards import DECK, Card, number_of, suit_of
from truco_protocol.points import TANTO_BASE
from truco_protocol.settings import HouseRules

VALUE = {card: number_of(card) if number_of(card) <= 7 else 0 for card in DECK}
_PAIR = {
    (a, b): TANTO_BASE + VALUE[a] + VALUE[b]
    if suit_of(a) == suit_of(b)
    else max(VALUE[a], VALUE[b])
    for a in DECK
    for b in DECK
}


def tanto_of(cards: Sequence[Card]) -> int:
    return max(map(_PAIR.__getitem__, combinations(cards, 2)))


def flor_of(cards: Sequence[Card]) -> int | None:
    a, b, c = cards
    if suit_of(a) == suit_of(b) == suit_of(c):
        return TANTO_BASE + VALUE[a] + VALUE[b] + VALUE[c]
    return None


def flor_holders(
    rules: HouseRules, seats: Sequence[int], cards: Sequence[Sequence[Card]]
) -> tuple[int, ...]:
    return tuple(seat for seat in seats if flor_of(cards[seat])) if rules.flor else ()
