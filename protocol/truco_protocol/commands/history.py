"""Finished matches."""

from typing import Annotated, Literal

from pydantic import Field

from truco_protocol.commands.base import Command, Serial
from truco_protocol.results import PARTS, SharedResult


class History(Command):
    """Its ok has the standings, and a page of finished matches, newest first."""

    type: Literal["history"] = "history"
    before: Serial | None = None


class Replay(Command):
    """One deal of a match, from the seat that you had in it, or else as a watcher saw it."""

    type: Literal["replay"] = "replay"
    match: Serial
    deal: Serial = 1


class Review(Command):
    """Judges your moves in one deal of a finished match."""

    type: Literal["review"] = "review"
    match: Serial
    deal: Serial = 1


class Reveal(Command):
    """Agrees that a finished match's replay shows every card."""

    type: Literal["reveal"] = "reveal"
    match: Serial


class AskPerson(Command):
    """Its ok has the `person`: his record, as far as you may see his matches."""

    type: Literal["person"] = "person"
    name: str


class HeadToHead(Command):
    """Its ok has the `wins` of each side at your table against the other, if they have met."""

    type: Literal["head_to_head"] = "head_to_head"


class ResultsText(Command):
    """Its ok has a `text` for a group's chat: that tournament's results, or else the night's."""

    type: Literal["results_text"] = "results_text"
    tournament: str = ""


class AskResults(Command):
    """Its ok has the `parts` of the record whose digests aren't those that you `have`."""

    type: Literal["results"] = "results"
    have: Annotated[list[str], Field(max_length=PARTS)] = []  # noqa: RUF012


class OfferResults(Command):
    """The ok of an offer's last frame has the `count` of those that this host lacks."""

    type: Literal["offer_results"] = "offer_results"
    results: list[SharedResult]
    more: bool = False
    own: bool = False  # From the host's own terminal, so nobody need be asked.


class TakeResults(Command):
    """The host's answer to that person's offer."""

    type: Literal["take_results"] = "take_results"
    name: str
    take: bool = True


class Vouch(Command):
    """That person at your table may see the private matches that you see and have their name."""

    type: Literal["vouch"] = "vouch"
    name: str
    yes: bool = True
    host_key: str = ""  # Then it is for all that the host has, and any table.


class Forget(Command):
    """For `truco-server people forget`."""

    type: Literal["forget"] = "forget"
    name: str
    host_key: str


class TellOfPeople(Command):
    """For the commands of `truco-server` that write to the database themselves."""

    type: Literal["tell_of_people"] = "tell_of_people"
    host_key: str
