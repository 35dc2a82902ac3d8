"""Playing beside a person: asking him, doing as he says, advising him, and not gambling for him."""

from dataclasses import replace
from random import Random

from truco_protocol.actions import ENVIDO_CALLS, Advice
from truco_protocol.events import Advised, Consulted, Phrased
from truco_protocol.views import Offer, Topic
from truco_server.bots.heuristics import NORMAL, HeuristicStrategy
from truco_server.bots.odds import strength
from truco_server.bots.situation import Choices, Situation
from truco_server.bots.talk import guessed_hands, guessed_tanto
from truco_server.rules.stakes import NEXT_TRUCO, TRUCO_STAKES, bet_stakes, raises_over

_HONEST = HeuristicStrategy(replace(NORMAL, bluffs=0.0))
# What the team must be known to have: a tanto by the points at stake, and a strength by the call.
_TANTO_UP_TO = {2: 24, 5: 28}
_TANTO_FOR_MORE = 31
_STRENGTH = {"truco": 0.45, "retruco": 0.55, "vale_cuatro": 0.65}


def is_backed(situation: Situation, offer: Offer) -> bool:
    """False for a call that would rest on cards that nobody has signalled."""
    if not situation.people or offer.stakes is None:
        return True
    if offer.action in ENVIDO_CALLS:
        fitting = (least for most, least in _TANTO_UP_TO.items() if offer.stakes.accepted <= most)
        return guessed_tanto(situation) >= next(fitting, _TANTO_FOR_MORE)
    if offer.action not in TRUCO_STAKES or offer.stakes.declined >= situation.lacking[1]:
        return True
    known = strength(situation.position, guessed_hands(situation, hopeful=False))
    return situation.call_advice == "call_truco" or known >= _STRENGTH[offer.action]


def as_told(situation: Situation, sensible: Choices) -> Offer | None:
    """The answer that a person has asked for. It won't decline what it can't lose, or the match."""
    advice, offered = situation.advice_on(situation.call), Choices(situation.view.offers)
    higher = next(iter(offered.bets), None) if situation.bet_calls else offered.truco
    if advice == "decline":
        return sensible.decline
    if advice == "accept":
        return offered.accept or higher
    return (higher or offered.accept) if advice else None


def leaning(situation: Situation, sensible: Choices, answer: Offer) -> Advice | None:
    """None if there is nothing to ask: it has asked, it has been told, or it has no choice."""
    is_truco = situation.call in TRUCO_STAKES
    told = situation.advice_on(situation.call) or (
        is_truco and situation.call_advice == "call_truco"
    )
    envido_first = is_truco and answer.action in ENVIDO_CALLS
    has_a_choice = sensible.decline and (
        sensible.accept or (situation.call == "flor" and sensible.bets)
    )
    if not situation.people or told or envido_first or not has_a_choice:
        return None
    return None if _own_question(situation) else _advice_to(answer)


def is_listening(situation: Situation) -> bool:
    """It has asked something that its next move depends on, and nobody has answered."""
    talk, offers = situation.view.talk, situation.view.offers
    if not situation.people or situation.advice_on(situation.call):
        return False
    asked_tantos = Phrased(situation.seat, "ask_tanto") in talk
    untold = any(situation.told_tanto(seat) is None for seat in situation.people)
    if question := _own_question(situation):
        since = talk[talk.index(question) :]
        heard = any(
            isinstance(said, Phrased) and said.tanto is not None and said.seat in situation.people
            for said in since
        )
        return not (heard and situation.call in ENVIDO_CALLS) or untold
    return asked_tantos and untold and any(offer.action in ENVIDO_CALLS for offer in offers)


def advice_due(situation: Situation) -> Advice | None:
    """For a person who has to answer or has asked, unless it is what it has told him already."""
    view, topic = situation.view, situation.view.advise
    if topic is None or (situation.hand.flores and situation.bet_calls and view.flor is None):
        return None
    askers = [said.seat for said in view.talk if isinstance(said, Consulted) and said.opens]
    if not set(askers if topic.opens else [view.awaited]) & set(situation.people):
        return None
    choices = Choices(_offers_of(situation, topic))
    choose = _HONEST.truco if topic.call in TRUCO_STAKES else _HONEST.bet
    offer = choose(situation, choices, Random(0))
    advice: Advice = "decline" if offer is None else "accept" if topic.opens else _advice_to(offer)
    latest = None
    for said in view.talk:
        if isinstance(said, Advised | Consulted) and said.call == topic.call:
            latest = said if isinstance(said, Consulted) or said.seat == situation.seat else latest
    return None if latest == Advised(situation.seat, advice, topic.call, topic.opens) else advice


def _offers_of(situation: Situation, topic: Topic) -> list[Offer]:
    """Those of the partner whom it advises."""
    stakes, calls = situation.view.stakes, situation.bet_calls
    if topic.opens:
        return [Offer(topic.call)]
    offers = [Offer("quiero", stakes=stakes)] if stakes else []
    if not stakes or stakes.declined < situation.lacking[1]:
        offers.append(Offer("no_quiero"))
    if calls:
        higher = raises_over(calls)
        offers += [Offer(c, stakes=bet_stakes(situation.match, (*calls, c))) for c in higher]
    elif "raise" in topic.advice:
        offers.append(Offer(NEXT_TRUCO[situation.hand.worth + 1]))
    return offers


def _own_question(situation: Situation) -> Consulted | None:
    asked = (said for said in situation.view.talk if isinstance(said, Consulted))
    return next((q for q in asked if (q.seat, q.call) == (situation.seat, situation.call)), None)


def _advice_to(answer: Offer) -> Advice:
    if answer.action in ("no_quiero", "achico"):
        return "decline"
    return "accept" if answer.action == "quiero" else "raise"
