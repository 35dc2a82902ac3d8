"""What partners may consult about, and how long what they say goes on mattering.

None of it depends on a hidden card.
"""

from collections.abc import Sequence

from truco_protocol.actions import ADVICES, ENVIDO_CALLS, PHRASES, Action, Advice, Phrase
from truco_protocol.events import (
    Advised,
    AskedCards,
    Consulted,
    Dealt,
    Event,
    Phrased,
    Played,
    Said,
    Signalled,
    Talk,
    TrickEnded,
)
from truco_protocol.settings import teams_of
from truco_protocol.views import Topic
from truco_server.rules import Hand, Match
from truco_server.rules.legality import awaited, pie_of
from truco_server.rules.stakes import NEXT_TRUCO, TRUCO_STAKES, raises_over
from truco_server.rules.tricks import RANK

_YES_OR_NO: tuple[Advice, ...] = ("accept", "decline")
# A seat's new word on a subject replaces its last.
_SUBJECTS = {
    **dict.fromkeys(("come_to_me", "going_to_you", "tie_it"), "play_high"),
    "dont_call": "call_truco",
}


def allows_team_chat(match: Match, seat: int) -> bool:
    """He has a partner in the hand, or between hands in his team."""
    if hand := match.live_hand:
        return len(hand.seats) > 2 and hand.sides.count(hand.sides[seat]) > 1
    teams = teams_of(match.rules.players)
    return teams.count(teams[seat]) > 1


def allows_team_talk(match: Match, seat: int) -> bool:
    """Señas, phrases and advice also need a hand in play."""
    return match.live_hand is not None and allows_team_chat(match, seat)


def topic_of(hand: Hand, seat: int) -> Topic | None:
    """The call that the seat's team has to answer, or else the one that he could make."""
    if questions := _questions(hand, hand.sides[seat]):
        return questions[0]
    if hand.bet or hand.truco_caller is not None:
        return None
    call: Action | None = "envido" if seat in hand.pies else None
    for each in call, NEXT_TRUCO.get(hand.worth):
        if each and _may_open(hand, hand.sides[seat], each):
            return Topic(each, True, _YES_OR_NO)
    return None


def topic_to_advise(hand: Hand, seat: int, talk: Sequence[Talk]) -> Topic | None:
    """The call that a partner has to answer, or else the one that he has asked about."""
    questions = _questions(hand, hand.sides[seat])
    if hand.bet or hand.truco_caller is not None:
        answerer = awaited(hand)
        return (
            questions[0] if hand.sides[answerer] == hand.sides[seat] and answerer != seat else None
        )
    for said in reversed(talk):
        if isinstance(said, Consulted) and said.seat != seat:
            return Topic(said.call, True, _YES_OR_NO)
    return None


def topic_of_opening(hand: Hand, seat: int, call: Action) -> Topic | None:
    """None unless the seat's team could make that call now."""
    is_free = hand.bet is None and hand.truco_caller is None
    return (
        Topic(call, True, _YES_OR_NO)
        if is_free and _may_open(hand, hand.sides[seat], call)
        else None
    )


def fitting_phrases(hand: Hand, seat: int) -> tuple[Phrase, ...]:
    side, thrown = hand.sides[seat], dict(hand.trick)
    first = hand.seats.index(hand.turn)
    to_play = [each for each in (*hand.seats[first:], *hand.seats[:first]) if each not in thrown]
    ours = [each for each in to_play if hand.sides[each] == side]
    a_partner_has_yet_to_play = bool(set(ours) - {seat})
    leader = max(thrown, key=lambda each: RANK[thrown[each]], default=seat)
    may_call_envido = _may_open(hand, side, "envido")
    may_call_truco = hand.worth < 4 and _may_open(hand, side, NEXT_TRUCO[hand.worth])
    tantos_matter = may_call_envido or (hand.bet is not None and hand.bet.contest == "envido")
    # Whoever answers a truco may call the envido first. Otherwise it is the pie's to call.
    is_answering = hand.truco_caller is not None and hand.sides[hand.truco_caller] != side
    envido_caller = awaited(hand) if is_answering else pie_of(hand, side)
    fits: dict[Phrase, bool] = {
        "play_high": a_partner_has_yet_to_play,
        "come_to_me": seat in ours[1:],
        "going_to_you": seat in ours[:-1],
        "tie_it": a_partner_has_yet_to_play and hand.sides[leader] != side,
        "call_truco": may_call_truco,
        "call_envido": may_call_envido and seat != envido_caller,
        "dont_call": may_call_truco or may_call_envido,
        "ask_tanto": tantos_matter,
        "my_tanto": tantos_matter,
        "fold": not tantos_matter,
    }
    return tuple([each for each in PHRASES if fits[each]])


def owes_tanto(seat: int, talk: Sequence[Talk]) -> bool:
    """A partner has asked for it, or about an envido, and he hasn't told it."""
    told = any(isinstance(e, Phrased) and (e.seat, e.phrase) == (seat, "my_tanto") for e in talk)
    for said in reversed(talk):
        match said:
            case Phrased(phrase="my_tanto") if said.seat == seat:
                return False
            case Phrased(phrase="ask_tanto") if said.seat != seat:
                return True
            case Consulted() if said.seat != seat and said.call in ENVIDO_CALLS and not told:
                return True
    return False


def owes_signals(seat: int, talk: Sequence[Talk]) -> bool:
    return any(isinstance(said, AskedCards) and said.seat != seat for said in talk)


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
    side = hand.sides[said.seat]
    same_trick = not any(isinstance(event, TrickEnded) for event in news)
    match said:
        case Phrased(phrase="ask_tanto" | "my_tanto"):
            return hand.envido_open or (hand.bet is not None and hand.bet.contest == "envido")
        case Phrased(phrase="call_envido"):
            return _may_open(hand, side, "envido")
        case Phrased(phrase="fold"):
            return True
        case Consulted(opens=True) if any(
            isinstance(e, Played) and e.seat == said.seat for e in news
        ):
            return False  # He has made up his mind.
        case Phrased(phrase="call_truco" | "dont_call"):
            calls = (e for e in news if isinstance(e, Said) and e.action in TRUCO_STAKES)
            return hand.worth < 4 and all(hand.sides[call.seat] != side for call in calls)
        case Consulted(opens=True) | Advised(opens=True):
            return same_trick and _may_open(hand, side, said.call)
        case Consulted() | Advised():
            return any(each.call == said.call for each in _questions(hand, side))
    return same_trick


def _subject(said: Talk) -> object:
    if isinstance(said, Phrased):
        return said.seat, _SUBJECTS.get(said.phrase, said.phrase)
    return said.seat, said.type, None if isinstance(said, AskedCards) else said.call


def _questions(hand: Hand, side: int) -> list[Topic]:
    """In the order in which they will be answered."""
    questions = []
    if (bet := hand.bet) and hand.sides[bet.answerer] == side:
        fitting = ADVICES if raises_over(bet.calls) else _YES_OR_NO
        questions.append(Topic(bet.calls[-1], False, fitting[bet.calls == ("flor",) :]))
    if hand.truco_caller is not None and hand.sides[hand.truco_caller] != side:
        fitting = ADVICES if hand.worth < 3 else _YES_OR_NO
        questions.append(Topic(NEXT_TRUCO[hand.worth], False, fitting))
    return questions


def _may_open(hand: Hand, side: int, call: Action) -> bool:
    if call in ENVIDO_CALLS:
        return hand.envido_open and hand.bet is None and not hand.played[pie_of(hand, side)]
    is_next = call == NEXT_TRUCO.get(hand.worth) and hand.truco_caller is None
    return is_next and hand.quiero in (None, side)
