"""When a bot asks the people on its team before it moves, and what needs their yes."""

from typing import NamedTuple

from truco_protocol.actions import ENVIDO_CALLS, Action, Advice
from truco_protocol.events import Consulted, Phrased
from truco_protocol.views import Offer
from truco_server.bots.blunders import hand_is_won, sensible_offers
from truco_server.bots.partner import advice_to, as_told
from truco_server.bots.situation import Choices, Situation
from truco_server.rules.stakes import TRUCO_STAKES


class Doubt(NamedTuple):
    leaning: Advice
    call: Action | None = None  # The one that it would make. None if it has to answer one.


def needs_a_yes(situation: Situation, offer: Offer) -> bool:
    """It could lose a person's match, there is a way not to, and no person has said yes."""
    if not (situation.plays_for_a_person and offer.stakes):
        return False
    is_of_the_truco = offer.action in TRUCO_STAKES or (
        offer.action == "quiero" and not situation.bet_calls
    )
    if not _cost_of_not(situation, is_of_the_truco) < situation.lacking[1] <= offer.stakes.accepted:
        return False
    return not ((is_of_the_truco and hand_is_won(situation)) or _has_a_yes(situation, offer))


def _has_a_yes(situation: Situation, offer: Offer) -> bool:
    """Only advice about that very call is one, since a client shows its stakes. A phrase is not."""
    if situation.call is None:
        return situation.advice_on(offer.action, opens=True) == "accept"
    return offer is as_told(situation, Choices(situation.view.offers))


def _cost_of_not(situation: Situation, is_of_the_truco: bool) -> int:
    """The most that the rivals could get from that contest, if it bet nothing more on it."""
    if is_of_the_truco:
        return situation.hand.worth
    decline = Choices(situation.view.offers).decline
    return (decline.points or 0) if decline and situation.bet_calls else 0


def doubt(situation: Situation, offer: Offer) -> Doubt | None:
    """None if there is nothing to ask: it has asked, it has been told, or it has no choice."""
    if not situation.people:
        return None
    is_risky = needs_a_yes(situation, offer)
    if _is_asked_for(situation, offer) and not is_risky:
        return None
    # Its question stands, unless a tanto that it was told since makes it want to risk the match.
    asked = _own_question(situation)
    is_about_it = asked and (
        not asked.opens or (asked.call in TRUCO_STAKES) == (offer.action in TRUCO_STAKES)
    )
    if is_about_it and not (is_risky and _has_heard_a_tanto(situation)):
        return None
    if situation.call is None:
        return Doubt("accept", offer.action) if is_risky or offer.action in TRUCO_STAKES else None
    choices = Choices(sensible_offers(situation))
    envido_first = situation.call in TRUCO_STAKES and offer.action in ENVIDO_CALLS
    has_a_choice = choices.decline and (
        choices.accept or (situation.call == "flor" and choices.bets)
    )
    if situation.advice_on(situation.call) or envido_first:
        return None
    return Doubt(advice_to(offer)) if has_a_choice or is_risky or offer is choices.truco else None


def is_listening(situation: Situation) -> bool:
    """It has asked something that its next move depends on, and nobody has answered."""
    untold = any(situation.told_tanto(seat) is None for seat in situation.people)
    if question := _own_question(situation):
        is_answered = situation.advice_on(question.call, question.opens) or _is_told(
            situation, question
        )
        by_a_tanto = question.call in ENVIDO_CALLS and _has_heard_a_tanto(situation) and not untold
        return not (is_answered or by_a_tanto)
    asked_tantos = Phrased(situation.seat, "ask_tanto") in situation.view.talk
    may_bet = any(offer.action in ENVIDO_CALLS for offer in situation.view.offers)
    return asked_tantos and untold and may_bet and not situation.advice_on(situation.call)


def _is_told(situation: Situation, question: Consulted) -> bool:
    """By a phrase, rather than by advice."""
    if question.call in TRUCO_STAKES:
        return (
            situation.call_advice == "call_truco"
            or situation.is_told_to_fold
            or (not question.opens and situation.envido_advice == "envido")
            or (question.opens and situation.call_advice == "dont_call")
        )
    return question.opens and situation.envido_advice is not None


def _is_asked_for(situation: Situation, offer: Offer) -> bool:
    choices = Choices(situation.view.offers)
    if situation.call and offer is as_told(situation, choices):
        return True
    if situation.bet_calls:
        return False
    if offer.action in ENVIDO_CALLS:
        return situation.envido_advice == offer.action
    wish = choices.accept if situation.call else choices.truco
    return situation.call_advice == "call_truco" and offer is wish


def _own_question(situation: Situation) -> Consulted | None:
    for said in reversed(situation.view.talk):
        if isinstance(said, Consulted) and said.seat == situation.seat:
            is_now = not situation.call if said.opens else said.call == situation.call
            if is_now:
                return said
    return None


def _has_heard_a_tanto(situation: Situation) -> bool:
    """From a person, since its question."""
    talk, question = situation.view.talk, _own_question(situation)
    return question is not None and any(
        isinstance(said, Phrased) and said.tanto is not None and said.seat in situation.people
        for said in talk[talk.index(question) :]
    )
