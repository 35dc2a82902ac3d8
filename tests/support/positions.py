"""Positions for tests of the rules: written out, or reached at random."""

from itertools import islice, product
from random import Random

from tests.support.client import modest_choice
from truco_protocol.settings import HOUSE_RULES, HouseRules
from truco_server import rules
from truco_server.records.lines import SeatMove, step
from truco_server.records.referee import referee
from truco_server.table.dealer import shuffled_deal


def random_rules(rng, **fixed):
    return HouseRules(
        **{
            name: rng.choice(each.allowed)
            for name, each in HOUSE_RULES.items()
            if name != "real_cards"
        }
        | fixed
    )


# Each size of table: by the usual rules with and without flor, and by each falta at any target.
MODES = [
    *(HouseRules(players, flor=flor) for players, flor in product((2, 3, 4, 6), (False, True))),
    *(
        random_rules(Random(f"{players} {falta}"), players=players, falta=falta)
        for players, falta in product((2, 3, 4, 6), HOUSE_RULES["falta"].allowed)
    ),
]


def position(cards, moves="", settings=""):
    """The match and the events after `moves`; they and `settings` are separated by commas."""
    lines = [f"players {cards.count('/') + 1}", *settings.split(","), f"deal {cards}"]
    return referee("\n".join([*lines, *moves.split(",")]))


def all_moves(match):
    seats = range(match.rules.players)
    return [SeatMove(seat, move) for seat in seats for move in rules.offers(match, seat)]


def random_move(match, rng):
    """Mostly by the awaited seat, or five idle seats would call truco in every hand."""
    moves = all_moves(match)
    seat = rng.choice(moves).seat
    if rng.random() < 0.8:
        seat = rules.legality.awaited(match.hand)
    return SeatMove(seat, modest_choice(rules.offers(match, seat), rng))


def florid_deal(rng, match):
    """Half of these deals are sorted by suit, so that flores meet often."""
    deal = shuffled_deal(rng, due := rules.cards_due(match))
    if rng.random() < 0.5:
        return deal
    cards = iter(sorted((card for held in deal for card in held), key=lambda card: card[-1]))
    seats = {
        seat: tuple(islice(cards, due[seat])) for seat in rng.sample(range(len(due)), len(due))
    }
    return tuple(seats[seat] for seat in sorted(seats))


def random_match(settings, seed):
    """Yields (the state before, a deal or a move, the state after, its events)."""
    rng = Random(seed)
    match = rules.new_match(settings, rng.randrange(settings.players))
    while match.winner is None:
        if match.deal_due:
            entry = florid_deal(rng, match)
            after, events = rules.deal(match, entry)
        else:
            entry = random_move(match, rng)
            after, events = step(match, entry)
        yield match, entry, after, events
        match = after
