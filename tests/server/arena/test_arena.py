from collections import Counter
from random import Random

import pytest

from truco_protocol.settings import HouseRules
from truco_server.arena.entrants import ENTRANTS
from truco_server.arena.matchup import Matchup, Results, play_round
from truco_server.cli import main
from truco_server.table.dealer import Dealer


def tally_of(player, rival, settings, pairs):
    total = Results()
    for number in range(pairs):
        total.add(play_round(Matchup(player, rival, settings, seed=1), number))
    return total


def rows(capsys, *arguments):
    assert main(["arena", *arguments]) == 0
    table, times = capsys.readouterr().out.split("\n\n")
    assert "p99" in times
    return [line.split() for line in table.splitlines()[1:]]


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_player_splits_every_pair_with_itself(players):
    assert tally_of("normal", "normal", HouseRules(players, 20, flor=True), 2).rounds == {1: 2}


def test_both_matches_of_a_pair_get_the_same_deals(monkeypatch):
    dealt = {}
    deal = Dealer.deal

    def spy(dealer, players):
        dealt.setdefault(dealer, []).append(deal(dealer, players))
        return dealt[dealer][-1]

    monkeypatch.setattr(Dealer, "deal", spy)
    play_round(Matchup("normal", "easy", HouseRules(2), seed=1), 0)

    shorter, longer = sorted(dealt.values(), key=len)
    assert len(shorter) > 1
    assert longer[: len(shorter)] == shorter


@pytest.mark.parametrize("name", ENTRANTS)
def test_every_entrant_finishes_a_match_of_six(name, caplog):
    assert tally_of(name, "random", HouseRules(6, 20, flor=True), 1).matches == 2
    assert caplog.text == ""  # A table plays on for a bot that crashes, and only logs it.


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    assert tally_of(better, worse, HouseRules(2, 20), 14).win_rate > 0.6


@pytest.mark.parametrize("chances", [(0.25, 0.5, 0.25), (0.05, 0.5, 0.45), (0.02, 0.1, 0.88)])
def test_the_interval_holds_the_true_rate_95_times_in_100(chances):
    rng, rate, held = Random(1), chances[1] / 2 + chances[2], 0
    for _ in range(1000):
        low, high = Results(Counter(rng.choices((0, 1, 2), chances, k=200)), 400).interval()
        held += low <= rate <= high
    assert 930 <= held <= 975


def test_the_interval_narrows_when_the_pairing_cancels_luck():
    split, swept = Results(Counter({1: 90, 0: 5, 2: 5}), 200), Results(Counter({0: 50, 2: 50}), 200)
    assert swept.interval()[0] < split.interval()[0] < 0.5


def test_decision_times_are_percentiles():
    tally = Results(decisions=Counter({10: 98, 50: 1, 900: 1}))
    assert [tally.milliseconds(share) for share in (0.5, 0.99, 1)] == [1, 5, 90]


def test_with_no_names_it_prints_the_standard_table(capsys):
    table = rows(capsys, "--matches", "2", "--players", "2", "--no-flor", "--target", "10")
    assert [(row[0], row[1]) for row in table] == [
        ("hard", "random"),
        ("hard", "always-raises"),
        ("hard", "always-accepts"),
        ("hard", "never-bluffs"),
        ("hard", "normal"),
        ("normal", "easy"),
    ]


def test_a_seed_gives_the_same_table_with_any_number_of_processes(capsys):
    arguments = "easy", "normal", "--matches", "4", "--target", "10", "--players", "2", "4"
    table = rows(capsys, *arguments)
    assert [row[2:5] for row in table] == [
        [size, flor, "4"] for size in ("1v1", "2v2") for flor in ("no", "yes")
    ]
    assert rows(capsys, *arguments, "--jobs", "2") == table
    assert rows(capsys, *arguments, "--seed", "2") != table


def test_an_unknown_entrant_gets_the_list(capsys):
    assert main(["arena", "hard", "nobody"]) == 1
    assert "Choose from easy, normal, hard" in capsys.readouterr().err


@pytest.mark.parametrize("matches", ["0", "3", "-2", "many"])
def test_matches_come_in_pairs(capsys, matches):
    with pytest.raises(SystemExit):
        main(["arena", "--matches", matches])
    assert "pairs" in capsys.readouterr().err


def test_bots_have_no_real_deck(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "--real-cards"])
    assert "--real-cards" in capsys.readouterr().err
