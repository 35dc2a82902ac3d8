import pytest

from tests.support.deals import FOUR, SIX
from tests.support.positions import position
from truco_server.records.lines import parse_entry, step
from truco_server.rules import RuleError
from truco_server.rules.refusals import why_not

FLORES = "7o 6o 1o / 2c 4c 12c"
TO_THE_PIE = "0 play 4o, 1 play 7c"


@pytest.mark.parametrize(
    ("cards", "moves", "attempt", "reason"),
    [
        (FOUR, "0 mazo", "1 truco", "no_hand"),
        (SIX, "", "1 truco", "not_in_duel"),
        (FOUR, "", "1 play 7c", "not_your_turn"),
        (FOUR, "", "1 mazo", "not_your_turn"),
        (FOUR, "", "0 play 7c", "not_your_card"),
        (FOUR, "1 truco", "0 play 4o", "call_pending"),
        (FOUR, "", "0 envido", "pie_only"),
        (FOUR, "", "2 envido", "not_your_turn"),
        (FOUR, "0 truco, 1 quiero", "0 envido", "envido_closed"),
        (FOUR, "0 truco, 1 quiero", "2 retruco", "rivals_have_quiero"),
        (FOUR, "0 truco", "3 quiero", "not_your_answer"),
        (FOUR, "0 truco", "3 truco", "truco_called"),
        (FOUR, "", "0 retruco", "no_such_raise"),
        (FOUR, "", "0 quiero", "nothing_to_answer"),
        (FOUR, "", "0 flor", "no_flor"),
        (FOUR, f"{TO_THE_PIE}, 2 real_envido", "3 envido", "no_such_raise"),
        (FOUR, f"{TO_THE_PIE}, 2 envido, 0 truco", "1 retruco", "envido_first"),
        (FLORES, "", "0 play 7o", "flor_first"),
        (FLORES, "0 flor", "1 mazo", "flor_dispute"),
    ],
)
def test_a_refusal_gives_its_reason(cards, moves, attempt, reason):
    match = position(cards, moves, "flor yes, score 5 0").match
    with pytest.raises(RuleError):
        step(match, parse_entry(attempt))
    assert why_not(match, *parse_entry(attempt)[:2]) == reason
