"""Getting a place at a table, changing it, and giving it up."""

from typing import Literal

from truco_protocol.commands.base import BoundCommand, Command, Serial


class Join(Command):
    """Takes a free seat. Between matches it also moves a player, or seats a watcher."""

    type: Literal["join"] = "join"
    table: str
    seat: int | None = None
    pin: str = ""


class Watch(Command):
    """A big screen comes and goes unannounced, and is listed apart from the people who watch."""

    type: Literal["watch"] = "watch"
    table: str
    pin: str = ""
    screen: bool = False


class Learn(Command):
    """Starts a lesson at a table of your own, or another at the one that you have."""

    type: Literal["learn"] = "learn"
    lesson: Serial = 1


class Leave(BoundCommand):
    """Gives up your place for good. In mid-match a bot takes the seat."""

    type: Literal["leave"] = "leave"


class SeatCode(Command):
    """Its ok has a `code` that moves your place to another device."""

    type: Literal["seat_code"] = "seat_code"


class Claim(Command):
    """With a seat's code, takes it. With a seat, watches and asks for it.

    With neither, takes back the seat that this device lost to a namesake.
    """

    type: Literal["claim"] = "claim"
    table: str
    seat: int | None = None
    code: str = ""
    pin: str = ""


class AnswerClaim(Command):
    """With `name`, only that person's. With `table` and the host's key, from outside the table."""

    type: Literal["answer_claim"] = "answer_claim"
    seat: int
    allow: bool
    name: str | None = None
    table: str = ""
    host_key: str = ""


class Queue(Command):
    """A watcher joins the line, or leaves it."""

    type: Literal["queue"] = "queue"
    waiting: bool = True
    pin: str = ""


class StandUp(BoundCommand):
    """Gives up your seat, and watches."""

    type: Literal["stand_up"] = "stand_up"


class TakeControls(BoundCommand):
    """From an owner who is idle. Someone with no seat waits for the players to be idle too."""

    type: Literal["take_controls"] = "take_controls"
    pin: str = ""


class WithdrawClaim(Command):
    type: Literal["withdraw_claim"] = "withdraw_claim"


class OfferSeat(BoundCommand):
    """Offers your seat to a watcher, from the next deal. With no name, takes the offer back."""

    type: Literal["offer_seat"] = "offer_seat"
    name: str = ""


class AnswerOffer(Command):
    type: Literal["answer_offer"] = "answer_offer"
    accept: bool
