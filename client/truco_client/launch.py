"""What the command line asked the terminal client to do."""

from dataclasses import dataclass
from typing import Literal

from truco_client.addresses import Address


@dataclass(frozen=True, slots=True)
class Launch:
    """None means that the command line didn't say."""

    command: Literal["home", "host", "join"] = "home"
    name: str | None = None
    lang: Literal["es", "en"] | None = None
    bell: bool | None = None
    pin: str = ""

    # For `truco host`.
    players: Literal[2, 4, 6] = 2
    target: Literal[15, 30] = 30
    flor: bool = False
    pica_pica: bool = True
    port: int | None = None
    pace: float | None = None

    # For `truco join`.
    address: Address | None = None
    table: str | None = None
    watch: bool = False
