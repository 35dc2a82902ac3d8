"""Three players. Seat 0 is mano unless a case says otherwise, so seat 2 is the gallo."""

import pytest

from tests.support.positions import all_moves, position
from truco_server.model.games.views import view_of
from truco_server.records.errors import RecordError
from truco_server.records.referee import referee
from truco_server.rules.legality import awaited

CARDS = "7o 6o 4b / 12b 5e 2c / 1e 3b 10c 4e"
FLORES = "7o 6o 4b / 12b 5e 2c / 1e 3e 10c 4e"


def after(moves, settings="", cards=CARDS):
    return position(cards, f"2 discard 4e, {moves}", settings).match


def test_only_the_gallo_may_act_until_he_has_discarded():
    match = position(CARDS).match
    assert [f"{seat} {move}" for seat, move, _ in all_moves(match)] == [
        f"2 discard {card}" for card in ("1e", "3b", "10c", "4e")
    ]
    before, later = view_of(match, 2), view_of(after(""), 2)
    assert (before.gallo, before.awaited, len(before.cards), before.tanto) == (2, 2, 4, None)
    assert (before.discard_due, later.discard_due, later.heir) == (True, None, 0)
    assert (later.cards, later.tanto, later.awaited) == (["1e", "3b", "10c"], 3, 0)


def test_the_gallo_goes_round_with_the_deal():
    match = after("0 mazo, deal 7o 6o 4b 1c / 12b 5e 2c / 1e 3b 10c")
    assert (view_of(match, 1).gallo, match.hand.seats) == (0, (1, 2, 0))


@pytest.mark.parametrize(
    ("moves", "settings", "score", "winner"),
    [
        ("0 mazo", "", (0, 0, 2), None),
        ("2 truco, 0 no quiero", "", (0, 0, 1), None),
        ("1 truco, 2 no quiero", "", (1, 1, 0), None),
        ("0 play 4b, 1 envido, 2 quiero", "", (2, 2, 0), None),
        ("0 play 4b, 1 falta, 2 quiero", "score 3 7 14", (30, 30, 14), 1),
        ("0 play 4b, 1 falta, 2 quiero", "", (30, 30, 0), 0),
        ("0 play 4b, 1 falta, 2 quiero", "score 3 7 20", (13, 17, 20), None),
        ("0 play 4b, 1 falta, 2 quiero", "score 3 26 7", (7, 30, 7), 1),
        ("0 play 4b, 1 falta, 2 quiero", "score 3 7 9, falta buenas", (9, 13, 9), None),
        ("0 play 4b, 1 envido, 2 quiero", "score 28 29 0", (30, 30, 0), 1),
        ("0 play 4b, 1 envido, 2 quiero", "score 29 28 0", (30, 30, 0), 0),
        ("0 concede", "score 9 3 4", (9, 3, 4), 2),
        ("1 concede", "score 4 9 4", (4, 9, 4), 2),
        ("2 concede", "score 4 4 9", (4, 4, 9), 0),
    ],
)
def test_who_scores_and_who_wins(moves, settings, score, winner):
    match = after(moves, settings)
    assert (match.score, match.winner) == (score, winner)


def test_a_level_pair_is_parted_by_the_mano_whatever_his_seat():
    moves = "1 discard 4e, 2 play 4b, 0 envido, 1 quiero"
    match = position("12b 5e 2c / 1e 3b 10c 4e / 7o 6o 4b", moves, "score 29 0 29, mano 2").match
    assert match.winner == 2


def test_the_pies_and_who_answers():
    assert awaited(after("0 play 4b, 1 play 5e, 2 envido").hand) == 1
    assert awaited(after("2 truco").hand) == 0
    with pytest.raises(RecordError, match="only a pie"):
        after("0 envido")


def test_the_pairs_equal_cards_are_no_parda():
    cards = "3o 6o 4b / 3c 5e 2c / 1e 3b 10c 4e"
    assert after("0 play 3o, 1 play 3c, 2 play 10c", cards=cards).hand.tricks == (0,)
    assert after("0 play 3o, 1 play 5e, 2 play 3b", cards=cards).hand.tricks == (None,)


def test_his_flor_is_that_of_the_three_that_he_keeps():
    assert position(FLORES, "2 discard 10c, 2 flor", "flor yes").match.score == (0, 0, 3)
    assert view_of(after("", "flor yes", FLORES), 2).flor is None


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (f"deal {CARDS}\n0 truco", "discard first"),
        (f"deal {CARDS}\n2 play 1e", "discard first"),
        (f"deal {CARDS}\n0 discard 7o", "no card to discard"),
        (f"deal {CARDS}\n2 discard 7o", "not in the seat's hand"),
        (f"deal {CARDS}\n2 descarta el 4 de espada\n2 discard 1e", "no card to discard"),
        ("deal 7o 6o 4b / 12b 5e 2c / 1e 3b 10c", "seat 2 needs 4 cards"),
        ("score 3 4", "three numbers"),
        ("real_cards yes\nstart\nmark 1+1 2", "mark"),
    ],
)
def test_a_wrong_record_says_why(record, cause):
    with pytest.raises(RecordError, match=cause):
        referee(f"players 3\n{record}")


@pytest.mark.parametrize(
    ("score", "wins_for"),
    [("28 20 4", 0), ("20 28 4", None), ("4 4 28", None), ("5 3 0", 0)],
)
def test_a_falta_says_when_winning_it_gives_the_match_to_the_partner(score, wins_for):
    match = after("0 play 4b, 1 play 2c, 2 envido", f"score {score}")
    offers = {each.action: each.wins_for for each in view_of(match, 1).offers}
    assert (offers["falta_envido"], offers["real_envido"]) == (wins_for, None)
