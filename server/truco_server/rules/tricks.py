"""Who wins a trick, and who wins a hand."""

from collections.abc import Sequence

from truco_protocol.cards import RANKING, Card

RANK = {card: rank for rank, tier in enumerate(reversed(RANKING)) for card in tier}


def trick_winner(trick: Sequence[tuple[int, Card]], sides: Sequence[int]) -> int | None:
    """The seat that wins these (seat, card) plays, or None for a parda."""
    top = max([RANK[card] for _, card in trick])
    first, *others = [seat for seat, card in trick if RANK[card] == top]
    for other in others:
        if sides[other] != sides[first]:
            return None
    return first


def hand_winner(tricks: Sequence[int | None], mano: int, sides: Sequence[int]) -> int | None:
    """The side that wins with these trick winners, or None if another trick is needed."""
    if len(tricks) < 2:
        return None
    winners = [sides[seat] for seat in tricks if seat is not None]
    if not winners:
        return sides[mano] if len(tricks) == 3 else None
    if len(winners) < len(tricks):
        return winners[0]
    if winners[0] == winners[1]:
        return winners[0]
    return winners[2] if len(winners) == 3 else None
