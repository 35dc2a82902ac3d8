"""A tournament's settings while they are being chosen."""

from dataclasses import dataclass
from typing import Any, get_args

from truco_client.session.launch import TOURNAMENT_PLAYERS
from truco_client.session.table_form import TableForm
from truco_protocol.settings import SETTINGS, Value
from truco_protocol.tournaments import Format, most_teams

FORMATS: tuple[Format, ...] = get_args(Format)


@dataclass
class TournamentForm(TableForm):
    format: Format = "knockout"
    final_best_of: int = 1
    seeded: bool = False
    third_place: bool = False
    expected_teams: int = 8  # Only to say how long it would take.

    @property
    def most_teams(self) -> int:
        return most_teams(self.format, self.settings.players // 2)

    @property
    def teams(self) -> int:
        return min(self.expected_teams, self.most_teams)

    @property
    def final_series(self) -> int:
        return max(self.final_best_of, self.settings.best_of)

    def offers(self, name: str) -> bool:
        return name != "winners_stay" and super().offers(name)

    def _usual(self, name: str) -> tuple[Value, ...]:
        return TOURNAMENT_PLAYERS.usual if name == "players" else super()._usual(name)

    def step_format(self) -> None:
        self.format = FORMATS[(FORMATS.index(self.format) + 1) % len(FORMATS)]

    def step_final(self) -> None:
        longer = (int(each) for each in SETTINGS["best_of"].usual if int(each) > self.final_series)
        self.final_best_of = next(longer, 1)

    def fields(self) -> dict[str, Any]:
        own = {"format": self.format, "final_best_of": self.final_best_of, "seeded": self.seeded}
        return super().fields() | own | {"third_place": self.third_place}
