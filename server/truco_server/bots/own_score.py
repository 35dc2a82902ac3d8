"""Among three, a partner is a rival too: a side's points can win the match for him instead."""

from dataclasses import replace

from truco_protocol.views import Offer
from truco_server.bots.situation import Choices, Situation
from truco_server.rules.formats import format_of
from truco_server.rules.outcome import after_scoring
from truco_server.rules.tricks import RANK


def wins_it_for_the_partner(situation: Situation, points: int) -> bool:
    match = situation.match
    teams = format_of(match).scorers(match, situation.side)
    _, winner = after_scoring(match.score, teams, points, match.rules.target)
    return winner not in (None, situation.table.teams[situation.seat])


def without_gifts(situation: Situation) -> Situation:
    """Without the calls and the quieros that it could only lose the match by winning."""
    view = situation.view
    offers = tuple(
        each
        for each in view.offers
        if not (each.stakes and wins_it_for_the_partner(situation, each.stakes.accepted))
    )
    if len(offers) == len(view.offers) or _is_cornered(situation):
        return situation
    parts = situation.table, situation.hand, situation.events
    return Situation(situation.seat, replace(view, offers=offers), *parts)


def way_to_lose(situation: Situation) -> Offer | None:
    """For its turn to throw, in a hand that would win the match for its partner."""
    choices = Choices(situation.view.offers)
    if not (choices.cards and wins_it_for_the_partner(situation, situation.hand.worth)):
        return None
    mazo = choices.said.get("mazo")
    if mazo and (mazo.with_flor or mazo.points or 0) < situation.lacking[1]:
        return mazo
    return choices.cards[min(choices.cards, key=RANK.__getitem__)]


def _is_cornered(situation: Situation) -> bool:
    """Declining loses the match as well."""
    decline = Choices(situation.view.offers).decline
    return decline is not None and (decline.points or 0) >= situation.lacking[1]
