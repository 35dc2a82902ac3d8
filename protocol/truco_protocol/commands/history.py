"""Finished matches."""

from typing import Literal

from truco_protocol.commands.base import Command, Serial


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


class Forget(Command):
    """For `truco-server people forget`."""

    type: Literal["forget"] = "forget"
    name: str
    host_key: str


class TellOfPeople(Command):
    """For `truco-server people merge` and `split`, which write to the database themselves."""

    type: Literal["tell_of_people"] = "tell_of_people"
    host_key: str
