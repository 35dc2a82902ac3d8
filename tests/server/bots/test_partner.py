from random import Random

import pytest

from tests.support.bot_scene import LEVELS, Scene, decision, decisions, play, scene
from truco_protocol.settings import HouseRules
from truco_server.bots import Bot
from truco_server.bots.situation import Choices
from truco_server.rules import new_match

pytestmark = pytest.mark.parametrize("level", LEVELS)

# With the hand worth 4 there is nothing left to call, so each decision is a card.
NO_MORE_CALLS = "0 truco, 1 retruco, 0 vale_cuatro, 1 quiero"


def test_it_signals_its_cards_once(level):
    bots = scene(level, "1e 3c 4b / 4c 5b 6o / 7o 6c 2o / 10e 11b 12c").bots

    assert bots[0].remarks() == ["eyebrows", "bitten_lip"]
    assert bots[1].remarks() == ["closed_eyes"]
    assert bots[2].remarks() == ["mouth_left", "kiss", "tilted_head"]
    assert [bot.remarks() for bot in bots[:3]] == [[], [], []]


def test_it_tells_its_tanto_each_time_it_is_asked(level):
    table = scene(level, "7c 5c 4b / 4c 5b 6o / 7o 6e 2b / 10e 11b 12c")
    table.talk()
    for _ in range(2):
        table.tell(2, [("ask_tanto", None)])
        assert table.bots[0].remarks() == [("my_tanto", 32)]
        assert table.bots[0].remarks() == []


def test_a_pie_asks_a_partner_who_signals_a_good_tanto(level):
    table = scene(level, "7c 5c 4b / 4c 5b 6o / 7o 6e 2b / 10e 11b 12c", "0 signals tilted_head")
    assert ("ask_tanto", None) in table.bots[2].remarks()


def test_a_pie_with_a_high_card_tells_a_person_to_come_to_him(level):
    table = scene(level, "7c 5c 4b / 4c 5b 6o / 1e 6e 2b / 10e 11b 12c", people=[0])
    table.tell(0, ["closed_eyes"])
    assert ("come_to_me", None) in table.bots[2].remarks()


def test_a_pie_with_nothing_says_mata_only_when_there_is_a_card_to_beat(level):
    cards = "7c 5c 4b / 4c 5b 6o / 6e 5o 10b / 10e 11b 12c"
    assert ("play_high", None) not in scene(level, cards, people=[0]).bots[2].remarks()
    assert ("play_high", None) in scene(level, cards, "0 7c", people=[1]).bots[3].remarks()


def test_it_throws_its_lowest_on_a_trick_that_its_team_has_won(level):
    cards = "4c 5b 6o / 3e 4e 5e / 12o 6c 4o / 1e 7o 5c"
    script = f"{NO_MORE_CALLS}, 0 4c, 1 3e, 2 12o"
    assert set(decisions(level, 3, cards, script)) == {"5c"}


def test_it_throws_its_lowest_under_a_partners_card_that_nothing_beats(level):
    cards = "1b 5b 6o / 3e 4e 5e / 1e 3c 4o / 2e 7o 5c"
    assert set(decisions(level, 2, cards, f"{NO_MORE_CALLS}, 0 1b, 1 4e")) == {"4o"}


@pytest.mark.parametrize(("phrase", "card"), [("play_high", "7e"), ("come_to_me", "4b")])
def test_it_plays_the_card_that_a_partner_asks_for(level, phrase, card):
    cards = "7e 2c 4b / 4c 5b 6o / 7o 6e 2b / 10e 11b 12c"
    assert set(decisions(level, 0, cards, f"2 says {phrase}")) == {card}


def test_it_leaves_the_first_trick_to_a_partner_who_signals_better(level):
    cards = "2e 12c 4b / 4c 5b 6o / 1e 1b 7e / 10e 11b 12o"
    cards_thrown = decisions(level, 0, cards, "2 signals eyebrows wink mouth_right")
    assert max(set(cards_thrown), key=cards_thrown.count) == "4b"


def test_it_calls_truco_when_asked_even_out_of_turn(level):
    cards = "4e 5c 4b / 4c 5b 6o / 1e 1b 2b / 10e 11b 12c"
    assert set(decisions(level, 0, cards, "2 says call_truco")) == {"truco"}
    assert set(decisions(level, 0, cards, "0 4e, 2 says call_truco")) == {"truco"}


def test_it_keeps_quiet_when_asked(level):
    cards = "3e 1e 1b / 4c 5b 6o / 4e 5e 6b / 10e 11b 12c"
    script = "0 3e, 1 4c, 2 4e, 3 10e"
    assert set(decisions(level, 0, cards, f"{script}, 2 says dont_call")) <= {"1e", "1b"}

    cards = "4e 5c 4b / 4c 5b 6o / 7o 6c 5o / 10e 11b 12c"
    script = "0 4e, 1 4c"
    assert set(decisions(level, 2, cards, script)) & {"envido", "real_envido", "falta_envido"}
    assert set(decisions(level, 2, cards, f"{script}, 0 says dont_call")) <= {"7o", "6c", "5o"}


def test_it_counts_a_partners_signals_when_it_answers_a_truco(level):
    cards = "4e 5c 6b / 4c 5b 6o / 1e 1b 5e / 3e 11b 12c"
    script = "0 4e, 1 4c, 2 5e, 3 3e, 2 signals {}, 1 truco"
    strong = decisions(level, 0, cards, script.format("eyebrows wink"))
    weak = decisions(level, 0, cards, script.format("closed_eyes"))
    assert strong.count("no_quiero") == 0
    assert weak.count("no_quiero") > 6


def test_it_counts_a_partners_tanto_when_it_answers_an_envido(level):
    cards = "7c 6c 4b / 4c 5b 6o / 4e 5o 12b / 10e 11b 12c"
    script = "0 4b, 1 4c, 2 4e, 3 envido, 0 says my_tanto {}"
    assert "no_quiero" not in decisions(level, 2, cards, script.format(33))
    assert "quiero" not in decisions(level, 2, cards, script.format(4))


def test_it_leaves_the_envido_open_for_its_pie(level):
    table = scene(level, "1e 1b 7e / 4c 5b 6o / 7o 6c 2o / 10e 11b 12c")
    assert decision(table, 0) in ("1e", "1b", "7e")


@pytest.mark.parametrize("score", [(0, 0), (25, 24)])
def test_beside_a_person_it_bets_nothing_on_cards_that_nobody_signalled(level, score):
    cards = "5o 5c 6b / 7c 2c 1b / 4o 4c 11e / 12b 11b 4e"
    quiet = {"4o", "4c", "11e", "quiero", "no_quiero"}
    for script in (
        "0 5o, 1 7c",
        "0 5o, 1 7c, 2 4o, 3 envido",
        "0 5o, 1 7c, 2 4o, 3 4e, 1 2c",
        "0 truco, 1 retruco, 0 quiero, 0 5o, 1 7c",
    ):
        assert set(decisions(level, 2, cards, script, score=score, people=[0], tries=30)) <= quiet


def test_it_does_not_ask_when_declining_would_lose_the_match(level):
    cards = "4e 5c 6b / 4c 5b 6o / 7o 6c 5e / 3e 11b 12c"
    for score, asks in ((0, 0), True), ((0, 29), False):
        bot = scene(level, cards, "0 4e, 1 4c, 2 5e, 3 3e, 1 truco", score=score, people=[2]).bots[
            0
        ]
        assert (bot.doubt(Choices(bot.memory.situation().view.offers).accept) is not None) == asks


def test_a_phrase_is_no_yes_to_a_call_that_bets_the_match(level):
    cards = "4e 5c 4b / 4c 5b 6o / 1e 1b 2b / 10e 11b 12c"
    beside_ana = {"score": (0, 28), "people": [2]}
    assert set(decisions(level, 0, cards, "0 4e, 2 says call_truco", **beside_ana)) == {None}
    bot = scene(level, cards, "2 says call_truco", **beside_ana).bots[0]
    assert bot.doubt(bot.decide()) == ("accept", "truco")


def test_in_a_duel_it_spares_the_match_of_the_people_who_wait(level):
    match = new_match(HouseRules(6), score=(22, 10))
    table = Scene(match, [Bot(level, Random(seat)) for seat in range(6)], people=[3])
    cards = "7o 6o 4b / 7c 6c 4e / 1e 1b 2b / 10e 11b 12c / 3o 3c 3b / 2o 2c 2e"
    play(table, cards, "0 4b, 3 mazo, 1 4e, 4 falta_envido")
    assert table.match.pica_pica
    assert decision(table, 1) == "no_quiero"
