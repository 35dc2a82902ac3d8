"""Every command that changes a tournament: who may send it, what it does, and what is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from truco_protocol import commands as cmd
from truco_protocol.guides import Words
from truco_server.model.tournament import Tournament
from truco_server.tournaments import results, teams
from truco_server.tournaments.request import (
    TournamentGuard,
    TournamentRequest,
    signing_up,
    started,
    the_organiser,
    unfinished,
)
from truco_server.words import tournament_consequences as ask
from truco_server.words.tournament_consequences import TournamentTrial

T = TypeVar("T", bound=cmd.TournamentCommand)


@dataclass(frozen=True)
class TournamentRule(Generic[T]):
    command: type[T]
    guards: Sequence[TournamentGuard]
    handler: Callable[[TournamentRequest, T], Tournament]
    question: Callable[[TournamentTrial], Words | None] = lambda _: None

    def decide(self, request: TournamentRequest, command: T) -> Tournament:
        for guard in self.guards:
            guard(request)
        return self.handler(request, command)


_ALL: tuple[TournamentRule[Any], ...] = (
    TournamentRule(cmd.EnterTournament, [unfinished], teams.enter, ask.of_entering),
    TournamentRule(cmd.RemoveFromTournament, [], teams.remove, ask.of_removing),
    TournamentRule(cmd.AddToTournament, [the_organiser, unfinished], teams.add),
    TournamentRule(cmd.AddAll, [the_organiser, unfinished], teams.add_all),
    TournamentRule(cmd.StartTournament, [the_organiser, signing_up], teams.start, ask.of_starting),
    TournamentRule(cmd.ReplacePlayer, [the_organiser], teams.replace_player, ask.of_replacing),
    TournamentRule(
        cmd.HandOverTournament, [the_organiser], teams.hand_controls, ask.of_handing_over
    ),
    TournamentRule(cmd.EnterResult, [the_organiser, started], results.enter, ask.of_a_result),
    TournamentRule(cmd.ClearResult, [the_organiser, started], results.clear, ask.of_clearing),
    TournamentRule(cmd.Withdraw, [the_organiser], results.withdraw, ask.of_withdrawing),
    TournamentRule(cmd.UseRealDeck, [], results.use_real_deck, ask.of_changing_decks),
    TournamentRule(cmd.ConfirmResult, [], results.confirm, ask.of_a_result),
    TournamentRule(
        cmd.CancelTournament, [the_organiser, unfinished], results.cancel, ask.of_cancelling
    ),
)
TOURNAMENT_COMMANDS = {each.command: each for each in _ALL}
