"""What each seat may do. There is no single current player: truco is called out of turn."""

from truco_protocol.actions import ACTIONS, ENVIDO_CALLS
from truco_protocol.cards import DECK
from truco_server.rules.stakes import NEXT_TRUCO, raises_over
from truco_server.rules.state import Bet, Hand, Match, Move

_SAY = {action: Move(action) for action in ACTIONS}
_PLAY = {card: Move("play", card) for card in DECK}
_ANSWERS = (_SAY["quiero"], _SAY["no_quiero"])
_OPEN_ENVIDO = tuple(_SAY[call] for call in ENVIDO_CALLS)


def offers(match: Match, seat: int) -> list[Move]:
    """Everything that `seat` may do now: the only source of legality."""
    hand = match.live_hand
    if hand is None or seat not in hand.seats:
        return []
    if hand.to_discard is not None:
        return [Move("discard", card) for card in hand.cards[seat] if seat == hand.to_discard]
    if hand.bet:
        moves = _bet_answers(hand.bet) if seat == hand.bet.answerer else []
    elif hand.truco_caller is not None:
        return _offers_under_truco(hand, hand.truco_caller, seat)
    elif seat in hand.unsung:
        moves = [_SAY["flor"]]
    else:
        moves = _turn_offers(hand, seat) if seat == hand.turn else []
    if hand.truco_caller is None and hand.worth < 4 and hand.quiero in (None, hand.sides[seat]):
        moves.append(_SAY[NEXT_TRUCO[hand.worth]])
    return moves


def awaited(hand: Hand) -> int:
    """The seat that a live hand is waiting for."""
    if hand.bet:
        return hand.bet.answerer
    if hand.truco_caller is not None:
        return truco_answerer(hand, hand.truco_caller)
    return hand.turn if hand.to_discard is None else hand.to_discard


def truco_answerer(hand: Hand, caller: int) -> int:
    """The first of the other side."""
    sides = hand.sides
    for seat in hand.seats:
        if sides[seat] != sides[caller]:
            break
    return seat


def pie_of(hand: Hand, side: int) -> int:
    first, second = hand.pies
    return first if hand.sides[first] == side else second


def _turn_offers(hand: Hand, seat: int) -> list[Move]:
    played = hand.played[seat]
    moves = [_PLAY[card] for card in hand.cards[seat] if card not in played]
    if hand.envido_open and seat in hand.pies:
        moves += _OPEN_ENVIDO
    moves.append(_SAY["mazo"])
    return moves


def _bet_answers(bet: Bet) -> list[Move]:
    raises = [_SAY[call] for call in raises_over(bet.calls)]
    if bet.contest == "envido":
        return [*_ANSWERS, *raises, _SAY["mazo"]]
    if bet.calls == ("flor",):
        return [_SAY["achico"], *raises]
    return [*_ANSWERS, *raises]


def _offers_under_truco(hand: Hand, caller: int, seat: int) -> list[Move]:
    if seat != truco_answerer(hand, caller):
        # So that a pie's envido stands even if someone's truco reached the table first.
        keeps_envido = seat == hand.turn and seat in hand.pies and seat != caller
        return list(_OPEN_ENVIDO) if hand.envido_open and keeps_envido else []
    moves = list(_ANSWERS)
    if hand.worth < 3:
        moves.append(_SAY[NEXT_TRUCO[hand.worth + 1]])
    if hand.envido_open and not hand.played[pie_of(hand, hand.sides[seat])]:
        moves += _OPEN_ENVIDO
    moves.append(_SAY["mazo"])
    return moves
