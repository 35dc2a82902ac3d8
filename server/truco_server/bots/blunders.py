"""Leaves out the offers that are plainly bad, so that no bot takes one, whatever its level."""

from truco_protocol.views import Offer
from truco_server.bots.holdings import clues_about, possible_holdings, tanto_chances
from truco_server.bots.partner import is_backed
from truco_server.bots.position import Ranks, ranks_of, wins_face_up, without
from truco_server.bots.situation import Situation
from truco_server.rules.stakes import TRUCO_STAKES
from truco_server.rules.tricks import RANK

_BEST_FIRST = sorted(RANK, key=RANK.__getitem__, reverse=True)


def sensible_offers(situation: Situation) -> list[Offer]:
    offers = [
        offer
        for offer in situation.view.offers
        if offer.action != "mazo" and is_backed(situation, offer)
    ]
    if situation.call is not None:
        offers = _sensible_answers(situation, offers)
    if situation.call_advice == "dont_call":
        offers = [
            offer for offer in offers if offer.action == "quiero" or not offer.stakes
        ] or offers
    return offers


def hand_is_lost(situation: Situation) -> bool:
    """Whatever the hidden cards are."""
    return not _wins_at_the_extreme(situation, situation.ranks, lucky=True)


def hand_looks_lost(situation: Situation) -> bool:
    """Even the rivals can see that it is, so no bluff would work."""
    on_table = {card for cards in situation.view.played for card in cards}
    best = [card for card in _BEST_FIRST if card not in on_table][: len(situation.cards)]
    return not _wins_at_the_extreme(situation, ranks_of(best), lucky=True)


def hand_is_won(situation: Situation) -> bool:
    return _wins_at_the_extreme(situation, situation.ranks, lucky=False)


def _sensible_answers(situation: Situation, offers: list[Offer]) -> list[Offer]:
    """An envido that comes first is no answer to the truco, so it stays on offer."""
    declines = [offer for offer in offers if offer.points is not None]
    others = [offer for offer in offers if offer.points is None]
    if any((offer.points or 0) >= situation.lacking[1] for offer in declines):
        return others
    if situation.call not in TRUCO_STAKES:
        return declines if _bet_is_lost(situation) else offers
    if hand_is_lost(situation):
        return [offer for offer in offers if offer.action not in ("quiero", *TRUCO_STAKES)]
    return others if hand_is_won(situation) else offers


def _wins_at_the_extreme(situation: Situation, own: Ranks, lucky: bool) -> bool:
    hands = {situation.seat: own}
    for seat in situation.partners:
        hands[seat] = _extreme_hand(situation, seat, best=lucky)
    for seat in situation.rivals:
        hands[seat] = _extreme_hand(situation, seat, best=not lucky)
    return wins_face_up(situation.position, hands)


def _extreme_hand(situation: Situation, seat: int, best: bool) -> Ranks:
    """A bound on each of the cards that the seat holds."""
    played = situation.view.played[seat]
    if not played or not (situation.hand.spoken or situation.hand.flores):
        unseen = [card for card in _BEST_FIRST if card not in situation.seen]
        return ranks_of((unseen if best else unseen[::-1])[: 3 - len(played)])
    options = {holding.ranks for holding in possible_holdings(situation, seat)}
    for card in played:
        options = {without(ranks, RANK[card]) for ranks in options}
    return tuple(map(max if best else min, zip(*options, strict=True)))


def _bet_is_lost(situation: Situation) -> bool:
    """Whether some rival's card on the table beats all that the team can have."""
    hand, view = situation.hand, situation.view
    ours, theirs = [], []
    for seat in hand.flores or hand.seats:
        precedence = -hand.seats.index(seat)
        if seat == situation.seat:
            ours.append(((view.flor if hand.flores else view.tanto) or 0, precedence))
            continue
        chances = tanto_chances(clues_about(situation, seat))
        possible = [tanto for tanto, chance in enumerate(chances) if chance]
        if seat in situation.partners:
            ours.append((possible[-1], precedence))
        else:
            theirs.append((possible[0], precedence))
    return max(ours) < max(theirs)
