"""What the command line asked the terminal client to do."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from truco_client.network.addresses import Address
from truco_protocol.settings import SETTINGS, TableSettings

if TYPE_CHECKING:
    from truco_protocol.tournaments import Format

# A fixture has two sides, so there is no gallo.
TOURNAMENT_PLAYERS = replace(SETTINGS["players"], usual=(2, 4, 6), unusual=())


@dataclass(frozen=True, slots=True)
class Launch:
    """None means that the command line didn't say."""

    command: Literal["home", "host", "join", "tournament"] = "home"
    name: str | None = None
    lang: Literal["es", "en"] | None = None
    bell: bool | None = None
    pin: str = ""
    address: Address | None = None

    # For `truco host` and `truco tournament`.
    settings: TableSettings | None = None
    port: int | None = None
    pace: float | None = None
    ssh_port: int | None = None
    no_ssh: bool = False

    # For `truco tournament`.
    format: "Format | None" = None
    final_best_of: int = 1
    seeded: bool = False
    third_place: bool = False

    # For `truco join`.
    table: str | None = None  # Or a tournament's code.
    watch: bool = False
    code: str = ""
