from random import Random

from tests.support.bot_scene import decision, decisions, scene
from truco_server.bots.hard.habits import Habits
from truco_server.bots.hard.match_odds import MatchOdds
from truco_server.bots.hard.offer_values import OfferValuer
from truco_server.bots.hard.sampled_deals import sample_deals
from truco_server.bots.hard.tantos import weigh_tells
from truco_server.bots.hard.tells import Tells
from truco_server.bots.situation import Choices
from truco_server.table.dealer import shuffled_deal

ENVIDOS = {"envido", "real_envido", "falta_envido"}


def test_the_chance_of_the_match_follows_the_score():
    level = MatchOdds((12, 12), share=50)
    assert abs(level.after(0) - 0.5) < 1e-9
    assert level.after(-12) == 0 < level.after(-3) < level.after(2) < level.after(12) == 1
    assert level.after(12, then=-12) == 1
    assert MatchOdds((2, 2), share=50).point > 2 * level.point


def test_it_takes_a_falta_when_far_behind_that_it_refuses_when_far_ahead():
    cards, script = "7c 6c 4o / 7e 3e 4b", "0 falta_envido"
    assert set(decisions("hard", 1, cards, script, score=(14, 0))) == {"quiero"}
    assert set(decisions("hard", 1, cards, script, score=(0, 14))) == {"no_quiero"}


def test_it_calls_with_any_cards_when_losing_the_hand_loses_the_match():
    cards, script = "4c 5b 6o / 3e 2b 12c", "0 4c, 1 12c, 1 2b"
    assert set(decisions("hard", 0, cards, script, score=(20, 29))) == {"truco"}


def test_it_does_not_raise_a_hand_that_wins_the_match_as_it_is():
    cards, script = "3c 1e 1b / 4e 5b 12c", "0 3c, 1 4e"
    assert "truco" not in decisions("hard", 0, cards, script, score=(29, 20))


def test_it_reads_a_card_from_a_spoken_tanto():
    # After a 6 de copa, 33 means the 7 de copa, which its 12 beats. Unspoken, it may be anything.
    cards, tricks = "6c 3b 7c / 10b 5o 12e", "0 6c, 1 10b, 1 5o, 0 3b, 0 truco"
    assert "no_quiero" not in decisions("hard", 1, cards, f"0 envido, 1 quiero, {tricks}")
    cards = "6c 3b 7c / 10b 5o 6e"
    assert set(decisions("hard", 1, cards, f"0 envido, 1 quiero, {tricks}")) == {"no_quiero"}


def test_it_reads_a_rivals_tanto_from_a_call_made_or_not_made():
    def odds_of_a_good_tanto(script):
        table = scene("hard", "5e 6b 10o / 12c 11c 4o", script)
        weights = weigh_tells(Tells(table.bots[1].memory.situation()).envido, Habits(), rivals=1)
        return weights[28] / weights[5]

    assert odds_of_a_good_tanto("") == 1
    assert odds_of_a_good_tanto("0 5e") < 0.5
    assert odds_of_a_good_tanto("0 envido") > 2


def test_it_reads_strong_cards_from_a_raise():
    def rivals_best_card(script):
        situation = scene("hard", "5e 6b 10o / 12c 11c 4o", script).bots[1].memory.situation()
        worlds = sample_deals(situation, Tells(situation), Habits(), 200, Random(1))
        return sum(world.weight * world.hands[0][0] for world in worlds)

    assert rivals_best_card("1 truco, 0 retruco") > rivals_best_card("1 truco") + 1


def test_it_bluffs_some_poor_hands_and_not_others():
    rng, poor = Random(1), []
    while len(poor) < 60:
        cards = shuffled_deal(rng, (3, 3))
        if len({card[-1] for card in cards[1]}) == 3:
            text = " / ".join(map(" ".join, cards))
            poor.append(decision(scene("hard", text, f"0 {cards[0][0]}", seed=len(poor)), 1))
    assert 5 < sum(move in ENVIDOS for move in poor) < 55


def test_it_values_a_quiero_more_against_a_rival_who_was_caught_bluffing():
    def best_answer_after(rivals_cards):
        valuer, cards = OfferValuer(), f"{rivals_cards} / 7e 6e 4b"
        for _ in range(5):
            (hand,) = (
                scene("hard", cards, "0 envido, 1 quiero, 0 mazo").bots[1].memory.finished_hands()
            )
            valuer.learn(hand)
        situation = scene("hard", "4c 5o 6b / 1e 12e 4b", "0 envido").bots[1].memory.situation()
        values = valuer.bet(situation, Choices(situation.view.offers)).values
        return max(values, key=values.get).action

    assert best_answer_after("7c 5c 4o") == "no_quiero"
    assert best_answer_after("4c 12o 11b") != "no_quiero"


def test_what_it_learns_of_one_habit_colours_the_others():
    habits = Habits()
    before = habits.curve("calls_truco")[2], habits.recklessness()
    for _ in range(6):
        habits.learn("opens_envido", True, {1: 1.0})

    assert habits.curve("opens_envido")[1] > 0.7
    assert habits.curve("calls_truco")[2] > 2 * before[0]
    assert habits.recklessness() > 2 * before[1]
    assert all(0 < chance < 1 for chance in habits.curve("calls_truco"))
