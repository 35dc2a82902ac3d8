"""What partners may consult about, and how long what they say goes on mattering.

None of it depends on a hidden card.
"""

from collections.abc import Sequence

from truco_protocol.actions import ADVICES, Action, Advice, team_of
from truco_protocol.events import (
    Advised,
    AskedCards,
    Consulted,
    Dealt,
    Event,
    Phrased,
    Said,
    Signalled,
    Talk,
    TrickEnded,
)
from truco_protocol.views import Topic
from truco_server.rules import Hand, Match
from truco_server.rules.legality import awaited, pie_of
from truco_server.rules.stakes import NEXT_TRUCO, TRUCO_STAKES, raises_over

_YES_OR_NO: tuple[Advice, ...] = ("accept", "decline")
# A seat's new word on a subject replaces its last.
_SUBJECTS = {"come_to_me": "play_high", "dont_call": "call_truco"}


def allows_team_chat(match: Match) -> bool:
    """There are partners, and they aren't each in a duel of their own."""
    return match.rules.players > 2 and not (match.pica_pica and match.live_hand)


def allows_team_talk(match: Match) -> bool:
    """Señas, phrases and advice also need a hand in play."""
    return match.live_hand is not None and allows_team_chat(match)


def topic_of(hand: Hand, seat: int) -> Topic | None:
    """The call that the seat's team has to answer, or else the one that he could make."""
    if questions := _questions(hand, team_of(seat)):
        return questions[0]
    if hand.bet or hand.truco_caller is not None:
        return None
    call: Action | None = "envido" if seat in hand.pies else None
    for each in call, NEXT_TRUCO.get(hand.worth):
        if each and _may_open(hand, team_of(seat), each):
            return Topic(each, True, _YES_OR_NO)
    return None


def topic_to_advise(hand: Hand, seat: int, talk: Sequence[Talk]) -> Topic | None:
    """The call that a partner has to answer, or else the one that he has asked about."""
    questions = _questions(hand, team_of(seat))
    if hand.bet or hand.truco_caller is not None:
        answerer = awaited(hand)
        return questions[0] if team_of(answerer) == team_of(seat) and answerer != seat else None
    for said in reversed(talk):
        if isinstance(said, Consulted) and said.seat != seat:
            return Topic(said.call, True, _YES_OR_NO)
    return None


def after_hearing(talk: Sequence[Talk], new: Talk | Signalled) -> list[Talk]:
    """One team's talk."""
    if isinstance(new, Signalled):
        return [each for each in talk if each.seat == new.seat or not isinstance(each, AskedCards)]
    return [*(each for each in talk if _subject(each) != _subject(new)), new]


def after_a_step(talk: Sequence[Talk], news: Sequence[Event], hand: Hand | None) -> list[Talk]:
    if hand is None or any(isinstance(event, Dealt) for event in news):
        return []
    return [said for said in talk if _outlives(said, news, hand)]


def _outlives(said: Talk, news: Sequence[Event], hand: Hand) -> bool:
    team = team_of(said.seat)
    same_trick = not any(isinstance(event, TrickEnded) for event in news)
    match said:
        case Phrased(phrase="ask_tanto" | "my_tanto"):
            return hand.envido_open or (hand.bet is not None and hand.bet.contest == "envido")
        case Phrased(phrase="call_truco" | "dont_call"):
            calls = (e for e in news if isinstance(e, Said) and e.action in TRUCO_STAKES)
            return hand.worth < 4 and all(team_of(call.seat) != team for call in calls)
        case Consulted(opens=True) | Advised(opens=True):
            return same_trick and _may_open(hand, team, said.call)
        case Consulted() | Advised():
            return any(each.call == said.call for each in _questions(hand, team))
    return same_trick


def _subject(said: Talk) -> object:
    if isinstance(said, Phrased):
        return said.seat, _SUBJECTS.get(said.phrase, said.phrase)
    return said.seat, said.type, None if isinstance(said, AskedCards) else said.call


def _questions(hand: Hand, team: int) -> list[Topic]:
    """In the order in which they will be answered."""
    questions = []
    if (bet := hand.bet) and team_of(bet.answerer) == team:
        fitting = ADVICES if raises_over(bet.calls) else _YES_OR_NO
        questions.append(Topic(bet.calls[-1], False, fitting[bet.calls == ("flor",) :]))
    if hand.truco_caller is not None and team_of(hand.truco_caller) != team:
        fitting = ADVICES if hand.worth < 3 else _YES_OR_NO
        questions.append(Topic(NEXT_TRUCO[hand.worth], False, fitting))
    return questions


def _may_open(hand: Hand, team: int, call: Action) -> bool:
    if call == "envido":
        return hand.envido_open and not hand.played[pie_of(hand, team)]
    is_next = call == NEXT_TRUCO.get(hand.worth) and hand.truco_caller is None
    return is_next and hand.quiero in (None, team)
