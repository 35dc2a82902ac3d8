"""The settings at the top of a record."""

from typing import Any

from truco_protocol.settings import HOUSE_RULES, HouseRules, written
from truco_server.records.errors import BadLine, RecordError
from truco_server.records.lines import number, quoted
from truco_server.rules import Match, new_match

FORMAT = 1
HEADINGS = ("format", *HOUSE_RULES, "score", "mano")


class Header:
    def __init__(self) -> None:
        self._rules: dict[str, Any] = {}
        self._numbers = {"score": list[int](), "mano": [0]}
        self._lines: dict[str, int] = {}

    def add(self, line: int, name: str, words: list[str]) -> None:
        if name in self._lines:
            raise BadLine("set_twice", name=name, line=self._lines[name])
        self._lines[name] = line
        if name in HOUSE_RULES:
            setting, text = HOUSE_RULES[name], " ".join(words)
            try:
                self._rules[name] = setting.read(text)
            except ValueError:
                raise BadLine("impossible", name=name, setting=setting, text=quoted(text)) from None
            return
        numbers = self._numbers[name] = [number(word) for word in words]
        if name != "score" and len(numbers) != 1:
            raise BadLine("one_number", name=name)
        if name == "format" and numbers != [FORMAT]:
            raise BadLine("format", ours=FORMAT, theirs=words[0])

    def match(self, line: int) -> Match:
        """The match that starts at `line`. Settings come in any order, so they are crossed here."""
        for name, setting in HOUSE_RULES.items():
            if setting.required and name not in self._rules:
                example = f"{name} {written(setting.default)}"
                raise RecordError(line, BadLine("missing", name=name, example=repr(example)))
        rules = HouseRules(**self._rules)
        (mano,), score = self._numbers["mano"], tuple(self._numbers["score"])
        if "score" in self._lines and len(score) != len(rules.nil_score()):
            kind = "two_numbers" if len(rules.nil_score()) == 2 else "three_numbers"
            raise RecordError(self._lines["score"], BadLine(kind, name="score"))
        if mano >= rules.players:
            problem = BadLine("mano", last=rules.players - 1)
            raise RecordError(self._lines["mano"], problem)
        if max(score, default=0) >= rules.target:
            problem = BadLine("score", target=rules.target)
            raise RecordError(self._lines["score"], problem)
        return new_match(rules, mano, score)


def format_header(match: Match) -> list[str]:
    """A house's own rules are left out while they have their defaults."""
    values = ((name, each, getattr(match.rules, name)) for name, each in HOUSE_RULES.items())
    return [
        f"format {FORMAT}",
        *(
            f"{name} {written(v)}"
            for name, each, v in values
            if v != each.default or not each.tucked
        ),
        f"score {' '.join(map(str, match.score))}",
        f"mano {match.mano}",
    ]
