"""Why a move is not on offer, judged only by what its seat may know."""

from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.errors import Reason
from truco_server.rules.legality import awaited
from truco_server.rules.stakes import FLOR_RAISES, TRUCO_STAKES
from truco_server.rules.state import Hand, Match, Move

EXPLANATIONS: dict[Reason, str] = {
    "no_hand": "no hand is being played",
    "not_in_duel": "this duel is between two other seats",
    "discard_first": "the gallo has to discard first",
    "no_discard": "there is no card to discard",
    "not_your_turn": "it is another seat's turn",
    "not_your_card": "that card is not in the seat's hand",
    "call_pending": "a call has to be answered first",
    "flor_first": "the flor has to be sung first",
    "no_flor": "there is no flor to sing or to answer",
    "flor_dispute": "the flores have to be settled first",
    "envido_closed": "the envido is closed",
    "envido_first": "the envido comes first",
    "pie_only": "only a pie opens the envido, on his turn",
    "no_such_raise": "that call is not the next step",
    "truco_called": "a truco call is already unanswered",
    "rivals_have_quiero": "the other team has the quiero",
    "nothing_to_answer": "there is no call to answer",
    "not_your_answer": "another seat has to answer",
    "table_moved": "the table changed before the move arrived",
}


def why_not(match: Match, seat: int, move: Move) -> Reason:
    hand = match.live_hand
    if hand is None:
        return "no_hand"
    if seat not in hand.seats:
        return "not_in_duel"
    if move.action == "discard":
        return "not_your_card" if seat == hand.to_discard else "no_discard"
    if hand.to_discard is not None:
        return "discard_first"
    if move.action in TRUCO_STAKES:
        return _why_no_truco(hand, seat)
    if seat in hand.unsung:
        return "flor_first"
    if move.action in ENVIDO_CALLS:
        return _why_no_envido(hand, seat)
    called = hand.bet is not None or hand.truco_caller is not None
    flor_dispute = hand.bet is not None and hand.bet.contest == "flor"
    if move.action == "play":
        if move.card not in hand.cards[seat] or move.card in hand.played[seat]:
            return "not_your_card"
        return "call_pending" if called else "not_your_turn"
    if move.action == "flor" or (move.action in ("achico", *FLOR_RAISES) and not flor_dispute):
        return "no_flor"
    if not called:
        return "not_your_turn" if move.action == "mazo" else "nothing_to_answer"
    if seat != awaited(hand):
        return "not_your_answer"
    return "no_such_raise" if move.action in FLOR_RAISES else "flor_dispute"


def _why_no_truco(hand: Hand, seat: int) -> Reason:
    if hand.truco_caller is None:
        return "rivals_have_quiero" if hand.quiero == hand.side_against(seat) else "no_such_raise"
    if hand.bet:
        return "envido_first" if hand.bet.contest == "envido" else "flor_dispute"
    return "truco_called"


def _why_no_envido(hand: Hand, seat: int) -> Reason:
    if hand.bet and hand.bet.contest == "envido":
        return "no_such_raise" if seat == hand.bet.answerer else "not_your_answer"
    if not hand.envido_open:
        return "envido_closed"
    if seat == hand.truco_caller:
        return "call_pending"
    if seat in hand.pies:
        return "envido_closed" if hand.played[seat] else "not_your_turn"
    return "pie_only"
