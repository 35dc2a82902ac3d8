"""Sends a tournament's commands: asks first where needed, and shows refusals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Dialog, Menu
from truco_client.session.following import Following
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.words import tournament as words
from truco_protocol.commands import Command
from truco_protocol.errors import Refused

MakeCommand = Callable[..., Command]
# What a menu or a question is about. It closes when that changes.
Situation = Callable[[Following], object]

_FIXTURES_NAMED = 4


def the_phase(following: Following) -> object:
    return following.state.phase


def of_fixture(number: int) -> Situation:
    def situation(following: Following) -> object:
        now = following.fixtures[number]
        return now.teams, now.table, now.winner, now.score

    return situation


class TournamentSender:
    def __init__(self, ui: Ui, session: ServerSession) -> None:
        self.ui = ui
        self.session = session

    @property
    def following(self) -> Following:
        assert self.session.following
        return self.session.following

    def command(self, command: MakeCommand, **fields: Any) -> MakeCommand:
        return partial(command, tournament=self.following.state.tournament, **fields)

    def control(
        self,
        key: str,
        label: str,
        command: MakeCommand,
        question: str = "",
        about: Situation = the_phase,
    ) -> Control:
        run = partial(self.submit, command, question, about)
        return Control(key, label, run, sends=not question)

    def submit(
        self, command: MakeCommand, question: str = "", about: Situation = the_phase
    ) -> None:
        def send() -> None:
            self.ui.spawn(self._send(command, about))

        if question and self.session.is_online:
            self.open(Confirmation(self.ui, question, send), about)
        else:
            send()

    def open(self, dialog: Dialog, about: Situation = the_phase) -> None:
        def situation() -> object:
            now = self.session.following
            return now and (now.you.is_organiser, about(now))

        seen = situation()
        dialog.valid_while = lambda: situation() == seen
        self.ui.open(dialog)

    def menu(
        self, heading: str, items: Sequence[Control], about: Situation = the_phase, cursor: int = 0
    ) -> None:
        self.open(Menu(self.ui, heading, items, cursor), about)

    def show_problem(self, problem: Problem) -> None:
        self.ui.flash(self.ui.texts.problem(in_a_tournament(problem)))

    async def _send(self, command: MakeCommand, about: Situation) -> None:
        try:
            # Sent later, it could land on a bracket that has moved on.
            if not self.session.is_online:
                raise Problem("tui.offline")
            await self.session.send(command)
        except Problem as problem:
            refusal = problem.__cause__
            if isinstance(refusal, Refused) and refusal.fixtures and self.session.following:
                question = self._would_lose(refusal.fixtures)
                self.submit(partial(command, confirm=True), question, about)
            elif isinstance(refusal, Refused) and refusal.names and self.session.following:
                self._ask_if_it_is_you(command, *refusal.names, problem=problem)
            else:
                self.show_problem(problem)

    def _ask_if_it_is_you(
        self, enter: MakeCommand, name: str, *partners: str, problem: Problem
    ) -> None:
        texts = self.ui.texts
        key = "tournament.is_that_you_with" if partners else "tournament.is_that_you"
        yes = self.control("s", texts("claim.give_own"), partial(enter, is_me=True))
        no = Control("n", texts("claim.not_me"), partial(self.show_problem, problem))
        self.menu(texts(key, name=name, names=words.joined(texts, partners)), [yes, no])

    def _would_lose(self, numbers: Sequence[int]) -> str:
        texts, following = self.ui.texts, self.following
        names = [
            f"{words.fixture_name(texts, following, fixture)}"
            f" ({words.stage_name(texts, following, fixture)})"
            for fixture in (following.fixtures[each] for each in numbers)
        ]
        fixtures = words.some_of(texts, names, _FIXTURES_NAMED, "; ")
        return texts("tournament.would_lose", fixtures=fixtures)


def in_a_tournament(problem: Problem) -> Problem:
    """Some refusals' usual words speak of a table and its owner."""
    own = f"tui.tournament.{problem.key}"
    return Problem(own, problem.key, *problem.otherwise, **problem.values)
