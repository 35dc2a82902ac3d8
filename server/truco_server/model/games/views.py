"""Builds views from what a seat may know, field by field; never by deleting from the state."""

from collections.abc import Iterator, Sequence
from functools import cache

from truco_protocol.actions import CARD_ACTIONS, Action, Advice
from truco_protocol.cards import DECK
from truco_protocol.events import Signalled, Talk
from truco_protocol.points import ACHICO_POINTS
from truco_protocol.settings import teams_of
from truco_protocol.views import (
    AdvisedBet,
    Call,
    HandView,
    Offer,
    PrivateView,
    PublicView,
    Topic,
    View,
)
from truco_server.model.games.signals import signals_for
from truco_server.model.games.team_talk import (
    allows_team_chat,
    allows_team_talk,
    fitting_phrases,
    owes_signals,
    owes_tanto,
    topic_of,
    topic_to_advise,
)
from truco_server.rules import Hand, Match, Move, offers
from truco_server.rules.formats import format_of
from truco_server.rules.legality import awaited
from truco_server.rules.match import heir
from truco_server.rules.outcome import after_scoring
from truco_server.rules.stakes import (
    NEXT_TRUCO,
    TRUCO_STAKES,
    bet_stakes,
    call_stakes,
    lacking,
    mazo_points,
    mazo_with_flor,
    raises_over,
)
from truco_server.rules.tanto import flor_of, tanto_of
from truco_server.rules.tricks import RANK, trick_winner

# The offers that are the same in every position.
_FIXED = {
    Move(offer.action, offer.card): offer
    for offer in (
        *(Offer(action, card) for action in CARD_ACTIONS for card in DECK),
        *(Offer(call, stakes=stakes) for call, stakes in TRUCO_STAKES.items()),
        Offer("flor"),
        Offer("achico", points=ACHICO_POINTS),
    )
}
_offer = cache(Offer)  # The others are few, and finding one is quicker than making it.


def view_of(match: Match, seat: int | None) -> View:
    return View(**vars(public_view(match)), **vars(private_view(match, seat)))


def public_view(match: Match) -> PublicView:
    hand, live = match.hand, match.live_hand
    truco = bet = None
    if live and live.truco_caller is not None:
        truco = Call(NEXT_TRUCO[live.worth], live.truco_caller)
    if live and live.bet:
        bet = Call(live.bet.calls[-1], live.bet.caller)
    return PublicView(
        deal=match.deals,
        mano=match.mano if hand else None,
        score=match.score,
        winner=match.winner,
        pica_pica=match.pica_pica,
        hands=[_hand_view(each) for each in (*match.duels, hand)] if hand else [],
        played=hand.played if hand else ((),) * match.rules.players,
        turn=live.turn if live else None,
        awaited=awaited(live) if live else None,
        call=bet or truco,
        stakes=call_stakes(match, live) if live else None,
        waiting_truco=truco if bet else None,
        gallo=format_of(match).gallo(match) if hand else None,
        discard_due=True if live and live.to_discard is not None else None,
        duels=_duels(match) if hand and match.pica_pica else None,
    )


def private_view(
    match: Match, seat: int | None, signals: tuple[Signalled, ...] = (), talk: Sequence[Talk] = ()
) -> PrivateView:
    hand = match.hand
    if hand is None or seat is None:
        return without_cards(seat, seat is not None and allows_team_chat(match, seat))
    dealt, played = hand.cards[seat], hand.played[seat]
    has_partners, is_settled = allows_team_talk(match, seat), seat != hand.to_discard
    advise = topic_to_advise(hand, seat, talk) if has_partners else None
    return PrivateView(
        seat,
        cards=[None if card in played else card for card in dealt],
        tanto=tanto_of(dealt) if is_settled else None,
        flor=flor_of(dealt) if match.rules.flor and is_settled else None,
        offers=tuple(
            [_FIXED.get(move) or _priced(match, hand, seat, move) for move in offers(match, seat)]
        ),
        signals=signals,
        talk=list(talk),
        team_chat=allows_team_chat(match, seat),
        team_talk=has_partners,
        phrases=fitting_phrases(hand, seat) if has_partners else (),
        owes_tanto=bool(talk) and owes_tanto(seat, talk),
        owed_signals=(
            tuple(signals_for([RANK[card] for card in dealt if card not in played]))
            if talk and owes_signals(seat, talk)
            else ()
        ),
        heir=heir_among_three(match, seat),
        consult=topic_of(hand, seat) if has_partners and seat == awaited(hand) else None,
        advise=advise,
        advised_bets=(tuple(_advised_bets(match, hand, seat, advise)) or None) if advise else None,
    )


def _advised_bets(match: Match, hand: Hand, seat: int, topic: Topic) -> Iterator[AdvisedBet]:
    moves: dict[Advice, Action] = {"accept": topic.call if topic.opens else "quiero"}
    if "raise" in topic.advice:
        moves["raise"] = raises_over(hand.bet.calls)[0] if hand.bet else NEXT_TRUCO[hand.worth + 1]
    cost_of_not = hand.worth if topic.call in TRUCO_STAKES else 0
    if hand.bet:
        stakes = call_stakes(match, hand)
        cost_of_not = stakes.declined if stakes else ACHICO_POINTS
    rivals_lack = lacking(match, hand.side_against(seat))
    for advice in (each for each in topic.advice if each in moves):
        offer = _FIXED.get(move := Move(moves[advice])) or _priced(match, hand, seat, move)
        if offer.stakes and (
            cost_of_not < rivals_lack <= offer.stakes.accepted or offer.wins_for is not None
        ):
            yield AdvisedBet(advice, offer.action, offer.stakes)


def heir_among_three(match: Match, seat: int | None) -> int | None:
    return heir(match, seat) if len(match.score) > 2 and seat is not None else None


def without_cards(seat: int | None, team_chat: bool) -> PrivateView:
    return PrivateView(seat, [], None, None, (), (), team_chat=team_chat)


def _duels(match: Match) -> tuple[tuple[int, ...], ...]:
    played_as = format_of(match)
    return tuple(played_as.lineup(match, each).seats for each in range(played_as.hands_per_deal))


def _hand_view(hand: Hand) -> HandView:
    return HandView(
        seats=hand.seats,
        sides=hand.sides,
        tricks=hand.tricks,
        worth=hand.worth,
        quiero=hand.quiero,
        envido_open=hand.envido_open and not hand.over,
        flores=hand.flores,
        spoken=hand.spoken,
        shown=hand.to_show if hand.over else (),
        points=hand.points,
        over=hand.over,
        winner=hand.winner,
        best=_best_cards(hand),
    )


def _best_cards(hand: Hand) -> tuple[tuple[int, ...], ...]:
    takers = list(hand.tricks)
    if hand.trick:
        takers.append(trick_winner(hand.trick, hand.sides))
    return tuple([_tying(hand, at) if seat is None else (seat,) for at, seat in enumerate(takers)])


def _tying(hand: Hand, trick: int) -> tuple[int, ...]:
    played = hand.played
    ranks = {seat: RANK[played[seat][trick]] for seat in hand.seats if trick < len(played[seat])}
    return tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))


def _priced(match: Match, hand: Hand, seat: int, move: Move) -> Offer:
    action = move.action
    if action == "mazo":
        return _offer(
            action, points=mazo_points(match, hand), with_flor=mazo_with_flor(match, hand)
        )
    if action == "no_quiero":
        stakes = call_stakes(match, hand)
        return _offer(action, points=stakes.declined if stakes else None)
    calls = hand.bet.calls if hand.bet else ()
    calls = calls if action == "quiero" else (*calls, action)
    stakes = call_stakes(match, hand) if action == "quiero" else bet_stakes(match, calls)
    is_for_the_rest = calls[-1:] in (("falta_envido",), ("contraflor_al_resto",))
    if not (is_for_the_rest and stakes):
        return _offer(action, stakes=stakes)
    may_lose = stakes.accepted >= lacking(match, hand.side_against(seat))
    scorers = format_of(match).scorers(match, hand.sides[seat])
    _, winner = after_scoring(match.score, scorers, stakes.accepted, match.rules.target)
    wins_for = None if winner == teams_of(match.rules.players)[seat] else winner
    return _offer(action, stakes=stakes, may_lose=may_lose or None, wins_for=wins_for)
