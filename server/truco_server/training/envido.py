"""The envido, solved at every score and size of falta at once, by CFR+ over the tantos."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from truco_protocol.actions import ENVIDO_CALLS, TANTOS, Action
from truco_protocol.settings import HouseRules
from truco_server.bots.hard import base_index
from truco_server.bots.hard.match_odds import MatchOdds
from truco_server.bots.holdings import Clues, tanto_chances
from truco_server.rules import new_match
from truco_server.rules.stakes import bet_stakes, raises_over

Node = tuple[bool, tuple[Action, ...]]
MANO, PIE = 0, 1
TREMBLE = 0.0005  # So that it has a sound answer to calls that it never makes.

_DEALT = np.array([tanto_chances(Clues(0, None))[tanto] for tanto in TANTOS])
_MANO_WINS = np.tri(len(TANTOS))  # By his tanto, then the pie's.


class EnvidoSolver:
    """Arrays run over the scores, then the tantos, then the choices."""

    def __init__(self) -> None:
        self._scores = list(
            product(base_index.ENVIDO_LACKING, base_index.ENVIDO_LACKING, base_index.FALTAS)
        )
        shape = len(self._scores), len(TANTOS), len(base_index.ENVIDO_CHOICES)
        self._regrets = {node: np.zeros(shape) for node in base_index.ENVIDO_NODES}
        self._totals = {node: np.zeros(shape) for node in base_index.ENVIDO_NODES}
        self._payoffs: dict[tuple[int | None, int], Any] = {}

    def solve(self, rounds: int, progress: Callable[[int], object]) -> None:
        for number in range(1, rounds + 1):
            for seat in MANO, PIE:
                self._walk((True, ()), seat, np.tile(_DEALT, (len(self._scores), 1)), number)
            progress(1)

    def entries(self) -> dict[str, bytes]:
        """By the points that the mano lacks. Each has the pie's, the faltas, and then the spots."""
        shares = np.stack(
            [self._mix(self._totals, node) for node in base_index.ENVIDO_NODES], axis=1
        )
        parts = np.rint(4 * base_index.PARTS * shares).astype(np.uint8)
        by_mano = zip(
            base_index.ENVIDO_LACKING, np.split(parts, len(base_index.ENVIDO_LACKING)), strict=True
        )
        return {f"envido {lacking}": rows.tobytes() for lacking, rows in by_mano}

    def best_response(self) -> float:
        """What it wins in a hand at the start of a match, in points."""
        reach = np.tile(_DEALT, (len(self._scores), 1))
        gains = [self._walk((True, ()), seat, reach, 0)[-1] @ _DEALT for seat in (MANO, PIE)]
        return float(sum(gains) / 2)

    def _walk(self, node: Node, seat: int, rivals: Any, weight: int) -> Any:
        """The seat's value with each tanto. With no weight, its best against the average."""
        by_mano, calls = node
        actor = (len(calls) + (not by_mano)) % 2
        mix = self._mix(self._regrets if weight else self._totals, node)
        choices = _choices(calls)
        if actor != seat:
            self._totals[node] += weight * rivals[:, :, None] * mix
            tremble = TREMBLE if weight else 0
            reaches = {each: rivals * (mix[:, :, each] + tremble) for each in choices}
            return sum(self._choose(node, each, seat, reaches[each], weight) for each in choices)
        values = np.zeros_like(mix)
        for each in choices:
            values[:, :, each] = self._choose(node, each, seat, rivals, weight)
        if not weight:
            return values[:, :, choices].max(axis=2)
        value = (mix * values).sum(axis=2)
        regrets = self._regrets[node]
        regrets[:, :, choices] = np.maximum(
            (regrets + values - value[:, :, None])[:, :, choices], 0
        )
        return value

    def _choose(self, node: Node, choice: int, seat: int, rivals: Any, weight: int) -> Any:
        by_mano, calls = node
        action, reach = base_index.ENVIDO_CHOICES[choice], rivals.sum(axis=1, keepdims=True)
        if action in ENVIDO_CALLS:
            return self._walk((by_mano, (*calls, action)), seat, rivals, weight)
        if not calls and by_mano:
            return self._walk((False, ()), seat, rivals, weight)
        sign, ones = 1 - 2 * seat, np.ones(len(TANTOS))
        if not calls:
            return sign * self._payoff(0, 1) * reach * ones
        stakes = bet_stakes(new_match(HouseRules()), calls)
        if action == "no_quiero":
            mano_called = len(calls) % 2 == by_mano
            return sign * self._payoff(stakes.declined, 1 if mano_called else -1) * reach * ones
        points = None if calls[-1] == "falta_envido" else stakes.accepted
        mano_wins = rivals @ (_MANO_WINS if seat == PIE else _MANO_WINS.T)
        return sign * (
            mano_wins * self._payoff(points, 1) + (reach - mano_wins) * self._payoff(points, -1)
        )

    def _payoff(self, points: int | None, sign: int) -> Any:
        """The mano's, in points, with the hand still to be played. None is the falta."""
        if (points, sign) not in self._payoffs:
            rows = []
            for manos, pies, falta in self._scores:
                odds, won = (
                    MatchOdds((manos, pies), 50),
                    sign * (falta if points is None else points),
                )
                rows.append([((odds.after(won, 1) + odds.after(won, -1)) / 2 - 0.5) / odds.point])
            self._payoffs[points, sign] = np.array(rows)
        return self._payoffs[points, sign]

    def _mix(self, arrays: dict[Node, Any], node: Node) -> Any:
        allowed = np.isin(range(len(base_index.ENVIDO_CHOICES)), _choices(node[1]))
        weights = arrays[node] + 1e-18 * allowed
        return weights / weights.sum(axis=2, keepdims=True)


def _choices(calls: tuple[Action, ...]) -> list[int]:
    actions = ("no_quiero", "quiero", *raises_over(calls)) if calls else ("quiero", *ENVIDO_CALLS)
    return [at for at, action in enumerate(base_index.ENVIDO_CHOICES) if action in actions]
