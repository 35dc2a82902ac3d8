"""With every card face up: whether a call that was declined would have lost."""

from truco_protocol.events import Scored
from truco_protocol.views import Call
from truco_server.model.games.cards import CardGame
from truco_server.rules import Hand
from truco_server.rules.tanto import flor_of, tanto_of
from truco_server.rules.tricks import hand_winner, trick_winner


def bluff_that_worked(game: CardGame) -> Call | None:
    """In the game's last step."""
    declined = next((e.call for e in game.news if isinstance(e, Scored) and e.call), None)
    hand = game.states[-2].hand if declined else None
    if declined is None or hand is None:
        return None
    if hand.bet is None:
        caller, winner = hand.truco_caller, hand.sides.index(_winner_face_up(hand))
    elif hand.bet.contest == "envido":
        caller, winner = hand.bet.caller, max(hand.seats, key=lambda s: tanto_of(hand.cards[s]))
    else:
        caller = hand.bet.caller
        winner = max(hand.flores, key=lambda seat: flor_of(hand.cards[seat]) or 0)
    assert caller is not None
    return None if hand.sides[winner] == hand.sides[caller] else Call(declined, caller)


def _winner_face_up(hand: Hand) -> int:
    """The side that takes the hand if everyone plays as well as can be."""
    seat, seats = hand.turn, hand.seats
    if len(hand.trick) == len(seats):
        winner = trick_winner(hand.trick, hand.sides)
        tricks = (*hand.tricks, winner)
        if (side := hand_winner(tricks, seats[0], hand.sides)) is not None:
            return side
        leader = seats[0] if winner is None else winner
        return _winner_face_up(hand._replace(trick=(), tricks=tricks, turn=leader))
    following = seats[(seats.index(seat) + 1) % len(seats)]
    for card in hand.cards[seat]:
        if card not in hand.played[seat]:
            played = (*hand.played[:seat], (*hand.played[seat], card), *hand.played[seat + 1 :])
            after = hand._replace(played=played, trick=(*hand.trick, (seat, card)), turn=following)
            if _winner_face_up(after) == hand.sides[seat]:
                return hand.sides[seat]
    return hand.side_against(seat)
