"""The strategy that self-play arrived at: how often to make each move, against a sound rival."""

import zipfile
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from truco_protocol.actions import TANTOS, Action
from truco_server.bots.hard import base_index
from truco_server.bots.position import NO_CARD, Position, Ranks
from truco_server.rules import Match
from truco_server.rules.stakes import bet_stakes, lacking

ARCHIVE = Path(__file__).with_name("base.zip")

Mix = tuple[float, float, float]


class Stage(NamedTuple):
    """All that both sides know at a decision of the tricks, as the side to move sees it."""

    position: Position
    last_winner: int  # The rank that took the trick before.
    worth: int
    since: int  # Cards played since the last quiero.
    lacking: tuple[int, int]

    def shared(self, table: int | None = None) -> tuple[int, int, int, int, int]:
        results, position = self.position.results, self.position
        stage = base_index.stage_of(len(results), results[0] if results else 0)
        table = max(position.ours, position.theirs) if table is None else table
        return stage, position.mano, table, self.last_winner, self.worth


def truco_mix(stage: Stage, facing: bool, strength: float) -> Mix | None:
    """To decline, to accept or wait, and to raise or call. None where self-play never came."""
    levels = base_index.TRUCO_LACKING
    ours, theirs = (levels[base_index.nearest(levels, points)] for points in stage.lacking)
    rows, step = _entry(f"truco {ours} {theirs}"), base_index.strength_step(strength)
    # A call made just after a card is answered as if it had come just before.
    for table in (None, NO_CARD) if facing else (None,):
        if mix := _unpacked(
            rows[base_index.truco_spot(*stage.shared(table), facing, stage.since) + step]
        ):
            return mix
    return None


def card_mix(stage: Stage, has_quiero: bool, ranks: Ranks) -> Mix | None:
    """For each card, from the highest. Of equal ones, the first has it all."""
    hand = base_index.hand_number(*(*ranks, NO_CARD)[:3])
    return _unpacked(_kept_entry("cards")[base_index.card_spot(*stage.shared(), has_quiero) + hand])


def envido_mix(
    match: Match, sides: tuple[int, int], node: tuple[bool, tuple[Action, ...]], tanto: int
) -> dict[Action, float]:
    """Before any call, quiero stands for making none. The mano's side comes first."""
    levels = base_index.ENVIDO_LACKING
    manos, pies = (base_index.nearest(levels, lacking(match, each)) for each in sides)
    falta = base_index.nearest(base_index.FALTAS, bet_stakes(match, ("falta_envido",)).accepted)
    choices = base_index.ENVIDO_CHOICES
    at = (pies * len(base_index.FALTAS) + falta) * base_index.ENVIDO_SPOTS
    at += (base_index.ENVIDO_NODES.index(node) * len(TANTOS) + TANTOS.index(tanto)) * len(choices)
    parts: Sequence[int] = _entry(f"envido {levels[manos]}")[at : at + len(choices)]
    return {choice: part / sum(parts) for choice, part in zip(choices, parts, strict=True)}


def _read(name: str) -> bytes:
    with zipfile.ZipFile(ARCHIVE) as archive:
        return archive.read(name)


# A score's entry takes a third of a megabyte, and a millisecond to read again.
_entry, _kept_entry = lru_cache(maxsize=6)(_read), cache(_read)


def _unpacked(row: int) -> Mix | None:
    if row == base_index.UNSEEN:
        return None
    first, last = divmod(row, 16)
    return (
        first / base_index.PARTS,
        (base_index.PARTS - first - last) / base_index.PARTS,
        last / base_index.PARTS,
    )
