"""The tricks and the truco: first far from the end of a match, and from that at each score."""

from collections.abc import Callable
from itertools import combinations_with_replacement, product
from typing import Any

import numpy as np
from numba import njit

from truco_protocol.cards import RANKING
from truco_server.bots.hard import base_index
from truco_server.bots.hard.match_odds import MatchOdds
from truco_server.bots.odds import strength
from truco_server.bots.position import LOST, NO_CARD, PARDA, WON, Position
from truco_server.rules.tricks import RANK
from truco_server.training.walk import FREE, Node, Totals, walk

ROUNDS = 40  # Later ones weigh more, and the first few don't count towards the average.
WARMING_ROUNDS = 8
LEAST_VISITS = 20
EXACT_ROWS = 1 << 25

Progress = Callable[[int], object]  # Is told each batch's deals.
_IN_POINTS = np.arange(-4.0, 5.0)
_CARDS_AT = 2 * base_index.TRUCO_SPOTS


def far_from_the_end(deals: int, seed: int, progress: Progress) -> Totals:
    rows = np.zeros((_CARDS_AT + base_index.CARD_SPOTS, 3))
    totals = Totals(rows, rows.copy(), _strengths(), _IN_POINTS, 0, _CARDS_AT, True)
    _learn(totals, deals, seed, progress)
    return totals


def at_a_score(
    far: Totals, lacking: tuple[int, int], deals: int, seed: int, progress: Progress
) -> tuple[bytes, bytes]:
    """The mano's truco spots and the pie's. The cards are played as they are far from the end."""
    odds = MatchOdds(lacking, share=50)
    payoffs = np.array([odds.after(points) - odds.after(0) for points in range(-4, 5)]) / odds.point
    totals = far._replace(
        regrets=np.zeros((_CARDS_AT, 3)),
        totals=far.totals.copy(),
        payoffs=payoffs,
        pie_rows=base_index.TRUCO_SPOTS,
        learns_cards=False,
    )
    _learn(totals, deals, seed, progress)
    manos, pies = np.split(totals.totals[:_CARDS_AT], 2)
    return _packed(manos), _packed(pies)


def entries(far: Totals, near: dict[tuple[int, int], tuple[bytes, bytes]]) -> dict[str, bytes]:
    """By the points that the side to move lacks, and then its rivals."""
    found = {"cards": _packed(far.totals[_CARDS_AT:])}
    for (manos, pies), (as_mano, _) in near.items():
        as_pie = near[pies, manos][1]
        # Neither has anything in the other's spots.
        found[f"truco {manos} {pies}"] = bytes(map(min, as_mano, as_pie))
    farthest = base_index.TRUCO_LACKING[-1]
    return found | {f"truco {farthest} {farthest}": _packed(far.totals[: base_index.TRUCO_SPOTS])}


def _packed(totals: Any) -> bytes:
    visits = totals.sum(axis=1)
    bounds = np.rint(base_index.PARTS * totals.cumsum(axis=1) / np.maximum(visits, 1e-9)[:, None])
    rows = 16 * bounds[:, 0] + base_index.PARTS - bounds[:, 1]
    return bytes(np.where(visits < LEAST_VISITS, base_index.UNSEEN, rows).astype(np.uint8))


def best_response(far: Totals, deals: int, seed: int, progress: Progress) -> float:
    """What a player wins from the base in a hand, once he has studied it for this many deals.

    He tells every card and every call apart, so the figure includes what the spots blur.
    """
    known = len(far.totals)
    rows = np.zeros((known + EXACT_ROWS, 3), np.float64)
    totals = far._replace(regrets=rows, exact_rows=known)
    for number in range(ROUNDS):
        _play(totals, deals // ROUNDS, seed + number, 1.0)
        progress(deals // ROUNDS)
    return float(_play(totals, deals // 10, seed + ROUNDS, 0.0))


def _learn(totals: Totals, deals: int, seed: int, progress: Progress) -> None:
    learnt = len(totals.regrets)
    for number in range(ROUNDS):
        if number == WARMING_ROUNDS:
            totals.totals[:learnt] = 0
        _play(totals, deals // ROUNDS, seed + number, 2 * (number + 1) / ROUNDS)
        progress(deals // ROUNDS)


def _strengths() -> Any:
    table = np.zeros((base_index.STAGES, 2, len(RANKING) + 1, base_index.HANDS), np.int64)
    pasts = [(), (WON,), (PARDA,), (LOST,), (WON, LOST), (PARDA, PARDA), (LOST, WON)]
    for results, mano, shown in product(pasts, (False, True), range(NO_CARD, len(RANKING))):
        leads = results[-1] == WON if results and results[-1] else mano
        position = Position(results, mano, not leads, NO_CARD, NO_CARD, (0,), (), (1,), ())
        if shown != NO_CARD:
            position = (
                position.after(0, shown) if leads else position.turned().after(1, shown).turned()
            )
        held = 3 - len(results) - len(position.done)
        stage = base_index.stage_of(len(results), results[0] if results else 0)
        for ranks in combinations_with_replacement(reversed(range(len(RANKING))), held):
            hand = base_index.hand_number(*(*ranks, NO_CARD, NO_CARD, NO_CARD)[:3])
            table[stage, int(mano), shown + 1, hand] = base_index.strength_step(
                strength(position, {0: ranks})
            )
    return table


_DECK = np.array(list(RANK.values()))


@njit(nogil=True)
def _play(totals: Totals, deals: int, seed: int, weight: float) -> float:
    """Returns the learner's mean payoff. Each deal is played from both seats."""
    np.random.seed(seed)
    deck, total = _DECK.copy(), 0.0
    for _ in range(deals):
        for at in range(6):
            other = np.random.randint(at, len(deck))
            deck[at], deck[other] = deck[other], deck[at]
        manos, pies = _in_order(deck[0], deck[1], deck[2]), _in_order(deck[3], deck[4], deck[5])
        start = Node(manos, pies, 0, 0, 0, -1, -1, 1, -1, FREE, 0, 0)
        total += walk(totals, start, 0, weight) + walk(totals, start, 1, weight)
    return total / (2 * deals)


@njit(nogil=True)
def _in_order(a: int, b: int, c: int) -> tuple[int, int, int]:
    high, low = max(a, b, c), min(a, b, c)
    return high, a + b + c - high - low, low
