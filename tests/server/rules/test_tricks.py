from itertools import permutations, product

import pytest

from tests.support.positions import position
from truco_protocol.cards import DECK
from truco_server.rules.tricks import hand_winner, trick_winner

# Written apart from the product's own table.
ORDER = ["1e", "1b", "7e", "7o", "3", "2", "1", "12", "11", "10", "7", "6", "5", "4"]


def place(card):
    return ORDER.index(card if card in ORDER else card[:-1])


def test_every_card_against_every_other():
    for first, second in permutations(DECK, 2):
        expected = None if place(first) == place(second) else int(place(second) < place(first))
        assert trick_winner([(0, first), (1, second)], (0, 1)) == expected, (first, second)


@pytest.mark.parametrize("players", [4, 6])
def test_every_way_to_share_the_top_rank(players):
    for lead, tops in product(range(players), product([False, True], repeat=players)):
        order = [(lead + step) % players for step in range(players)]
        holders = [seat for seat in order if tops[seat]]
        if holders:
            expected = holders[0] if len({seat % 2 for seat in holders}) == 1 else None
            assert (
                trick_winner([(seat, "3o" if tops[seat] else "4o") for seat in order], (0, 1) * 3)
                == expected
            )


# Tricks won by team 0 or 1, or parda (P), and who takes the hand: M is the mano's team.
OUTCOMES = {
    **{"00": 0, "11": 1, "0P": 0, "1P": 1, "P0": 0, "P1": 1},
    **{"010": 0, "011": 1, "01P": 0, "100": 0, "101": 1, "10P": 1},
    **{"PP0": 0, "PP1": 1, "PPP": "M"},
}


@pytest.mark.parametrize("mano", [0, 1])
def test_every_run_of_tricks(mano):
    for run in map("".join, product("01P", repeat=3)):
        for length in (1, 2, 3):
            tricks = [None if trick == "P" else int(trick) for trick in run[:length]]
            expected = OUTCOMES.get(run[:length])
            assert hand_winner(tricks, mano, (0, 1)) == (mano if expected == "M" else expected), run
            if expected is not None:
                break
        assert expected is not None


def test_after_a_later_parda_the_mano_leads_not_the_last_leader():
    cards = "3o 2o 4b / 3c 2c 5e / 4o 5c 6b / 10b 11b 4e"
    first = "0 play 3o, 1 play 3c, 2 play 4o, 3 play 4e"
    second = "0 play 2o, 1 play 2c, 2 play 5c, 3 play 10b"
    assert position(cards, f"{first}, {second}").match.hand.turn == 0
