"""Which of a team's talk is waiting for you: a partner's question, or advice about your move."""

from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.events import Advised, Consulted
from truco_protocol.guides import Counsel
from truco_protocol.views import Offer, PrivateView, PublicView


def open_question(own: PrivateView) -> int | None:
    question = None
    for at, said in enumerate(own.talk):
        if isinstance(said, Consulted | Advised) and own.advise and said.call == own.advise.call:
            if said.seat == own.seat:
                question = None
            elif isinstance(said, Consulted):
                question = at
    return question


def advice_for(public: PublicView, own: PrivateView) -> list[Counsel]:
    """It is about the call that you have to answer, or else about making one."""
    call = public.call
    return [
        Counsel(at, next((each.action for each in own.offers if _points_at(said, each)), None))
        for at, said in enumerate(own.talk)
        if isinstance(said, Advised)
        and said.seat != own.seat
        and (said.call == call.action and not said.opens if call else said.opens)
    ]


def _points_at(said: Advised, offer: Offer) -> bool:
    if said.opens:
        return said.advice == "accept" and offer.action == said.call
    if said.advice == "accept":
        return offer.action == "quiero"
    if said.advice == "decline":
        return offer.action in ("no_quiero", "achico")
    is_a_raise = offer.stakes is not None and offer.action != "quiero"
    return is_a_raise and contest_of(offer.action) == contest_of(said.call)


def contest_of(call: str) -> str:
    return "envido" if call in ENVIDO_CALLS else "contraflor" if "flor" in call else "truco"
