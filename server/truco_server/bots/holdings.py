"""The three cards that another seat can have been dealt, given what is public."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from truco_protocol.cards import DECK, Card
from truco_server.bots.position import Ranks, ranks_of
from truco_server.bots.situation import Situation
from truco_server.bots.talk import GOOD_TANTO
from truco_server.rules.tanto import flor_of, tanto_of
from truco_server.rules.tricks import RANK

MAX_TANTO = 38  # Of a flor; an envido stops at 33.
_BIT = {card: 1 << index for index, card in enumerate(DECK)}
_CARDS_BELOW = {rank: sum(each < rank for each in RANK.values()) for rank in RANK.values()}


class Holding(NamedTuple):
    mask: int  # A bit for each card.
    ranks: Ranks
    tanto: int
    flor: int  # 0 if it is not one.


class Clues(NamedTuple):
    cards: int  # A mask of the cards that he was seen to have.
    flor: bool | None  # None if it is not known, or the table plays without.
    least: int = 0  # Bounds on his tanto, or on his flor if he has one.
    most: int = MAX_TANTO
    chosen: bool = False  # He kept them out of four.


def mask_of(cards: Iterable[Card]) -> int:
    return sum([_BIT[card] for card in cards])


def clues_about(situation: Situation, seat: int) -> Clues:
    return _shown_by(situation, seat)._replace(chosen=seat == situation.view.gallo)


def _shown_by(situation: Situation, seat: int) -> Clues:
    hand, played = situation.hand, situation.view.played[seat]
    flor = None
    if situation.table.flor:
        # A card of his own, any call, or anyone's flor would have brought his flor out.
        called = situation.call or hand.worth > 1 or not hand.envido_open
        flor = seat in hand.flores if played or called else None
    for shown in hand.shown:
        if shown.seat == seat:
            return Clues(mask_of(shown.cards), flor)
    best = 0
    for spoke in hand.spoken:
        best = best if spoke.tanto is None else spoke.tanto
        if spoke.seat == seat:
            return Clues(mask_of(played), flor, spoke.tanto or 0, best)
    return Clues(mask_of(played), flor)


@lru_cache(maxsize=96)
def holdings(clues: Clues) -> list[Holding]:
    """All that fit the clues, weakest first; also those with cards seen elsewhere.

    Of chosen ones, the likelier are there more often.
    """
    cards, flor, least, most, chosen = clues
    if chosen:
        any_dealt = holdings(clues._replace(chosen=False))
        return [each for each in any_dealt for _ in range(_times_kept(each))]
    one_card = cards & -cards
    fitting = [each for each in _holdings_with(one_card) if each.mask & cards == cards]
    if flor:
        return [each for each in fitting if each.flor and least <= each.flor <= most]
    if flor is None:
        return [each for each in fitting if least <= each.tanto <= most]
    return [each for each in fitting if not each.flor and least <= each.tanto <= most]


def possible_holdings(situation: Situation, seat: int) -> list[Holding]:
    clues = clues_about(situation, seat)
    elsewhere = mask_of(situation.seen) & ~clues.cards
    return [each for each in holdings(clues) if not each.mask & elsewhere]


@lru_cache(maxsize=256)
def tanto_chances(clues: Clues) -> tuple[float, ...]:
    """The chance of each tanto, or of each flor if he has one."""
    fitting = holdings(clues)
    counts = [0] * (MAX_TANTO + 1)
    for each in fitting:
        counts[each.flor if clues.flor else each.tanto] += 1
    return tuple([count / len(fitting) for count in counts])


def _times_kept(holding: Holding) -> int:
    """About a third of the fourth cards that a gallo would drop for it."""
    weakest_spare = holding.ranks[1 if holding.tanto >= GOOD_TANTO else 2]
    return 1 + _CARDS_BELOW[weakest_spare] // 3


@cache
def _holdings_with(card_bit: int) -> list[Holding]:
    if card_bit:
        return [each for each in _holdings_with(0) if each.mask & card_bit]
    shared: dict[Ranks, Ranks] = {}
    dealt = []
    for cards in combinations(DECK, 3):
        ranks = ranks_of(cards)
        ranks = shared.setdefault(ranks, ranks)
        dealt.append(Holding(mask_of(cards), ranks, tanto_of(cards), flor_of(cards) or 0))
    return sorted(dealt, key=lambda holding: holding.ranks)
