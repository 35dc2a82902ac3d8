"""What a tournament's handlers are given, and the guards that say who may send a command."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from truco_protocol.errors import Refused
from truco_protocol.tournament_state import LiveTable
from truco_server.model.seats.even_teams import Rated
from truco_server.model.tournament import Entrant, Tournament


@dataclass(frozen=True)
class TournamentRequest:
    tournament: Tournament
    sender: Entrant
    is_host: bool
    rng: Random
    live: Mapping[int, LiveTable]  # By fixture.
    followers: Sequence[Entrant]
    ratings: Mapping[str, Rated] = field(default_factory=dict)

    @property
    def is_organiser(self) -> bool:
        return self.is_host or self.sender.player == self.tournament.organiser.player

    @property
    def begun(self) -> set[int]:
        return self.tournament.begun(self.live.values())


TournamentGuard = Callable[[TournamentRequest], None]


def the_organiser(request: TournamentRequest) -> None:
    if not request.is_organiser:
        raise Refused("not_owner", "Only the tournament's organiser may do that.")


def signing_up(request: TournamentRequest) -> None:
    if request.tournament.fixtures:
        raise Refused("already_started", "The tournament has already started.")


def started(request: TournamentRequest) -> None:
    if not request.tournament.fixtures:
        raise Refused("not_started", "The tournament has yet to start.")


def unfinished(request: TournamentRequest) -> None:
    if request.tournament.phase == "finished":
        raise Refused("already_started", "The tournament is over.")
