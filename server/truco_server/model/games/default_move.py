"""The move that is made for someone who doesn't make one. It bets nothing that it can avoid."""

from truco_protocol.actions import team_of
from truco_protocol.views import Offer, View
from truco_server.rules.tricks import RANK


def default_move(view: View, target: int) -> Offer:
    """For the awaited seat."""
    assert view.seat is not None
    offers = {offer.action: offer for offer in view.offers}
    if "flor" in offers:
        return offers["flor"]
    if cards := {RANK[offer.card]: offer for offer in view.offers if offer.card}:
        return cards[min(cards)]
    decline = offers.get("no_quiero") or offers["achico"]
    if view.score[1 - team_of(view.seat)] + (decline.points or 0) < target:
        return decline
    return offers.get("quiero") or offers["contraflor"]
