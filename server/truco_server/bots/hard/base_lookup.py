"""Looks a position up in the base strategy, allowing for the clues that it wasn't trained on.

That strategy knows only how strong a holding is against any cards. A spoken tanto, a card on the
table or a seña changes the chance of winning. So it is asked about a holding that has that chance.
"""

from collections import Counter
from functools import cache
from operator import mul

from truco_protocol.actions import TANTOS
from truco_protocol.cards import Card
from truco_protocol.views import Offer
from truco_server.bots.hard.base import card_mix, envido_mix, truco_mix
from truco_server.bots.hard.tantos import rivals_best, winning_chances
from truco_server.bots.hard.tells import Tells
from truco_server.bots.holdings import (
    Clues,
    Holding,
    holdings,
    mask_of,
    possible_holdings,
    tanto_chances,
)
from truco_server.bots.odds import strength
from truco_server.bots.position import NO_CARD, ranks_of, wins_face_up, without
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands
from truco_server.rules.tricks import RANK

Shares = dict[Offer | None, float]  # None is to make no call.


def of_a_bet(situation: Situation, choices: Choices) -> Shares | None:
    if situation.hand.flores:
        return None
    chance = sum(map(mul, rivals_best(situation), winning_chances(situation)))
    usual = _usual_chances(situation.position.mano)
    tanto = min(TANTOS, key=lambda each: abs(usual[each] - chance))
    node = Tells(situation).envido_node(situation.side)
    mix = envido_mix(situation.match, situation.sides_in_order, node, tanto)
    answers = filter(None, (choices.decline, choices.accept)) if situation.bet_calls else [None]
    return {offer: mix[offer.action if offer else "quiero"] for offer in (*answers, *choices.bets)}


def of_the_truco(situation: Situation, choices: Choices) -> Shares | None:
    facing = situation.call is not None
    mix = truco_mix(Tells(situation).stage(situation.side), facing, _strength(situation))
    if mix is None:
        return None
    offers = choices.decline, choices.accept, choices.truco
    shares: Shares = {} if facing else {None: mix[1]}
    return shares | {offer: share for offer, share in zip(offers, mix, strict=True) if offer}


def of_the_cards(situation: Situation, choices: Choices) -> Shares | None:
    """None where it would ignore a partner, a tanto, or that the match hangs on the hand."""
    hand = situation.hand
    if not situation.is_duel or _knows_more(situation) or min(situation.lacking) <= hand.worth:
        return None
    stage = Tells(situation).stage(situation.side)
    mix = card_mix(stage, hand.quiero == situation.side, situation.ranks)
    cards = sorted(situation.cards, key=RANK.__getitem__, reverse=True)
    if mix is None:
        return None
    shares: Shares = dict.fromkeys(choices.cards.values(), 0.0)
    for card, share in zip(cards, mix, strict=False):
        shares[choices.cards[_cheapest_like(card, cards, situation.position.theirs)]] += share
    return shares


def _cheapest_like(card: Card, cards: list[Card], table: int) -> Card:
    """Where it makes no difference the base wastes cards, which nobody at a table would."""

    def result(each: Card) -> tuple[bool, bool]:
        return RANK[each] > table, RANK[each] < table

    return (
        card if table == NO_CARD else [each for each in cards if result(each) == result(card)][-1]
    )


def _knows_more(situation: Situation) -> bool:
    hand = situation.hand
    return any(
        each.seat in situation.rivals and each.tanto is not None for each in hand.spoken
    ) or any(seat in situation.rivals for seat in hand.flores)


def _strength(situation: Situation) -> float:
    unread = strength(situation.position, guessed_hands(situation))
    if not situation.is_duel or not _knows_more(situation):
        return unread
    (rival,) = situation.rivals
    played = mask_of(situation.view.played[rival])
    elsewhere = mask_of(situation.seen) & ~played
    any_cards = [each for each in holdings(Clues(played, None)) if not each.mask & elsewhere]
    read = _share_beaten(situation, possible_holdings(situation, rival))
    if read in (0, 1):
        return read
    return min(max(unread + read - _share_beaten(situation, any_cards), 0.01), 0.99)


def _share_beaten(situation: Situation, rivals: list[Holding]) -> float:
    (rival,), beaten = situation.rivals, 0
    for ranks, count in Counter(each.ranks for each in rivals).items():
        for rank in ranks_of(situation.view.played[rival]):
            ranks = without(ranks, rank)
        beaten += count * wins_face_up(
            situation.position, {situation.seat: situation.ranks, rival: ranks}
        )
    return beaten / len(rivals)


@cache
def _usual_chances(wins_ties: bool) -> dict[int, float]:
    dealt = tanto_chances(Clues(0, None))
    return {tanto: sum(dealt[: tanto + wins_ties]) for tanto in TANTOS}
