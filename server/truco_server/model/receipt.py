"""An accepted command, kept so that sending it again has no second effect."""

from typing import NamedTuple


class Receipt(NamedTuple):
    player: str
    id: str
    digest: bytes  # Of the command's body.
    reply: bytes  # What its ok adds, as a JSON object.
    made: int  # Unix time.
