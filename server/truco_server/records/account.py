"""Tells a refereed record in plain English."""

from collections.abc import Iterator

from truco_protocol import events as ev
from truco_server.records.referee import Refereed
from truco_server.rules import offers

_REASONS: dict[ev.ScoreReason, str] = {
    "envido": "the best tanto",
    "envido_declined": "the envido was declined",
    "flor": "flor",
    "achico": "achico",
    "contraflor": "the best flor",
    "contraflor_declined": "the contraflor was declined",
    "tricks": "won the tricks",
    "truco_declined": "the truco call was declined",
    "mazo": "the rivals went to the mazo",
    "mazo_envido_open": "the rivals went to the mazo with the envido open",
}


def account(record: Refereed) -> Iterator[str]:
    match = record.match
    rules = match.rules
    flor = "with" if rules.flor else "without"
    yield f"{rules.players} players, to {rules.target}, {flor} flor. Even seats are team 0."
    for event in record.events:
        if sentence := _sentence(event):
            yield sentence if isinstance(event, ev.Dealt) else f"  {sentence}"
    yield f"Score: team 0 has {match.score[0]}, team 1 has {match.score[1]}."
    if match.winner is not None:
        conceded = match.score[match.winner] < rules.target
        yield f"Team {match.winner} wins the match{': its rivals concede' if conceded else ''}."
    elif match.deal_due:
        yield "A deal is due."
    for seat in range(rules.players):
        if moves := offers(match, seat):
            yield f"Seat {seat} may: {', '.join(map(str, moves))}."


def _sentence(event: ev.Event) -> str | None:
    match event:
        case ev.Dealt(deal, mano, pica_pica):
            return f"Deal {deal}{', pica-pica' if pica_pica else ''}: seat {mano} is mano."
        case ev.DuelStarted(duel, seats):
            return f"Duel {duel}: seat {seats[0]} against seat {seats[1]}."
        case ev.Played(seat, card):
            return f"Seat {seat} plays {card}."
        case ev.Said(seat, "mazo"):
            return f"Seat {seat} goes to the mazo."
        case ev.Said(seat, action, waits):
            return f"Seat {seat}: {action.replace('_', ' ')}{' (it waits)' if waits else ''}."
        case ev.EnvidoAnnulled():
            return "The flor annuls the envido."
        case ev.Spoke(seat, passes=True):
            return f"Seat {seat} passes."
        case ev.Spoke(seat, _, tanto):
            return f"Seat {seat}: {'son buenas' if tanto is None else tanto}."
        case ev.TrickEnded(trick, seat):
            return f"Trick {trick} {'is a parda' if seat is None else f'goes to seat {seat}'}."
        case ev.Scored(team, points, reason):
            return f"Team {team} scores {points}: {_REASONS[reason]}."
        case ev.Shown(seat, contest, tanto, cards):
            return f"Seat {seat} shows {' '.join(cards)}: {contest} of {tanto}."
    return None
