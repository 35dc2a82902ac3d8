"""Training plays the rules' own game, and learns it."""

from importlib import import_module
from random import Random

import pytest

from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.bots.position import ranks_of
from truco_server.rules.legality import awaited
from truco_server.rules.stakes import NEXT_TRUCO
from truco_server.rules.tricks import RANK
from truco_server.table.dealer import shuffled_deal


def trainer(module):
    """Imported late, since that compiles it."""
    pytest.importorskip("numba", reason="training needs the train extra")
    return import_module(f"truco_server.training.{module}")


def test_its_hands_end_as_the_rules_end_them():
    rng, walk = Random(1), trainer("walk")
    for _ in range(2000):
        cards = shuffled_deal(rng, (3, 3))
        match, _ = rules.deal(rules.new_match(HouseRules()), cards)
        node = walk.Node(*map(ranks_of, cards))
        while hand := match.live_hand:
            seat = awaited(hand)
            assert seat == (1 - node.caller if node.caller >= 0 else node.turn)
            ours = ("play", "quiero", "no_quiero", *NEXT_TRUCO.values())
            offers = [each for each in rules.offers(match, seat) if each.action in ours]
            move = rng.choices(offers, [1 + 5 * (each.action != "no_quiero") for each in offers])[0]
            choice = {"no_quiero": 0, "quiero": 1}.get(move.action, 2)
            if move.card:
                choice = (node.manos, node.pies)[seat].index(RANK[move.card])
            node = walk._after(node, seat, choice, bool(move.card))
            match, _ = rules.apply(match, seat, move)
        assert (node.tricks, node.first * node.worth) == (-1, match.score[0] - match.score[1])


def test_a_seed_gives_the_same_strategy():
    first, again, other = (
        trainer("tricks").far_from_the_end(8000, seed, lambda _: None).totals for seed in (1, 1, 2)
    )
    assert (first == again).all() and (first != other).any()


def test_the_envido_gets_harder_to_beat():
    solver = trainer("envido").EnvidoSolver()
    untrained = solver.best_response()
    solver.solve(15, lambda _: None)
    assert 0 < solver.best_response() < untrained / 3
