"""Draws and standings, with no server."""

from collections import Counter
from itertools import combinations

import pytest

from truco_protocol.tournaments import matches_each
from truco_server.fixtures.fixture import FixtureResult
from truco_server.fixtures.formats import FORMATS
from truco_server.fixtures.league import teams_of
from truco_server.fixtures.progress import Progress
from truco_server.fixtures.standings import standings


def played_out(fixtures, size):
    """The lower number always wins."""
    results, lots = [], dict.fromkeys(range(size + 1), 0)
    while (progress := Progress(fixtures, results, set(), lots)).champion is None:
        due = list(progress.playable(set()))
        assert due
        results += [FixtureResult(each.number, pair, min(pair), None) for each, pair in due]
    return progress


@pytest.mark.parametrize("size", [*range(2, 34), 63, 96, 192])
def test_a_knockout_gives_its_byes_to_the_best_and_only_in_the_first_round(size):
    progress = played_out(FORMATS["knockout"].draw(range(size)), size)
    first_rounds = {}
    for each in progress.fixtures:
        for team in progress.teams[each.number]:
            first_rounds.setdefault(team, each.round)
    byes = (1 << (size - 1).bit_length()) - size
    assert first_rounds == {team: 2 if team < byes else 1 for team in range(size)}
    assert (len(progress.fixtures), progress.teams[progress.final.number]) == (size - 1, (0, 1))


@pytest.mark.parametrize("size", range(2, 18))
def test_in_a_league_all_meet_once_and_nobody_plays_twice_in_a_round(size):
    progress = played_out(FORMATS["league"].draw(range(size)), size)
    assert sorted(map(sorted, progress.teams.values())) == [
        *map(list, combinations(range(size), 2))
    ]
    outings = Counter(
        (e.round, team) for e in progress.fixtures for team in progress.teams[e.number]
    )
    assert set(outings.values()) == {1}
    assert progress.fixtures[-1].round == size - 1 + size % 2
    assert [each.team for each in progress.standings[0]] == [*range(size)]


@pytest.mark.parametrize("size", [*range(6, 34), 96])
def test_groups_have_three_or_four_and_their_best_two_dont_meet_again_at_once(size):
    progress = played_out(fixtures := FORMATS["groups"].draw(range(size)), size)
    assert {len(teams_of(fixtures, group)) for group in progress.standings} <= {3, 4}
    knockout = [each for each in fixtures if each.group is None]
    through = {row.team for rows in progress.standings.values() for row in rows[:2]}
    assert {team for each in knockout for team in progress.teams[each.number]} == through
    pairs = [[source.group for source in each.sources] for each in knockout]
    assert [one for one, other in pairs if one is not None and one == other] == []


def table(*results, struck=(), lots=(0.1, 0.2, 0.3, 0.4)):
    """Each result is a winner, a loser and the loser's points."""
    given = [FixtureResult(0, (won, lost), won, (30, points)) for won, lost, points in results]
    rows = standings(
        {team: lots[team] for each in given for team in each.teams}, given, set(struck)
    )
    return [(row.team, row.decided_by) for row in rows]


def test_each_tie_break_comes_after_the_last_and_is_named():
    assert table((0, 1, 29), (1, 2, 0), (1, 3, 0), (0, 2, 29), (3, 0, 0), (2, 3, 29)) == [
        (0, "between_them"),
        (1, None),
        (2, "between_them"),
        (3, None),
    ]
    circle = table((0, 1, 10), (1, 2, 20), (2, 0, 29))
    assert circle == [(0, "difference"), (2, "difference"), (1, None)]
    circle = table((0, 1, 10), (1, 2, 15), (2, 0, 20))
    assert circle == [(0, "difference"), (2, "scored"), (1, None)]
    assert table((0, 1, 5), (1, 2, 5), (2, 0, 5)) == [(2, "lot"), (1, "lot"), (0, None)]


def test_a_team_that_withdraws_half_way_counts_for_nobody():
    assert table((0, 2, 0), (2, 1, 0), (1, 0, 29), struck=[2]) == [(1, None), (0, None), (2, None)]


@pytest.mark.parametrize("format", FORMATS)
def test_what_a_form_says_of_each_teams_matches_holds_for_the_draw(format):
    for size in range(2, 18):
        progress = played_out(FORMATS[format].draw(range(size)), size)
        played = Counter(team for pair in progress.teams.values() for team in pair).values()
        least, most = matches_each(format, size)
        # The champion here is the best seed, who may have had a bye or a group of three.
        assert min(played) == least and most - 2 <= max(played) <= most
