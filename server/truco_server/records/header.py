"""The settings at the top of a record."""

from typing import Any

from truco_protocol.settings import HOUSE_RULES, HouseRules, written
from truco_server.records.lines import BadLine, number, quoted
from truco_server.rules import Match, new_match

FORMAT = 1
HEADINGS = ("format", *HOUSE_RULES, "score", "mano")


class RecordError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line = line
        self.message = message


class Header:
    def __init__(self) -> None:
        self._rules: dict[str, Any] = {}
        self._numbers = {"score": [0, 0], "mano": [0]}
        self._lines: dict[str, int] = {}

    def add(self, line: int, name: str, words: list[str]) -> None:
        if name in self._lines:
            raise BadLine(f"{name} was already set on line {self._lines[name]}")
        self._lines[name] = line
        if name in HOUSE_RULES:
            try:
                self._rules[name] = HOUSE_RULES[name].read(" ".join(words))
            except ValueError as error:
                raise BadLine(f"{name} {error}, not {quoted(' '.join(words))}") from None
            return
        numbers = self._numbers[name] = [number(word) for word in words]
        if len(numbers) != (2 if name == "score" else 1):
            raise BadLine(f"{name} takes {'two numbers' if name == 'score' else 'one number'}")
        if name == "format" and numbers != [FORMAT]:
            raise BadLine(f"this release reads format {FORMAT}, not format {words[0]}")

    def match(self, line: int) -> Match:
        """The match that starts at `line`. Settings come in any order, so they are crossed here."""
        for name, setting in HOUSE_RULES.items():
            if setting.required and name not in self._rules:
                example = f"{name} {written(setting.default)}"
                raise RecordError(
                    line, f"the {name} setting is missing; a record starts like {example!r}"
                )
        rules = HouseRules(**self._rules)
        (mano,), (first, second) = self._numbers["mano"], self._numbers["score"]
        if mano >= rules.players:
            problem = f"mano must be a seat from 0 to {rules.players - 1}"
            raise RecordError(self._lines["mano"], problem)
        if max(first, second) >= rules.target:
            problem = f"a score must be below the target, {rules.target}"
            raise RecordError(self._lines["score"], problem)
        return new_match(rules, mano, (first, second))


def format_header(match: Match) -> list[str]:
    return [
        f"format {FORMAT}",
        *(f"{name} {written(getattr(match.rules, name))}" for name in HOUSE_RULES),
        f"score {match.score[0]} {match.score[1]}",
        f"mano {match.mano}",
    ]
