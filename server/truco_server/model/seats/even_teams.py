"""Seats a table so that its match is as close as the ratings can make it."""

from itertools import chain, combinations
from random import Random
from typing import NamedTuple

from truco_server.model.results.ratings import BOTS, NEWCOMER, chance
from truco_server.model.seats import seating, series
from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room

ABOUT_AS_CLOSE = 0.03  # In the chance of winning.


class Rated(NamedTuple):
    person: str = ""
    rating: int = NEWCOMER  # As it is shown, so the first few matches make no difference.
    last_side: frozenset[str] = frozenset()  # The people of his team in his last match.


def with_even_teams(room: Room, known: dict[str, Rated], rng: Random) -> Room:
    """`known` is by name. Among splits that are about as close, it parts the last partners."""
    if room.settings.has_gallo():  # They have no teams to even out.
        return seating.shuffle(room, rng)
    rated = [_rated(each, known) for each in room.seats]
    seats = range(len(rated))
    splits = [
        [[0, *mates], [each for each in seats[1:] if each not in mates]]
        for mates in combinations(seats[1:], len(seats) // 2 - 1)
    ]
    gaps = [
        abs(chance(*([rated[seat].rating for seat in side] for side in split)) - 0.5)
        for split in splits
    ]
    close = [
        split for split, gap in zip(splits, gaps, strict=True) if gap <= min(gaps) + ABOUT_AS_CLOSE
    ]
    rng.shuffle(close)

    def partners_again(split: list[list[int]]) -> int:
        pairs = chain.from_iterable(combinations(side, 2) for side in split)
        return sum(
            rated[one].person in rated[other].last_side
            and rated[other].person in rated[one].last_side
            for one, other in pairs
        )

    order = chain.from_iterable(zip(*min(close, key=partners_again), strict=True))
    return series.afresh(room.with_seats_rearranged(room.seats[each] for each in order))


def _rated(sitter: Member | None, known: dict[str, Rated]) -> Rated:
    if sitter and sitter.bot:
        return Rated(rating=BOTS[sitter.bot])
    return known.get(sitter.name, Rated()) if sitter else Rated()
