"""Seat 2 is the gallo."""

import pytest

from tests.support.bot_scene import LEVELS, decisions
from truco_server.bots.hard.match_odds import chance_of_the_match

STRONG_PAIR = "1e 7e 6e / 1b 7o 6o / 4c 5b 12e 4b"
DISCARD = "2 discard 4b"


@pytest.mark.parametrize("level", LEVELS)
def test_the_gallo_drops_a_useless_card(level):
    assert set(decisions(level, 2, "4o 5o 6c / 4e 5c 6b / 1e 7e 3o 4b")) == {"4b"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_keeps_a_great_tanto_or_a_flor_before_a_middling_card(level):
    assert set(decisions(level, 2, "4o 5o 4c / 4e 5e 6b / 7c 6c 3o 10b")) == {"10b"}
    assert set(decisions(level, 2, "4o 5o 4c / 4e 5e 6b / 7c 6c 5c 2b", flor=True)) == {"2b"}


def test_hard_folds_a_hand_that_would_win_the_match_for_its_partner():
    assert set(decisions("hard", 0, STRONG_PAIR, DISCARD, score=(20, 29, 5))) == {"mazo"}
    for score in (29, 29, 5), (0, 0, 0), (10, 12, 10):
        assert "mazo" not in decisions("hard", 0, STRONG_PAIR, DISCARD, score=score)


def test_hard_declines_what_it_could_only_win_for_its_partner():
    envido = f"{DISCARD}, 0 6e, 1 6o, 2 envido"
    assert set(decisions("hard", 1, STRONG_PAIR, envido, score=(28, 20, 5))) == {"no_quiero"}
    assert "no_quiero" not in decisions("hard", 1, STRONG_PAIR, envido, score=(20, 28, 5))
    truco = decisions("hard", 0, STRONG_PAIR, f"{DISCARD}, 2 truco", score=(20, 28, 5))
    assert set(truco) == {"no_quiero"}


def test_the_three_chances_of_winning_add_up():
    chances = [chance_of_the_match(each, 50) for each in ((4, 9, 6), (9, 6, 4), (6, 4, 9))]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[2] > chances[1]
