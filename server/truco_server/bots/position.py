"""A hand's tricks reduced to ranks, with each team seen as one player who holds all its cards."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from truco_protocol.cards import Card
from truco_protocol.views import HandView
from truco_server.rules import Hand
from truco_server.rules.tricks import RANK

NO_CARD = -1
WON, PARDA, LOST = 1, 0, -1  # A trick's result for a team. Its rivals' is the negative.

Ranks = tuple[int, ...]  # From high to low.
Hands = Mapping[int, Ranks]  # What each seat still holds.
TrickResults = tuple[int, ...]


class Plan(NamedTuple):
    """A team's best rank in this trick, then the two best that it keeps for the others."""

    now: int
    high: int
    low: int


class Position(NamedTuple):
    """What everyone can see of the tricks, as one team sees it."""

    results: TrickResults
    mano: bool  # The team has the mano.
    last: bool  # The team plays this trick's last card.
    ours: int  # Its best rank on the table in this trick.
    theirs: int
    to_play: tuple[int, ...]  # Its seats that have yet to play in this trick.
    done: tuple[int, ...]
    rivals_to_play: tuple[int, ...]
    rivals_done: tuple[int, ...]

    def turned(self) -> "Position":
        """The same, as the rivals see it."""
        return Position(
            tuple([-result for result in self.results]),
            not self.mano,
            not self.last,
            self.theirs,
            self.ours,
            self.rivals_to_play,
            self.rivals_done,
            self.to_play,
            self.done,
        )

    def after(self, seat: int, rank: int) -> "Position":
        """Once one of the team has played. The trick is left on the table, even if complete."""
        return self._replace(
            ours=max(self.ours, rank),
            to_play=tuple([other for other in self.to_play if other != seat]),
            done=(*self.done, seat),
        )

    def plans(self, hands: Hands) -> tuple[Plan, ...]:
        """The ways worth considering in which the team can finish this trick."""
        ready: Ranks = ()
        kept: Ranks = ()
        for seat in self.to_play:
            ready += hands[seat]
        for seat in self.done:
            kept += hands[seat]
        keep = 2 - len(self.results)
        if len(self.to_play) > 1:
            ready = tuple(sorted(ready, reverse=True)[:3])
        if len(self.done) > 1:
            kept = tuple(sorted(kept, reverse=True)[:keep])
        return plans_of(self.ours, ready, kept, keep)


def position_of(
    side: int, hand: Hand | HandView, tricks: Sequence[int | None], played: Sequence[Sequence[Card]]
) -> Position:
    seats, sides = hand.seats, hand.sides
    trick = len(tricks)
    leader = tricks[-1] if tricks else None
    first = 0 if leader is None else seats.index(leader)
    best = [NO_CARD, NO_CARD]
    to_play: tuple[list[int], list[int]] = [], []
    done: tuple[list[int], list[int]] = [], []
    for seat in (*seats[first:], *seats[:first]):
        is_rival = sides[seat] != side
        if len(played[seat]) > trick:
            best[is_rival] = max(best[is_rival], RANK[played[seat][trick]])
            done[is_rival].append(seat)
        else:
            to_play[is_rival].append(seat)
    return Position(
        tuple([PARDA if seat is None else WON if sides[seat] == side else LOST for seat in tricks]),
        sides[seats[0]] == side,
        sides[seats[first - 1]] == side,
        best[0],
        best[1],
        tuple(to_play[0]),
        tuple(done[0]),
        tuple(to_play[1]),
        tuple(done[1]),
    )


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted([RANK[card] for card in cards], reverse=True))


def without(ranks: Ranks, rank: int) -> Ranks:
    index = ranks.index(rank)
    return ranks[:index] + ranks[index + 1 :]


def wins_face_up(position: Position, hands: Hands) -> bool:
    """Whether the team takes the hand, with every card known and well played."""
    results, mano = position.results, position.mano
    ours, theirs = position.plans(hands), position.turned().plans(hands)
    if position.last:
        return all(any(wins(results, mano, plan, reply) for plan in ours) for reply in theirs)
    return any(all(wins(results, mano, plan, reply) for reply in theirs) for plan in ours)


def result_of(ours: Plan, theirs: Plan) -> int:
    """Of this trick."""
    return WON if ours.now > theirs.now else LOST if ours.now < theirs.now else PARDA


def wins(results: TrickResults, mano: bool, ours: Plan, theirs: Plan) -> bool:
    now, high, low = ours
    their_now, their_high, their_low = theirs
    first = results[0] if results else result_of(ours, theirs)
    if first == PARDA:
        return ours > theirs or (ours == theirs and mano)
    if len(results) == 2:
        return now > their_now or (now == their_now and first == WON)
    if results:
        low, their_low = now, their_now
    # Whoever loses the first trick must win both of the others outright.
    if first == WON:
        return high >= their_high or low >= their_low
    return high > their_high and low > their_low


@lru_cache(maxsize=4096)
def plans_of(table: int, ready: Ranks, kept: Ranks, keep: int) -> tuple[Plan, ...]:
    pool = tuple(sorted(ready + kept, reverse=True))

    def plan(now: int, rest: Ranks) -> Plan:
        high, low, *_ = (*rest[:keep], NO_CARD, NO_CARD)
        return Plan(max(now, table), high, low)

    plans: list[Plan] = []
    for rank in ready:
        candidate = plan(rank, without(pool, rank))
        if plans and plans[-1].now == candidate.now:
            plans.pop()  # The same trick for a cheaper card.
        if not plans or (plans[-1].high, plans[-1].low) != (candidate.high, candidate.low):
            plans.append(candidate)
    return tuple(plans) or (plan(table, pool),)
