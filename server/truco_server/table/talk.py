"""Who hears a chat line, a seña or a phrase. None is stored, so none waits for the disk."""

from collections.abc import Iterator, Sequence
from random import Random

from truco_protocol.actions import team_of
from truco_protocol.commands import GiveSignal, SayPhrase
from truco_protocol.errors import Refused
from truco_protocol.events import Event, Phrased, Signalled
from truco_server.rules import Match

CATCH_CHANCE = 0.2


def team_in_earshot(match: Match, seat: int | None) -> range:
    if seat is None:
        raise Refused("no_team_talk", "Watchers have no team.")
    if match.pica_pica and match.live_hand:
        raise Refused("no_team_talk", "In pica-pica each player is on his own.")
    return range(team_of(seat), match.rules.players, 2)


def whispers(
    match: Match, seat: int, command: GiveSignal | SayPhrase, catching: Random | None
) -> Iterator[tuple[Event, Sequence[int]]]:
    """Each with the seats that it reaches. Rivals catch señas only if given dice for it."""
    team = team_in_earshot(match, seat)
    if len(team) == 1 or match.live_hand is None:
        raise Refused("no_team_talk", "Señas and phrases need a partner and a hand in play.")
    if isinstance(command, SayPhrase):
        yield Phrased(seat, command.phrase, command.tanto), team
        return
    yield Signalled(seat, command.signal), team
    if catching and catching.random() < CATCH_CHANCE:
        rival = catching.choice(range(1 - team_of(seat), match.rules.players, 2))
        yield Signalled(seat, command.signal, caught=True), [rival]
