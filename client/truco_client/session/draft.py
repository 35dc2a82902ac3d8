"""The chat line being written, and who it is for. Only the player changes that."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from truco_protocol.names import MAX_CHAT

Recipients = Literal["all", "team"]


class Pairing(NamedTuple):
    """Among three: the deal in which a line was begun, and your partner in it."""

    match: int | None
    deal: int
    partner: str  # Empty for the gallo.


@dataclass
class Draft:
    text: str = ""
    to: Recipients = "all"
    is_open: bool = False
    pairing: Pairing | None = None

    def follow(self, pairing: Pairing | None) -> None:
        """A line begun for one partner stays his, whoever the next deal brings."""
        if self.to == "all" or not self.text.strip():
            self.pairing = pairing

    def open(self, to: Recipients) -> None:
        """A line begun for the team stays the team's, whichever key brings it back."""
        self.is_open = True
        if to == "team" or not self.text.strip():
            self.to = to

    def switch(self) -> None:
        self.to = "all" if self.to == "team" else "team"

    def take(self) -> tuple[str, Recipients]:
        text, self.text = self.text.strip(), ""
        return text, self.to

    def put_back(self, text: str, to: Recipients, pairing: Pairing | None) -> None:
        """A refused line is not lost."""
        self.text = f"{text} {self.text}".strip()[:MAX_CHAT]
        if to == "team":
            self.to, self.pairing = to, pairing
