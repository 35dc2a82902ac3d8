"""Keeping the score for a real deck."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from truco_protocol.commands.base import BoundCommand, Command
from truco_protocol.commands.connecting import checked_name


class SeatGuest(BoundCommand):
    """Seats a person who has no device. At your own seat, you go on keeping the score."""

    type: Literal["seat_guest"] = "seat_guest"
    seat: int
    name: Annotated[str, AfterValidator(checked_name)]
    # Whether it puts right the name that the seat had. If not said, a close spelling does.
    corrects: bool | None = None


class QueueGuest(Command):
    """Puts a person who has no device in the line, or takes him out."""

    type: Literal["queue_guest"] = "queue_guest"
    name: Annotated[str, AfterValidator(checked_name)]
    waiting: bool = True


class SheetCommand(Command):
    """With an old `seen` it is refused, so that two people can't mark the same points twice."""

    seen: int


class MarkPoints(SheetCommand):
    type: Literal["mark"] = "mark"
    team: Annotated[int, Field(ge=0, le=2)]
    points: Annotated[int, Field(ge=1, le=40)]
    partner: Annotated[int, Field(ge=0, le=2)] | None = None  # Among three, he scores them too.


class MarkHand(SheetCommand):
    """Says that a hand has ended, so that the sheet can tell when the next is pica-pica."""

    type: Literal["mark_hand"] = "mark_hand"


class Unmark(SheetCommand):
    type: Literal["unmark"] = "unmark"
