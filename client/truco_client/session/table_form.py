"""A table's settings while they are being chosen."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from truco_client.session.table_list import Venue
from truco_protocol.actions import LEVELS, Level
from truco_protocol.settings import NEED_DEALT_CARDS, SETTINGS, TableSettings, Value
from truco_protocol.tables import TableInfo


def next_level(level: Level) -> Level:
    return LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)]


@dataclass
class TableForm:
    settings: TableSettings
    pin: str | None = ""  # None keeps the one that the table has.
    level: Level | None = None  # Set if bots are to fill the table.
    # Where it may be opened, the chosen one first. None is this user's own server.
    servers: tuple[Venue, ...] = ()  # The one that is chosen comes first.
    is_for_a_sheet: bool = False
    unfolded: bool = False  # The player has opened the house rules.

    @property
    def shows_house_rules(self) -> bool:
        """They are always shown if any is in force."""
        in_force = filter(self.offers, self.settings.departures())
        return self.unfolded or any(SETTINGS[name].tucked for name in in_force)

    def offers(self, name: str) -> bool:
        is_settled = name == "real_cards" and (self.level or self.is_for_a_sheet)
        return self.settings.matters(name) and not is_settled

    def set(self, name: str, value: Any) -> None:
        self.settings = replace(self.settings, **{name: value})

    def step(self, name: str) -> None:
        """Sets a setting to the next of its usual values."""
        usual, now = self._usual(name), getattr(self.settings, name)
        self.set(name, usual[(usual.index(now) + 1) % len(usual) if now in usual else 0])

    def _usual(self, name: str) -> tuple[Value, ...]:
        return SETTINGS[name].usual

    def step_level(self) -> None:
        assert self.level
        self.level = next_level(self.level)

    def step_server(self) -> None:
        self.servers = *self.servers[1:], self.servers[0]

    def describes(self, table: TableInfo) -> bool:
        """Whether the table has these settings, and a PIN if this has one."""
        wanted = self.fields() | {"pin": bool(self.pin)}
        return wanted == asdict(TableSettings.of(table)) | {"pin": table.locked}

    def fields(self) -> dict[str, Any]:
        """The fields of a `create` or a `configure` command."""
        unused = NEED_DEALT_CARDS if self.settings.real_cards else {}
        return asdict(self.settings) | unused | {"pin": self.pin}
