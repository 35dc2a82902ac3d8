"""Playing beside a person: doing as he says, advising him, and not gambling for him."""

from dataclasses import replace
from random import Random

from truco_protocol.actions import ENVIDO_CALLS, Advice
from truco_protocol.events import Advised, Consulted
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
    if advice == "decline" or (
        not advice and situation.is_told_to_fold and not situation.bet_calls
    ):
        return sensible.decline
    if advice == "accept":
        return offered.accept or higher
    return (higher or offered.accept) if advice else None


def mazo_as_told(situation: Situation) -> Offer | None:
    """Unless it would lose the match."""
    mazo = Choices(situation.view.offers).said.get("mazo")
    most = (mazo and (mazo.with_flor or mazo.points)) or 0
    return mazo if situation.is_told_to_fold and most < situation.lacking[1] else None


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
    advice: Advice = "decline" if offer is None else "accept" if topic.opens else advice_to(offer)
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


def advice_to(answer: Offer) -> Advice:
    if answer.action in ("no_quiero", "achico"):
        return "decline"
    return "accept" if answer.action == "quiero" else "raise"
