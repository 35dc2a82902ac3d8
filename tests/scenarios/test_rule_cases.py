import tomllib
from pathlib import Path

import pytest

from truco_server.cli.check import summary
from truco_server.records.errors import RecordError
from truco_server.records.referee import referee

CASES = tomllib.loads(Path(__file__).with_name("rule-cases.toml").read_text("utf-8"))["case"]


def cases(refused):
    chosen = [case for case in CASES if case.get("refused", False) == refused]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


@cases(refused=False)
def test_ends_as_stated(case):
    result = summary(referee(case["record"]).match)
    assert result["score"] == case["score"]
    assert result["winner"] == case.get("winner")
    for seat, offers in case.get("offers", {}).items():
        assert result["offers"][int(seat)] == sorted(offers)


@cases(refused=True)
def test_the_last_line_is_refused(case):
    with pytest.raises(RecordError, match="can't") as refusal:
        referee(case["record"])
    assert refusal.value.line == len(case["record"].splitlines())
