"""The tricks and the truco: first far from the end of a match, and from that at each score."""

from collections.abc import Callable
from itertools import combinations_with_replacement, product
from typing import Any

import numpy as np
from numba import njit

from truco_protocol.cards import RANKING
from truco_server.bots.hard import spots
from truco_server.bots.hard.match_odds import Prospects
from truco_server.bots.odds import strength
from truco_server.bots.position import LOST, NO_CARD, PARDA, WON, Position
from truco_server.rules.tricks import RANK
from truco_server.training.walk import FREE, Ledger, Node, walk

ROUNDS = 40  # Later ones weigh more, and the first few don't count towards the average.
WARMING_ROUNDS = 8
LEAST_VISITS = 20
EXACT_ROWS = 1 << 25

Progress = Callable[[int], object]  # Is told each batch's deals.
_IN_POINTS = np.arange(-4.0, 5.0)
_CARDS_AT = 2 * spots.TRUCO_SPOTS


def far_from_the_end(deals: int, seed: int, progress: Progress) -> Ledger:
    rows = np.zeros((_CARDS_AT + spots.CARD_SPOTS, 3))
    ledger = Ledger(rows, rows.copy(), _strengths(), _IN_POINTS, 0, _CARDS_AT, True)
    _learn(ledger, deals, seed, progress)
    return ledger


def at_a_score(
    far: Ledger, lacking: tuple[int, int], deals: int, seed: int, progress: Progress
) -> tuple[bytes, bytes]:
    """The mano's truco spots and the pie's. The cards are played as they are far from the end."""
    odds = Prospects(lacking, share=50)
    payoffs = np.array([odds.after(points) - odds.after(0) for points in range(-4, 5)]) / odds.point
    ledger = far._replace(
        regrets=np.zeros((_CARDS_AT, 3)),
        totals=far.totals.copy(),
        payoffs=payoffs,
        pie_rows=spots.TRUCO_SPOTS,
        learns_cards=False,
    )
    _learn(ledger, deals, seed, progress)
    manos, pies = np.split(ledger.totals[:_CARDS_AT], 2)
    return _packed(manos), _packed(pies)


def entries(far: Ledger, near: dict[tuple[int, int], tuple[bytes, bytes]]) -> dict[str, bytes]:
    """By the points that the side to move lacks, and then its rivals."""
    found = {"cards": _packed(far.totals[_CARDS_AT:])}
    for (manos, pies), (as_mano, _) in near.items():
        as_pie = near[pies, manos][1]
        # Neither has anything in the other's spots.
        found[f"truco {manos} {pies}"] = bytes(map(min, as_mano, as_pie))
    farthest = spots.TRUCO_LACKING[-1]
    return found | {f"truco {farthest} {farthest}": _packed(far.totals[: spots.TRUCO_SPOTS])}


def _packed(totals: Any) -> bytes:
    visits = totals.sum(axis=1)
    bounds = np.rint(spots.PARTS * totals.cumsum(axis=1) / np.maximum(visits, 1e-9)[:, None])
    rows = 16 * bounds[:, 0] + spots.PARTS - bounds[:, 1]
    return bytes(np.where(visits < LEAST_VISITS, spots.UNSEEN, rows).astype(np.uint8))


def best_response(far: Ledger, deals: int, seed: int, progress: Progress) -> float:
    """What a player wins from the base in a hand, once he has studied it for this many deals.

    He tells every card and every call apart, so the figure includes what the spots blur.
    """
    known = len(far.totals)
    rows = np.zeros((known + EXACT_ROWS, 3), np.float64)
    ledger = far._replace(regrets=rows, exact_rows=known)
    for number in range(ROUNDS):
        _play(ledger, deals // ROUNDS, seed + number, 1.0)
        progress(deals // ROUNDS)
    return float(_play(ledger, deals // 10, seed + ROUNDS, 0.0))


def _learn(ledger: Ledger, deals: int, seed: int, progress: Progress) -> None:
    learnt = len(ledger.regrets)
    for number in range(ROUNDS):
        if number == WARMING_ROUNDS:
            ledger.totals[:learnt] = 0
        _play(ledger, deals // ROUNDS, seed + number, 2 * (number + 1) / ROUNDS)
        progress(deals // ROUNDS)


def _strengths() -> Any:
    table = np.zeros((spots.STAGES, 2, len(RANKING) + 1, spots.HANDS), np.int64)
    pasts = [(), (WON,), (PARDA,), (LOST,), (WON, LOST), (PARDA, PARDA), (LOST, WON)]
    for results, mano, shown in product(pasts, (False, True), range(NO_CARD, len(RANKING))):
        leads = results[-1] == WON if results and results[-1] else mano
        position = Position(results, mano, not leads, NO_CARD, NO_CARD, (0,), (), (1,), ())
        if shown != NO_CARD:
            position = (
                position.after(0, shown) if leads else position.turned().after(1, shown).turned()
            )
        held = 3 - len(results) - len(position.done)
        stage = spots.stage_of(len(results), results[0] if results else 0)
        for ranks in combinations_with_replacement(reversed(range(len(RANKING))), held):
            hand = spots.hand_number(*(*ranks, NO_CARD, NO_CARD, NO_CARD)[:3])
            table[stage, int(mano), shown + 1, hand] = spots.strength_step(
                strength(position, {0: ranks})
            )
    return table


_DECK = np.array(list(RANK.values()))


@njit(nogil=True)
def _play(ledger: Ledger, deals: int, seed: int, weight: float) -> float:
    """Returns the learner's mean payoff. Each deal is played from both seats."""
    np.random.seed(seed)
    deck, total = _DECK.copy(), 0.0
    for _ in range(deals):
        for at in range(6):
            other = np.random.randint(at, len(deck))
            deck[at], deck[other] = deck[other], deck[at]
        manos, pies = _in_order(deck[0], deck[1], deck[2]), _in_order(deck[3], deck[4], deck[5])
        start = Node(manos, pies, 0, 0, 0, -1, -1, 1, -1, FREE, 0, 0)
        total += walk(ledger, start, 0, weight) + walk(ledger, start, 1, weight)
    return total / (2 * deals)


@njit(nogil=True)
def _in_order(a: int, b: int, c: int) -> tuple[int, int, int]:
    high, low = max(a, b, c), min(a, b, c)
    return high, a + b + c - high - low, low
