"""The move that is made for someone who doesn't make one. It bets nothing that it can avoid."""

from truco_protocol.settings import HouseRules, teams_of
from truco_protocol.views import Offer, View
from truco_server.rules.tanto import tanto_of
from truco_server.rules.tricks import RANK


def default_move(view: View, rules: HouseRules) -> Offer:
    """For the awaited seat."""
    assert view.seat is not None
    offers = {offer.action: offer for offer in view.offers}
    if "flor" in offers:
        return offers["flor"]
    cards = {offer.card: offer for offer in view.offers if offer.card}
    if "discard" in offers:
        return cards[min(cards, key=lambda e: (RANK[e], -tanto_of([*cards.keys() - {e}])))]
    if cards:
        return cards[min(reversed(cards), key=RANK.__getitem__)]
    decline = offers.get("no_quiero") or offers["achico"]
    sides, teams = view.hands[-1].sides, teams_of(rules.players)
    rivals = (team for team, side in zip(teams, sides, strict=True) if side != sides[view.seat])
    if max(view.score[each] for each in rivals) + (decline.points or 0) < rules.target:
        return decline
    return offers.get("quiero") or offers["contraflor"]
