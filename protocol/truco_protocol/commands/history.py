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
