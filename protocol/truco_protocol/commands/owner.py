"""What only a table's owner may send, but for its settings."""

from typing import Literal

from truco_protocol.actions import DEFAULT_LEVEL, Level
from truco_protocol.commands.base import BoundCommand, Command


class FromAfar(Command):
    """With `table`, a tournament's organiser may send it from anywhere."""

    table: str = ""


class Start(BoundCommand):
    """Starts the match, or the revancha."""

    type: Literal["start"] = "start"
    score: list[int] | None = None  # By team.


class SwitchDeck(BoundCommand):
    """Stops the match, to go on from its score with a real deck, or with dealt cards."""

    type: Literal["switch_deck"] = "switch_deck"


class AddBot(FromAfar, BoundCommand):
    type: Literal["add_bot"] = "add_bot"
    seat: int
    level: Level = DEFAULT_LEVEL


class StandIn(FromAfar, BoundCommand):
    """Has a bot play for someone who is away, until he is back."""

    type: Literal["stand_in"] = "stand_in"
    seat: int
    level: Level = DEFAULT_LEVEL


class Remove(FromAfar, BoundCommand):
    """Frees a seat. In mid-match, whoever joins it plays from the next deal."""

    type: Literal["remove"] = "remove"
    seat: int


class Shuffle(BoundCommand):
    """Draws the teams at random, or with `even`, as close as the ratings can make them."""

    type: Literal["shuffle"] = "shuffle"
    even: bool = False


class HandControls(BoundCommand):
    type: Literal["hand_controls"] = "hand_controls"
    seat: int


class PutOut(FromAfar, BoundCommand):
    """Removes a player or a watcher, who can't come back until `let_in`."""

    type: Literal["put_out"] = "put_out"
    name: str


class LetIn(FromAfar):
    type: Literal["let_in"] = "let_in"
    name: str
