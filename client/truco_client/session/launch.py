"""What the command line asked the terminal client to do."""

from dataclasses import dataclass
from typing import Literal

from truco_client.network.addresses import Address
from truco_protocol.settings import TableSettings


@dataclass(frozen=True, slots=True)
class Launch:
    """None means that the command line didn't say."""

    command: Literal["home", "host", "join"] = "home"
    name: str | None = None
    lang: Literal["es", "en"] | None = None
    bell: bool | None = None
    pin: str = ""
    address: Address | None = None

    # For `truco host`.
    settings: TableSettings | None = None
    port: int | None = None
    pace: float | None = None

    # For `truco join`.
    table: str | None = None
    watch: bool = False
    code: str = ""
