"""Why a move is a good one. Each reason is a fact of the position, checked before it is given."""

from math import isclose
from random import Random

from truco_protocol.cards import Card
from truco_protocol.coaching import Grounds, Hint
from truco_protocol.views import Offer
from truco_server.bots.blunders import hand_is_lost, hand_is_won
from truco_server.bots.cardplay import trick_is_won
from truco_server.bots.discards import keeps_a_flor
from truco_server.bots.hard.offer_values import OfferValuer
from truco_server.bots.hard.own_score import way_to_lose, wins_it_for_the_partner
from truco_server.bots.situation import Choices, Situation
from truco_server.rules.tricks import RANK

# For a call or a quiero with the better cards, and then with the worse: a call, a quiero, a no.
_OF_THE_TANTO: tuple[Grounds, ...] = ("tanto_good", "tanto_bluff", "tanto_price", "tanto_poor")
_OF_THE_CARDS: tuple[Grounds, ...] = ("cards_good", "cards_bluff", "cards_price", "cards_poor")


def is_about_tantos(situation: Situation, offer: Offer) -> bool:
    return bool(situation.bet_calls) or offer in Choices(situation.view.offers).bets


def explained(situation: Situation, offer: Offer, valuer: OfferValuer) -> Hint:
    if offer.action == "discard" and offer.card:
        return Hint("discard", offer.card, _for_a_discard(situation, offer.card))
    at_stake = situation.view.stakes.accepted if situation.view.stakes else situation.hand.worth
    is_the_way_to_lose = offer == way_to_lose(situation)
    if (is_the_way_to_lose or offer.points) and wins_it_for_the_partner(situation, at_stake):
        return Hint(offer.action, offer.card, "partner_would_win")
    if is_the_way_to_lose:
        return Hint(offer.action, offer.card, "partner_leads")
    if offer.card:
        return Hint("play", offer.card, _for_a_card(situation, offer.card))
    if offer.action == "flor":
        return Hint("flor", grounds="flor")
    choices, theirs = Choices(situation.view.offers), situation.lacking[1]
    if is_about_tantos(situation, offer):
        chance, kinds = valuer.bet(situation, choices).chance, _OF_THE_TANTO
    else:
        chance, kinds = valuer.truco(situation, choices, Random(0)).chance, _OF_THE_CARDS
    grounds, bluff, price, poor = kinds
    if offer is choices.decline:
        grounds = poor
    elif chance < 0.5:
        grounds = price if offer is choices.accept else bluff
        if offer is choices.truco and offer.stakes and offer.stakes.declined >= theirs:
            grounds = "nothing_to_lose"
        elif (
            offer is choices.accept and choices.decline and (choices.decline.points or 0) >= theirs
        ):
            grounds = "must_accept"
    percent = _percent(situation, chance, about_cards=kinds is _OF_THE_CARDS)
    return Hint(offer.action, grounds=grounds, percent=percent)


def _percent(situation: Situation, chance: float, about_cards: bool) -> int:
    """100 and 0 are for what holds whatever the hidden cards are. An estimate rests on guesses."""
    if hand_is_won(situation) if about_cards else isclose(chance, 1):
        return 100
    if hand_is_lost(situation) if about_cards else chance == 0:
        return 0
    return min(max(5 * round(20 * chance), 5), 95)


def not_calling(situation: Situation, call: Offer, valuer: OfferValuer) -> Hint:
    """A `play` with no card. With good cards there is no short reason that is true."""
    percent = explained(situation, call, valuer).percent or 0
    poor: Grounds = "tanto_poor" if is_about_tantos(situation, call) else "cards_poor"
    return Hint("play", grounds=poor if percent < 50 else None, percent=percent)


def _for_a_discard(situation: Situation, card: Card) -> Grounds:
    if keeps_a_flor(situation, card):
        return "discard_for_flor"
    return "discard_lowest" if RANK[card] == situation.ranks[-1] else "discard_for_tanto"


def _for_a_card(situation: Situation, card: Card) -> Grounds:
    rank, position = RANK[card], situation.position
    highest, lowest = situation.ranks[0], situation.ranks[-1]
    if highest == lowest:
        return "any_card"
    if rank == lowest and trick_is_won(situation):
        return "trick_won"
    if rank == lowest and highest < position.theirs:
        return "cannot_win"
    if position.theirs > position.ours:
        if rank == position.theirs:
            return "parda"
        if rank == min((each for each in situation.ranks if each > position.theirs), default=None):
            return "cheapest_winner"
    return "fight" if rank == highest else "keep_best"
