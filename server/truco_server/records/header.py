"""The settings at the top of a record."""

from truco_server.records.lines import BadLine, number, quoted
from truco_server.rules import Match, Settings, new_match

FORMAT = 1
SETTINGS = ("format", "players", "target", "flor", "pica_pica", "score", "mano")
_CHOICES = {
    "players": ("2", "4", "6"),
    "target": ("15", "30"),
    "flor": ("yes", "no"),
    "pica_pica": ("yes", "no"),
}


class RecordError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line = line
        self.message = message


class Header:
    def __init__(self) -> None:
        self._values = {"target": ["30"], "flor": ["no"], "pica_pica": ["yes"]}
        self._values |= {"score": ["0", "0"], "mano": ["0"]}
        self._lines: dict[str, int] = {}

    def add(self, line: int, name: str, values: list[str]) -> None:
        if name in self._lines:
            raise BadLine(f"{name} was already set on line {self._lines[name]}")
        if name in _CHOICES:
            if " ".join(values) not in _CHOICES[name]:
                choices = " or ".join(_CHOICES[name])
                raise BadLine(f"{name} must be {choices}, not {quoted(' '.join(values))}")
        elif len([number(value) for value in values]) != (2 if name == "score" else 1):
            raise BadLine(f"{name} takes {'two numbers' if name == 'score' else 'one number'}")
        elif name == "format" and int(values[0]) != FORMAT:
            raise BadLine(f"this release reads format {FORMAT}, not format {values[0]}")
        self._values[name] = values
        self._lines[name] = line

    def match(self, line: int) -> Match:
        """The match that starts at `line`. Settings come in any order, so they are crossed here."""
        values = self._values
        if "players" not in values:
            raise RecordError(
                line, "the players setting is missing; a record starts like 'players 2'"
            )
        players, target, mano = (int(values[name][0]) for name in ("players", "target", "mano"))
        score = int(values["score"][0]), int(values["score"][1])
        if mano >= players:
            raise RecordError(self._lines["mano"], f"mano must be a seat from 0 to {players - 1}")
        if max(score) >= target:
            raise RecordError(self._lines["score"], f"a score must be below the target, {target}")
        flor, pica_pica = values["flor"] == ["yes"], values["pica_pica"] == ["yes"]
        return new_match(Settings(players, target, flor, pica_pica), mano, score)


def format_header(match: Match) -> list[str]:
    settings = match.settings
    return [
        f"format {FORMAT}",
        f"players {settings.players}",
        f"target {settings.target}",
        f"flor {'yes' if settings.flor else 'no'}",
        f"pica_pica {'yes' if settings.pica_pica else 'no'}",
        f"score {match.score[0]} {match.score[1]}",
        f"mano {match.mano}",
    ]
