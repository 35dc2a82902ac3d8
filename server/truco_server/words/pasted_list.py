"""What was understood of a pasted list, and why a line is held back. It changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from truco_protocol.errors import Refused
from truco_protocol.guides import Words
from truco_protocol.names import MAX_NAME, is_name, passes_for, tidied
from truco_protocol.tournament_state import ListLine, Reading
from truco_protocol.tournaments import MAX_LIST_LINES
from truco_server.tournaments import teams
from truco_server.tournaments.pasted_lines import PastedLine, read_line
from truco_server.tournaments.request import TournamentRequest
from truco_server.words.phrases import listed, say

LONGEST_LINE = 200

Names = tuple[str, ...]


def read_list(request: TournamentRequest, text: str) -> Iterator[ListLine]:
    """Each line is tried on a copy of the tournament that has the good lines above it."""
    typed = [each.strip() for each in text.splitlines() if tidied(each).strip()]
    if len(typed) > MAX_LIST_LINES:
        raise Refused("bad_request", f"A list has {MAX_LIST_LINES} lines at most.", "list_too_long")
    size, request = request.tournament.team_size, replace(request, rng=Random(0))
    lines = [read_line(each[:LONGEST_LINE], size) for each in typed]
    first_numbered = next((at for at, each in enumerate(lines) if each.is_numbered), 0)
    for at, line in enumerate(lines):
        if at < first_numbered and len(line.names) == 1 and '"' not in typed[at]:
            line = line._replace(doubt=line.doubt or "heading")
        doubt = say(f"list.{line.doubt}") if line.doubt else None
        if line.names and not doubt and not (doubt := _fault(request, line.names)):
            try:
                request = teams.with_added(request, line.names)
            except Refused as refusal:
                doubt = say(f"error.{refusal.code}")
        readings = tuple(_readings(request, line)) if doubt else ()
        yield ListLine(
            typed[at], () if line.doubt == "heading" else line.names, doubt, readings or None
        )


def _fault(request: TournamentRequest, names: Names) -> Words | None:
    tournament, size = request.tournament, request.tournament.team_size
    if not all(map(is_name, names)):
        return say("list.bad_name", most=MAX_NAME)
    if len(names) != size and (len(names) > 1 or tournament.fixtures):
        return say("list.one_or_more" if size == 1 else "list.size", count=len(names), size=size)
    # Those who wait for the draw may be put in a team.
    parties = tournament.parties if len(names) == 1 else (each.members for each in tournament.teams)
    taken = [each.name for party in parties for each in party]
    for at, name in enumerate(names):
        if any(passes_for(name, each) for each in (*taken, *names[:at])):
            return say("list.taken", name=name)
    return None


def _readings(request: TournamentRequest, line: PastedLine) -> Iterator[Reading]:
    """Only those that could be added."""
    names, ways = line.names, list[Sequence[Names]]()
    if line.doubt == "heading" and any(len(each.split()) > 2 for each in names):
        return
    if line.doubt == "hyphen":
        ways.append([tuple(part.strip() for name in names for part in name.split("-"))])
    ways.append([names])
    if len(names) > 1 and line.doubt != "heading":
        if len(names) == 2 and request.tournament.team_size == 1:
            ways.append([(f"{names[1]} {names[0]}",)])  # A surname, a comma and a name.
        if len(names) != request.tournament.team_size:
            ways.append([(each,) for each in names])
    for parties in ways if names else ():
        if not any(_fault(request, each) for each in parties):
            key = (
                "list.apart" if len(parties) > 1 else "list.team" if parties[0][1:] else "list.one"
            )
            label = say(key, names=listed([name for each in parties for name in each]))
            yield Reading(label, "\n".join(", ".join(f'"{e}"' for e in each) for each in parties))
