"""Sends a tournament's actions, and asks the server for those about one subject."""

from collections.abc import Callable, Sequence
from typing import Any

from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Dialog
from truco_client.screens.order_sender import OrderSender
from truco_client.session.following import Following
from truco_client.session.orders import Order
from truco_protocol.commands import Actions
from truco_protocol.guides import ListedAction


class TournamentSender(OrderSender):
    @property
    def following(self) -> Following:
        assert self.session.following
        return self.session.following

    def ask(self, then: Callable[[Sequence[ListedAction]], object], **subject: Any) -> None:
        async def fetch() -> None:
            fields = {"tournament": self.following.state.tournament, **subject}
            if (reply := await self.send_now(Order(Actions, fields))) and self.session.following:
                then(reply.actions or ())
            self.ui.redraw()

        self.ui.spawn_before_the_next_key(fetch())

    def situation(self, action: ListedAction | None = None, fixture: int | None = None) -> object:
        """What a menu or a question is about. It closes when that changes."""
        if (now := self.session.following) is None:
            return None
        command = action.command if action else {}
        about = now.fixtures.get(command.get("fixture", fixture) or 0) or now.at_table(
            command.get("table", "")
        )
        live = now.live.get(about.fixture) if about else None
        return (
            (now.state.phase, now.you.is_organiser, action in now.guide.actions),
            [each for each in now.state.spares if each in command.values()],
            about and (about.teams, about.table, about.winner, about.score),
            live and live.to_confirm and live.score,
            live and "seat" in command and (live.away, live.expected, live.claims),
        )

    def open(self, dialog: Dialog, fixture: int | None = None) -> None:
        seen = self.situation(fixture=fixture)
        self.open_while(dialog, lambda: self.situation(fixture=fixture) == seen)

    def show_refusal(self, problem: Problem) -> None:
        self.show_problem(problem)

    def show_problem(self, problem: Problem) -> None:
        super().show_problem(in_a_tournament(problem))


def in_a_tournament(problem: Problem) -> Problem:
    """Some refusals' usual words speak of a table and its owner."""
    own = f"tui.tournament.{problem.key}"
    return Problem(own, problem.key, *problem.otherwise, **problem.values)
