"""Who wins a trick, and who wins a hand."""

from collections.abc import Sequence

from truco_protocol.actions import team_of
from truco_protocol.cards import RANKING, Card

RANK = {card: rank for rank, tier in enumerate(reversed(RANKING)) for card in tier}


def trick_winner(trick: Sequence[tuple[int, Card]]) -> int | None:
    """The seat that wins these (seat, card) plays, or None for a parda."""
    top = max([RANK[card] for _, card in trick])
    first, *others = [seat for seat, card in trick if RANK[card] == top]
    for other in others:
        if team_of(other) != team_of(first):
            return None
    return first


def hand_winner(tricks: Sequence[int | None], mano: int) -> int | None:
    """The team that wins with these trick winners, or None if another trick is needed."""
    if len(tricks) < 2:
        return None
    teams = [team_of(seat) for seat in tricks if seat is not None]
    if not teams:
        return team_of(mano) if len(tricks) == 3 else None
    if len(teams) < len(tricks):
        return teams[0]
    if teams[0] == teams[1]:
        return teams[0]
    return teams[2] if len(teams) == 3 else None
