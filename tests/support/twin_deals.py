"""Two deals that one seat can't tell apart."""

from tests.support.positions import florid_deal, random_move
from truco_protocol.cards import DECK
from truco_protocol.events import Played, Shown
from truco_server import rules
from truco_server.records.lines import step
from truco_server.rules import Move, RuleError


def with_the_discard_of(deal, moves):
    """A discard is noted by its place in the hand, since it is another card in each twin."""
    return [
        each._replace(move=Move("discard", deal[each.seat][each.move]))
        if isinstance(each.move, int)
        else each
        for each in moves
    ]


def run(start, deal, moves):
    steps = [rules.deal(start, deal)]
    for move in with_the_discard_of(deal, moves):
        steps.append(step(steps[-1][0], move))
    return steps


def twin_deals(settings, rng):
    """Two deals that differ only in what `seat` hasn't seen, and moves that fit both."""
    while True:
        score = rng.choice([0, 6]), *settings.nil_score()[1:]
        start = rules.new_match(settings, rng.randrange(settings.players), score)
        deal, moves = florid_deal(rng, start), []
        match = rules.deal(start, deal)[0]
        while match.live_hand and rng.random() < 0.93:
            made = random_move(match, rng)
            match = step(match, made)[0]
            if made.move.action == "discard":
                made = made._replace(move=deal[made.seat].index(made.move.card))
            moves.append(made)
        told = [event for _, events in run(start, deal, moves) for event in events]
        seat = rng.choice([None, *range(settings.players)])
        seen = {e.card for e in told if isinstance(e, Played)}
        seen |= {card for e in told if isinstance(e, Shown) for card in e.cards}
        seen |= set(() if seat is None else deal[seat])
        for _ in range(20):
            unseen = [card for card in rng.sample(DECK, 40) if card not in seen]
            twin = tuple(tuple(c if c in seen else unseen.pop() for c in held) for held in deal)
            try:
                retold = [event for _, events in run(start, twin, moves) for event in events]
            except RuleError:
                continue
            # What is said aloud (flores, tantos) is public, so it has to match too.
            if twin != deal and retold == told:
                return start, seat, deal, twin, moves
