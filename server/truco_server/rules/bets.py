"""The envido and the flor: opening, raising and settling them."""

from truco_protocol.actions import Action
from truco_protocol.events import EnvidoAnnulled, Said, ScoreReason, Spoke
from truco_protocol.points import ACHICO_POINTS, FLOR_POINTS
from truco_server.rules.legality import pie_of
from truco_server.rules.outcome import Outcome
from truco_server.rules.stakes import bet_stakes
from truco_server.rules.state import Bet


def call_envido(outcome: Outcome, seat: int, call: Action) -> None:
    """Opens the chain or raises it. Either way the rivals' pie answers."""
    hand = outcome.hand
    if hand.unsung:
        sing_flores(outcome, hand.unsung[0])
        outcome.events.append(EnvidoAnnulled())
        return
    calls = (*hand.bet.calls, call) if hand.bet else (call,)
    bet = Bet("envido", calls, seat, pie_of(hand, hand.side_against(seat)))
    outcome.hand = hand._replace(bet=bet, envido_open=False)


def sing_flores(outcome: Outcome, first: int) -> None:
    """The first flor brings out all the others."""
    hand = outcome.hand
    holders = hand.unsung
    outcome.events.append(Said(first, "flor"))
    outcome.events += [Said(seat, "flor") for seat in holders if seat != first]
    rivals = [seat for seat in holders if hand.sides[seat] != hand.sides[first]]
    bet = Bet("flor", ("flor",), first, rivals[0]) if rivals else None
    outcome.hand = hand._replace(unsung=(), flores=holders, envido_open=False, bet=bet)
    if not rivals:
        for seat in holders:
            if outcome.winner is None:
                outcome.award(hand.sides[seat], FLOR_POINTS, "flor")
                outcome.show_later(seat, "flor")


def raise_flor(outcome: Outcome, bet: Bet, call: Action) -> None:
    raised = Bet("flor", (*bet.calls, call), bet.answerer, bet.caller)
    outcome.hand = outcome.hand._replace(bet=raised)


def accept(outcome: Outcome, bet: Bet) -> None:
    hand = outcome.hand
    spoken = []
    winner, best = bet.caller, -1
    speakers = hand.seats if bet.contest == "envido" else hand.flores
    for at, seat in enumerate(speakers):
        tanto = outcome.tanto(seat, bet.contest)
        # A tanto that doesn't beat the best so far stays secret.
        if tanto > best:
            winner, best = seat, tanto
            spoken.append(Spoke(seat, bet.contest, tanto))
        else:
            # "Son buenas" gives the contest up, so it is for the side's last word.
            sides_still_in = {hand.sides[each] for each in (winner, *speakers[at + 1 :])}
            spoken.append(Spoke(seat, bet.contest, None, hand.sides[seat] in sides_still_in))
    outcome.events += spoken
    outcome.hand = hand._replace(bet=None, spoken=tuple(spoken))
    points = bet_stakes(outcome.match, bet.calls).accepted
    outcome.award(hand.sides[winner], points, "envido" if bet.contest == "envido" else "contraflor")
    outcome.show_later(winner, bet.contest)


def decline(outcome: Outcome, bet: Bet) -> None:
    outcome.hand = outcome.hand._replace(bet=None)
    side = outcome.hand.sides[bet.caller]
    if bet.calls == ("flor",):
        outcome.award(side, ACHICO_POINTS, "achico")
    else:
        points = bet_stakes(outcome.match, bet.calls).declined
        reason: ScoreReason = (
            "envido_declined" if bet.contest == "envido" else "contraflor_declined"
        )
        outcome.award(side, points, reason, bet.calls[-1])
    if bet.contest == "flor":
        outcome.show_later(bet.caller, "flor")
