import pytest

from tests.support.bot_scene import LEVELS, decision, decisions, scene

pytestmark = pytest.mark.parametrize("level", LEVELS)

# Seat 1 is left with a 4 against the 3 on the table.
BEATEN = "1e 5c 3o / 6b 2b 4c", "0 5c, 1 6b, 1 2b, 0 1e, 0 3o, 0 truco"


def test_it_declines_when_the_card_on_the_table_beats_its_last(level):
    assert set(decisions(level, 1, *BEATEN)) == {"no_quiero"}


def test_it_declines_when_no_card_could_lose_to_the_one_it_led(level):
    cards, script = "1e 5c 3o / 6b 2b 4c", "0 1e, 1 6b, 0 5c, 1 2b, 1 4c"
    assert set(decisions(level, 1, cards, f"{script}, 0 truco")) == {"no_quiero"}


def test_it_declines_when_a_spoken_tanto_shows_that_it_has_lost(level):
    # 33 with the 6 de espada on the table: the last card is the 7 de espada.
    script = "0 envido, 1 quiero, 0 6e, 1 12b, 1 5o, 0 2c, 0 truco"
    assert set(decisions(level, 1, "6e 2c 7e / 12b 5o 3c", script)) == {"no_quiero"}


def test_it_declines_an_envido_that_the_card_on_the_table_already_beats(level):
    script = "0 7c, 1 envido, 0 real_envido"
    assert set(decisions(level, 1, "7c 2b 4o / 12e 5b 3o", script)) == {"no_quiero"}


def test_it_never_declines_a_hand_that_it_cannot_lose(level):
    script = "0 4c, 1 5b, 1 6o, 0 3c, 0 truco"
    assert "no_quiero" not in decisions(level, 1, "4c 3c 2o / 5b 6o 1e", script)


def test_it_accepts_even_a_lost_hand_when_declining_loses_the_match(level):
    assert "no_quiero" not in decisions(level, 1, *BEATEN, score=(29, 10))


def test_it_accepts_any_envido_when_declining_loses_the_match(level):
    answers = decisions(level, 1, "7c 6c 4o / 12e 4b 10o", "0 envido", score=(29, 10))
    assert "no_quiero" not in answers


def test_it_fights_a_flor_when_achico_loses_the_match(level):
    cards = "7c 6c 5c / 12e 11e 10e"
    answers = decisions(level, 1, cards, "0 flor", score=(26, 10), flor=True)
    assert set(answers) <= {"contraflor", "contraflor_al_resto"}


def test_it_does_not_bluff_against_a_card_that_nothing_beats(level):
    script = "0 5c, 1 6b, 1 2b, 0 3o, 0 1e"
    assert set(decisions(level, 1, "1e 5c 3o / 6b 2b 4c", script, tries=30)) == {"4c"}


def test_it_sings_its_flor(level):
    assert set(decisions(level, 0, "7c 6c 5c / 12e 4b 10o", flor=True)) == {"flor"}


def test_it_sometimes_calls_out_of_turn_however_often_it_is_asked(level):
    calls = []
    for seed in range(60):
        table = scene(level, "3e 1e 1b / 4c 5b 6o", "0 3e, 1 4c, 0 1b", seed=seed)
        (answer,) = {decision(table, 0) for _ in range(4)}
        calls.append(answer)
    assert set(calls) == ({None} if level == "hard" else {None, "truco"})
    assert calls.count(None) > 30
