"""Guesses at the hidden cards, weighed by how well they explain the hand."""

from collections import defaultdict
from functools import lru_cache
from random import Random
from typing import NamedTuple

from truco_server.bots.hard.habits import Habits, grade
from truco_server.bots.hard.tantos import weigh_tells
from truco_server.bots.hard.tells import CardTell, Tells
from truco_server.bots.holdings import Holding, clues_about, holdings, mask_of
from truco_server.bots.odds import strength
from truco_server.bots.position import PARDA, Ranks, ranks_of, without
from truco_server.bots.situation import Situation
from truco_server.bots.talk import claimed_ranks, guessed_hands
from truco_server.rules.tricks import RANK

_ODD_CARD = 0.15  # How much less likely a holding is if it makes a card that he played a poor one.
_FALSE_SIGN = 0.15
_TRIES = 6

Weighted = list[tuple[Holding, float]]


class SampledDeal(NamedTuple):
    weight: float
    hands: dict[int, Ranks]  # What every seat still holds.
    strengths: list[float]  # The rivals', at each of their truco tells.


def sample_deals(
    situation: Situation, tells: Tells, habits: Habits, count: int, rng: Random
) -> list[SampledDeal]:
    """About `count` samples, whose weights add up to 1."""
    rivals, played = situation.rivals, situation.view.played
    guessed = guessed_hands(situation)
    silent = [
        seat for seat in situation.partners if not situation.signals_of(seat) - {"tilted_head"}
    ]
    hidden = rivals + silent
    gone = [ranks_of(played[seat]) for seat in hidden]
    taken = mask_of(situation.seen) | _claimed_by_partners(situation)
    candidates = [_candidates(situation, seat, tells, taken, count, rng) for seat in hidden]
    envido_tells = () if situation.hand.flores else tells.envido
    by_tanto = weigh_tells(envido_tells, habits, situation.side_size)

    deals: defaultdict[tuple[Ranks, ...], float] = defaultdict(float)
    if len(hidden) == 1:
        for holding, weight in candidates[0]:
            deals[holding.ranks,] += weight * by_tanto[holding.tanto]
    else:
        for deal in _combine(candidates, count, rng):
            tanto = max([holding.tanto for holding in deal[: len(rivals)]])
            deals[tuple([holding.ranks for holding in deal])] += by_tanto[tanto]

    curves = [habits.curve(tell.habit) for tell in tells.truco]
    samples = []
    for ranks, weight in deals.items():
        strengths = []
        for tell, curve in zip(tells.truco, curves, strict=True):
            then = dict(zip(rivals, map(_left, ranks, tell.played.values()), strict=False))
            strengths.append(strength(tell.stage.position, then))
            graded = grade(strengths[-1], tell.pressure)
            weight *= curve[graded] if tell.did else 1 - curve[graded]
        hands = guessed | dict(zip(hidden, map(_left, ranks, gone), strict=True))
        samples.append(SampledDeal(weight, hands, strengths))
    total = sum([sample.weight for sample in samples])
    return [SampledDeal(weight / total, hands, strengths) for weight, hands, strengths in samples]


def _candidates(
    situation: Situation, seat: int, tells: Tells, taken: int, count: int, rng: Random
) -> Weighted:
    clues = clues_about(situation, seat)
    pool = holdings(clues)
    # An even stride through the sorted pool covers it better than a random draw.
    stride = max(1, len(pool) // (count * 3 // 2))
    sample = pool[rng.randrange(stride) :: stride]
    elsewhere = taken & ~clues.cards
    fitting = [each for each in sample if not each.mask & elsewhere]
    if not fitting:  # Bad luck, or a partner's seña is a lie.
        elsewhere = mask_of(situation.seen) & ~clues.cards
        fitting = [each for each in pool if not each.mask & elsewhere][:count]
    caught = set(claimed_ranks(situation, seat))
    cards = tells.cards.get(seat, ())
    fit: dict[Ranks, float] = {}
    for ranks in {each.ranks for each in fitting}:
        fit[ranks] = 1.0 if caught.issubset(ranks) else _FALSE_SIGN
        for tell in cards:
            if _is_odd(tell, _left(ranks, tell.played)):
                fit[ranks] *= _ODD_CARD
    return [(each, fit[each.ranks]) for each in fitting]


def _combine(candidates: list[Weighted], count: int, rng: Random) -> list[list[Holding]]:
    """Deals in which, but for a rare few, no card is in two hands."""
    deals: list[list[Holding]] = [[] for _ in range(count)]
    used = [0] * count
    for weighted in candidates:
        options, weights = zip(*weighted, strict=True)
        draws = rng.choices(options, weights, k=count + _TRIES)
        for index, deal in enumerate(deals):
            for holding in draws[index : index + _TRIES]:
                if not holding.mask & used[index]:
                    break
            used[index] |= holding.mask
            deal.append(holding)
    return deals


def _is_odd(tell: CardTell, held: Ranks) -> bool:
    """Whether a sound player with these cards would have thrown another."""
    rank, position = tell.rank, tell.position
    to_beat, highest, lowest = position.theirs, held[0], held[-1]
    last_of_his_team = len(position.to_play) == 1
    if position.ours > to_beat and not position.rivals_to_play:
        return rank > lowest  # Wasted on a trick that was won.
    if position.results == (PARDA,) and last_of_his_team:
        highest_would_count = highest >= to_beat and highest > position.ours
        return rank < highest and highest_would_count
    if rank < to_beat:
        must_try = last_of_his_team and position.ours < to_beat
        return rank > lowest or (must_try and highest > to_beat)
    had_a_cheaper_winner = any(to_beat < other < rank for other in held)
    return had_a_cheaper_winner and not position.rivals_to_play


def _claimed_by_partners(situation: Situation) -> int:
    claimed = [rank for seat in situation.partners for rank in claimed_ranks(situation, seat)]
    cards = []
    for card, rank in RANK.items():
        if rank in claimed and card not in situation.seen:
            claimed.remove(rank)
            cards.append(card)
    return mask_of(cards)


@lru_cache(maxsize=4096)
def _left(dealt: Ranks, played: Ranks) -> Ranks:
    for rank in played:
        dealt = without(dealt, rank)
    return dealt
