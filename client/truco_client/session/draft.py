"""The chat line being written, and who it is for. Only the player changes that."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.names import MAX_CHAT

Recipients = Literal["all", "team"]


@dataclass
class Draft:
    text: str = ""
    to: Recipients = "all"
    is_open: bool = False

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

    def put_back(self, text: str, to: Recipients) -> None:
        """A refused line is not lost."""
        self.text = f"{text} {self.text}".strip()[:MAX_CHAT]
        if to == "team":
            self.to = to
