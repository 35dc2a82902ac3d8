"""What each legal move does to a hand."""

from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.cards import Card
from truco_protocol.events import Discarded, Played, Said, TrickEnded
from truco_server.rules import bets
from truco_server.rules.outcome import Outcome
from truco_server.rules.stakes import NEXT_TRUCO, TRUCO_STAKES
from truco_server.rules.state import Move
from truco_server.rules.tanto import flor_holders
from truco_server.rules.tricks import hand_winner, trick_winner


def make_move(outcome: Outcome, seat: int, move: Move) -> None:
    hand = outcome.hand
    action, card = move
    if card:
        return (_play if action == "play" else _discard)(outcome, seat, card)
    if action == "flor":
        return bets.sing_flores(outcome, seat)
    if action in TRUCO_STAKES:
        return _call_truco(outcome, seat, move)
    outcome.events.append(Said(seat, action))
    if action in ENVIDO_CALLS:
        return bets.call_envido(outcome, seat, action)
    if action == "mazo":
        return _go_to_mazo(outcome, seat)
    if hand.bet is None:
        return _answer_truco(outcome, seat, accepted=action == "quiero")
    if action == "quiero":
        return bets.accept(outcome, hand.bet)
    if action in ("no_quiero", "achico"):
        return bets.decline(outcome, hand.bet)
    return bets.raise_flor(outcome, hand.bet, action)


def _discard(outcome: Outcome, seat: int, card: Card) -> None:
    hand = outcome.hand
    kept = tuple(each for each in hand.cards[seat] if each != card)
    cards = (*hand.cards[:seat], kept, *hand.cards[seat + 1 :])
    unsung = flor_holders(outcome.match.rules, hand.seats, cards)
    outcome.hand = hand._replace(cards=cards, to_discard=None, discarded=card, unsung=unsung)
    outcome.events.append(Discarded(seat))


def _play(outcome: Outcome, seat: int, card: Card) -> None:
    hand = outcome.hand
    outcome.events.append(Played(seat, card))
    played = (*hand.played[:seat], (*hand.played[seat], card), *hand.played[seat + 1 :])
    trick = (*hand.trick, (seat, card))
    seats = hand.seats
    if len(trick) < len(seats):
        turn = seats[(seats.index(seat) + 1) % len(seats)]
        outcome.hand = hand._replace(played=played, trick=trick, turn=turn)
        return
    winner = trick_winner(trick, hand.sides)
    tricks = (*hand.tricks, winner)
    outcome.events.append(TrickEnded(len(tricks), winner))
    outcome.hand = hand._replace(
        played=played,
        trick=(),
        tricks=tricks,
        turn=seats[0] if winner is None else winner,
        envido_open=False,
    )
    side = hand_winner(tricks, seats[0], hand.sides)
    if side is not None:
        outcome.win_hand(side, hand.worth, "tricks")


def _call_truco(outcome: Outcome, seat: int, move: Move) -> None:
    if outcome.hand.truco_caller is not None:
        _answer_truco(outcome, seat, accepted=True)  # A raise accepts the step before.
    hand = outcome.hand
    outcome.events.append(Said(seat, move.action, waits=hand.bet is not None))
    outcome.hand = hand._replace(truco_caller=seat)
    if hand.unsung:
        bets.sing_flores(outcome, hand.unsung[0])


def _answer_truco(outcome: Outcome, seat: int, accepted: bool) -> None:
    hand = outcome.hand
    if accepted:
        outcome.hand = hand._replace(
            worth=hand.worth + 1, quiero=hand.sides[seat], truco_caller=None, envido_open=False
        )
    else:
        outcome.win_hand(
            hand.side_against(seat), hand.worth, "truco_declined", NEXT_TRUCO[hand.worth]
        )


def _go_to_mazo(outcome: Outcome, seat: int) -> None:
    hand = outcome.hand
    rivals = hand.side_against(seat)
    rival_flores = tuple(holder for holder in hand.unsung if hand.sides[holder] == rivals)
    if hand.bet:
        bets.decline(outcome, hand.bet)
    elif hand.truco_caller is not None:
        return _answer_truco(outcome, seat, accepted=False)
    elif rival_flores:
        outcome.hand = hand._replace(unsung=rival_flores)  # The folding team's own are lost.
        bets.sing_flores(outcome, rival_flores[0])
    elif hand.envido_open:
        return outcome.win_hand(rivals, 2, "mazo_envido_open")
    return outcome.win_hand(rivals, hand.worth, "mazo")
