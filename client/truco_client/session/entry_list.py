"""A list of teams or people as someone would type or paste it, and what is wrong with a line."""

import re
from dataclasses import dataclass, field

from truco_client.network.problems import Problem
from truco_client.session.conventions import BETWEEN_NAMES, LIST_PREFIX
from truco_client.session.following import Following
from truco_protocol.names import MAX_NAME, is_name, is_same_person, tidied


@dataclass
class EntryList:
    """It outlives its dialog, so that closing that loses no line."""

    pasted: list[str] = field(default_factory=list)  # Until Enter says that they were meant.
    queued: list[str] = field(default_factory=list)
    refused: list[tuple[str, Problem]] = field(default_factory=list)
    is_sending: bool = False


def lines_in(pasted: str) -> list[str]:
    """Each with commas between its names, and with no number or bullet."""
    return [", ".join(names) for line in pasted.splitlines() if (names := _names_in(line))]


def _names_in(line: str) -> list[str]:
    line = re.sub(LIST_PREFIX, "", tidied(line.strip().replace("\t", ",")))
    parts = re.split(BETWEEN_NAMES, line, flags=re.IGNORECASE)
    return [name for part in parts if (name := " ".join(part.split()))]


def party_in(line: str, following: Following) -> list[str]:
    """The names in one of `lines_in`. Raises a Problem if they can't be added."""
    names, size = line.split(", "), following.team_size
    if not all(map(is_name, names)):
        raise Problem("tui.entries.bad_name", most=MAX_NAME)
    if len(names) != size and not (len(names) == 1 and following.is_signing_up):
        kind = "singles" if size == 1 else "size_or_one" if following.is_signing_up else "size"
        raise Problem(f"tui.entries.{kind}", count=len(names), size=size)
    # The server would take them out of the team that they are in, and say nothing.
    taken = following.names_in_teams + following.unpaired_names * (len(names) == 1)
    for at, name in enumerate(names):
        if any(is_same_person(name, each) for each in (*taken, *names[:at])):
            raise Problem("tui.entries.taken", name=name)
    return names
