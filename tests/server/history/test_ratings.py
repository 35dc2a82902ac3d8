"""What the ratings foretell, in simulated evenings among eight friends."""

import math
from random import Random
from statistics import fmean

import pytest

from truco_server.model.results.finished import Finished, RoleFinder
from truco_server.model.results.merges import Merges
from truco_server.model.results.people import RATED_BATCH, RATED_MATCHES, People
from truco_server.model.results.ratings import NEWCOMER, chance

COIN = math.log(2)


def evenings(players, spread, seed, matches=200):
    """Each match, with its sides."""
    rng, roles = Random(seed), RoleFinder(Merges([]))
    skills = {name: rng.gauss(0, spread) for name in "abcdefgh"}
    for number in range(matches):
        names = rng.sample(sorted(skills), players)
        sides = names[::2], names[1::2]
        winner = int(rng.random() > chance(*([skills[e] for e in side] for side in sides)))
        who = roles.of(list(enumerate(names)), (), players, winner, False)
        yield Finished(number, "", number, number, *who, None, ()), sides


def log_loss(players, spread, seed):
    people, losses = People(Merges([]), []), []
    for match, sides in evenings(players, spread, seed):
        shown = [[people.ratings.of(each) or NEWCOMER for each in side] for side in sides]
        losses.append(
            -math.log(chance(shown[match.company.winner], shown[1 - match.company.winner]))
        )
        people.extend([match])
    return fmean(losses)


def test_a_side_that_averages_100_more_wins_64_in_100():
    assert round(chance([1200, 1000], [1000, 1000]), 2) == 0.64


@pytest.mark.parametrize("players", [2, 4, 6])
def test_among_equals_it_does_as_a_coin_does(players):
    assert max(log_loss(players, 0, seed) for seed in range(12)) < COIN + 0.02


@pytest.mark.parametrize("players", [2, 4, 6])
def test_it_beats_a_coin_when_skill_differs(players):
    assert fmean(log_loss(players, 150, seed) for seed in range(12)) < COIN - 0.01


def test_sums_that_grew_match_by_match_equal_those_made_at_once():
    matches = [each for each, _ in evenings(4, 100, 1, RATED_MATCHES + RATED_BATCH + 20)]
    people = People(Merges([]), matches[:-30])
    for at in range(len(matches) - 30, len(matches)):
        if people.has_room_for([matches[at]]):
            people.extend([matches[at]])
        else:
            people = People(Merges([]), matches[: at + 1])
    assert people.standings() == People(Merges([]), matches).standings()
