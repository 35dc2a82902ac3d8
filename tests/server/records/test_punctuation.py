"""Punctuation makes no difference, unless it is part of a number."""

import pytest

from truco_server.records.errors import RecordError
from truco_server.records.referee import referee

RECORD = "players 4\n{score}\ndeal 4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e\n{call}"
CLEAN = {"score": "score 20 10", "call": "3 truco"}


@pytest.mark.parametrize(
    "typed",
    [
        *({"call": e} for e in ("3. truco", "3) truco", "3 - truco", "3 truco?", "3.truco")),
        *({"call": e} for e in ("(3) «¡Truco!»", "- 3 — ¿truco...?", "3-truco;", '3: "truco"')),
        *({"score": e} for e in ("score 20-10", "score: 20 – 10.", "score 20 - 10")),
    ],
    ids=ascii,
)
def test_it_reads_as_the_clean_record(typed):
    assert referee(RECORD.format(**CLEAN | typed)) == referee(RECORD.format(**CLEAN))


@pytest.mark.parametrize("score", ["score 20 -10", "score -20 10", "score 20.10"])
def test_a_sign_or_a_decimal_point_is_not_dropped(score):
    with pytest.raises(RecordError):
        referee(RECORD.format(**CLEAN | {"score": score}))
