"""Among three, a partner is a rival too: a side's points can win the match for him instead."""

from truco_protocol.views import Offer
from truco_server.bots.hard.match_odds import SHARE, OddsAmongThree
from truco_server.bots.situation import Choices, Situation
from truco_server.rules.formats import format_of
from truco_server.rules.outcome import after_scoring
from truco_server.rules.tricks import RANK

# In its chance of winning the match. For less than this it doesn't let a partner down.
WORTH_FOLDING = 0.02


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
    return situation.with_offers(offers)


def way_to_lose(situation: Situation) -> Offer | None:
    """Of a hand that would do far more for its partner than for itself."""
    if not situation.partners or situation.view.gallo is None or situation.bet_calls:
        return None
    choices, odds = Choices(situation.view.offers), odds_among_three(situation, SHARE)
    worth = situation.hand.worth + (situation.call is not None)

    def is_worth(points: int) -> bool:
        if wins_it_for_the_partner(situation, worth):
            return points < situation.lacking[1]
        return odds.after(-points) > odds.after(worth) + WORTH_FOLDING

    if situation.call:
        return choices.decline if is_worth(situation.hand.worth) else None
    mazo = choices.said.get("mazo")
    if mazo and is_worth(mazo.with_flor or mazo.points or 0):
        return mazo
    if choices.cards and is_worth(worth):
        return choices.cards[min(choices.cards, key=RANK.__getitem__)]
    return None


def odds_among_three(situation: Situation, share: int) -> OddsAmongThree:
    order = [situation.seat, *situation.partners, *situation.rivals]
    lacking = [situation.table.target - situation.view.score[each] for each in order]
    ours = [order.index(each) for each in situation.hand.seats if each not in situation.rivals]
    return OddsAmongThree(lacking, ours, range(len(ours), 3), share)


def _is_cornered(situation: Situation) -> bool:
    """Declining loses the match as well."""
    decline = Choices(situation.view.offers).decline
    return decline is not None and (decline.points or 0) >= situation.lacking[1]
