"""One deal of the tricks and the truco, walked for regret minimisation with external sampling.

Seat 0 is the mano. The learner tries each of its choices, and its rival draws one.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import float64, int64, njit, typeof

from truco_server.bots.hard import base_index

TREMBLE = 0.01  # So that it also learns to answer what it would never do itself.
FREE, CHOOSING_A_CARD = -1, -2  # In place of the seat whose call awaits its answer.

# Counting references would take most of the time, and nothing here allocates.
_FAST: Any = {"nogil": True, "_nrt": False, "error_model": "numpy"}
compiled: Any = njit(**_FAST, forceinline=True)
_stage_of, _hand_number = compiled(base_index.stage_of), compiled(base_index.hand_number)
_truco_spot, _card_spot = compiled(base_index.truco_spot), compiled(base_index.card_spot)


class Totals(NamedTuple):
    """Rows of three choices: each seat's truco spots, and the card spots."""

    regrets: Any
    totals: Any  # Of the strategies played, whose average is the one that converges.
    strengths: Any  # Steps, by stage, mano, card on the table and hand.
    payoffs: Any  # The mano's, by the points that he wins or loses, plus 4.
    pie_rows: int  # Where the pie's truco spots start. The mano's start at 0.
    card_rows: int
    learns_cards: bool
    # A best response has a row for each exact history, after these; and its rival stands still.
    exact_rows: int = 0


class Node(NamedTuple):
    manos: tuple[int, int, int]  # The ranks that he holds, from the highest.
    pies: tuple[int, int, int]
    tricks: int = 0
    first: int = 0  # The first trick's result, for the mano.
    turn: int = 0
    table: int = -1
    last_winner: int = -1
    worth: int = 1
    quiero: int = -1
    caller: int = FREE
    since: int = 0
    history: int = 0


@compiled
def _decision(totals: Totals, node: Node) -> tuple[int, int, int, bool]:
    """Its seat, its row, a bit for each choice allowed, and whether it is of a card."""
    facing = node.caller >= 0
    seat = 1 - node.caller if facing else node.turn
    high, middle, low = node.pies if seat else node.manos
    stage, hand = (
        _stage_of(node.tricks, node.first * (1 - 2 * seat)),
        _hand_number(high, middle, low),
    )
    seen = stage, 1 - seat, node.table, node.last_winner, node.worth
    if facing or (node.caller == FREE and node.worth < 4 and node.quiero != 1 - seat):
        row = (
            _truco_spot(*seen, facing, node.since)
            + totals.strengths[stage, 1 - seat, node.table + 1, hand]
        )
        allowed = 6 if not facing else 7 if node.worth < 3 else 3
        return seat, row + seat * totals.pie_rows, allowed, False
    if node.tricks == 2:
        return seat, totals.card_rows, 1, True
    allowed = 1 + 2 * (0 <= middle < high) + 4 * (0 <= low < middle)
    return (
        seat,
        totals.card_rows + _card_spot(*seen, node.quiero == seat) + hand,
        allowed,
        True,
    )


@compiled
def _mix(rows: Any, row: int, allowed: int) -> tuple[float, float, float]:
    """In proportion to what is positive, or else evenly."""
    a, b, c = float(allowed & 1), float(allowed >> 1 & 1), float(allowed >> 2 & 1)
    x, y, z = a * max(rows[row, 0], 0), b * max(rows[row, 1], 0), c * max(rows[row, 2], 0)
    if x + y + z > 0:
        a, b, c = x, y, z
    return a / (a + b + c), b / (a + b + c), c / (a + b + c)


@compiled
def _add(rows: Any, row: int, weight: float, a: float, b: float, c: float) -> None:
    rows[row, 0] += weight * a
    rows[row, 1] += weight * b
    rows[row, 2] += weight * c


@compiled
def _after(node: Node, seat: int, choice: int, is_card: bool) -> Node:
    """A hand that is over has -1 tricks, and its winner as `first`."""
    manos, pies, tricks, first, turn, table, last_winner, worth, quiero, caller, since, history = (
        node
    )
    told = choice
    if is_card:
        held = pies if seat else manos
        rank = held[choice]
        left = (held[1], held[2], -1) if choice == 0 else (held[0], held[3 - choice], -1)
        manos, pies = (manos, left) if seat else (left, pies)
        told, caller, since = 3 + rank, FREE, since + 1
        if table < 0:
            table, turn = rank, 1 - seat
        else:
            result = (int(rank > table) - int(rank < table)) * (1 - 2 * seat)
            last_winner, table, turn = max(rank, table), -1, int(result < 0)
            if tricks == 0:
                tricks, first = 1, result
            elif tricks == 1 and result == -first:
                tricks = 2
            else:
                tricks, first = -1, result or first or 1
    elif caller >= 0 and choice == 0:
        tricks, first = -1, 1 - 2 * caller
    else:
        if caller >= 0:
            worth, quiero, since = worth + 1, seat, 0
        caller = seat if choice == 2 else FREE if caller >= 0 else CHOOSING_A_CARD
    history = _scrambled(history * 19 + told + 1)
    return Node(
        manos, pies, tricks, first, turn, table, last_winner, worth, quiero, caller, since, history
    )


@compiled
def _scrambled(number: int) -> int:
    return ((number ^ number >> 29) * 0x2545F4914F6CDD1D) >> 12 & (1 << 48) - 1


# A function that calls itself needs its types spelt out.
_ROWS = np.zeros((1, 3))
_SAMPLE = Totals(_ROWS, _ROWS, np.zeros((1, 1, 1, 1), np.int64), np.zeros(1), 0, 0, True)


@njit(float64(typeof(_SAMPLE), typeof(Node((0, 0, 0), (0, 0, 0))), int64, float64), **_FAST)
def walk(totals: Totals, node: Node, learner: int, weight: float) -> float:
    """The learner's expected payoff. With no weight nothing is learnt, and both play their best."""
    if node.tricks < 0:
        return totals.payoffs[4 + node.first * node.worth] * (1 - 2 * learner)  # type: ignore[no-any-return]
    seat, row, allowed, is_card = _decision(totals, node)
    if totals.exact_rows and seat == learner:
        held = node.pies if seat else node.manos
        key = node.history * 701 + _hand_number(held[0], held[1], held[2])
        row = totals.exact_rows + _scrambled(key * 2 + is_card) % (
            len(totals.regrets) - totals.exact_rows
        )
    learns = weight > 0 and (totals.learns_cards or not is_card)
    if totals.exact_rows:
        learns = weight > 0 and seat == learner
    is_exact = totals.exact_rows > 0 and seat == learner
    first, middle, last = _mix(
        totals.regrets if learns or is_exact else totals.totals, row, allowed
    )
    tries_all = learns and seat == learner
    if not tries_all:
        dice = np.random.random()
        drawn = 1 if dice < first else 2 if dice < first + middle or not last else 4
        slip = 1 << np.random.randint(3) if learns and np.random.random() < TREMBLE else 0
        allowed = allowed & slip or drawn
    a = b = c = 0.0
    for choice in range(3):
        if allowed >> choice & 1:
            a, b, c = (
                b,
                c,
                walk(totals, _after(node, seat, choice, is_card), learner, weight),
            )
        else:
            a, b, c = b, c, 0.0
    if tries_all:
        value: float = first * a + middle * b + last * c
        _add(totals.regrets, row, weight, a - value, b - value, c - value)
        return value
    if learns:
        _add(totals.totals, row, weight, first, middle, last)
    return a + b + c
