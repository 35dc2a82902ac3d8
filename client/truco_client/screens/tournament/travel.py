"""Going to your fixture's table, watching another, and coming back to the tournament."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Confirmation
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_protocol.commands import Join, Leave, Watch
from truco_protocol.tournament_state import FixtureInfo


class Travel:
    def __init__(self, sender: TournamentSender, show_table: Callable[[], None]) -> None:
        self._sender = sender
        self._session = sender.session
        self._show_table = show_table
        self._is_under_way = False

    def go(self) -> list[Control]:
        if (fixture := self._sender.following.own_table) is None:
            return []
        label = self._sender.ui.texts("tournament.go")
        return [Control(KEYS["start"], label, partial(self._set_out, fixture, Join), sends=True)]

    def back_to_your_table(self) -> list[Control]:
        """One that has nothing to do with the tournament."""
        place, label = self._session.present_place, self._sender.ui.texts("tui.tournament.to_table")
        is_there = place and not place.table.tournament
        return [Control("", label, self._show_table, sends=True)] if is_there else []

    def watch(self, fixture: FixtureInfo) -> list[Control]:
        """Not from a seat in your own fixture, which you would have to give up."""
        if not fixture.table or self._session.is_seated_for_a_fixture:
            return []
        following = self._sender.following
        teams = [following.teams[each] for each in fixture.teams if each is not None]
        is_his_to_keep = following.you.is_organiser and all(e.no_device == e.names for e in teams)
        label = self._sender.ui.texts("tournament.keep_sheet" if is_his_to_keep else "tables.watch")
        return [Control("", label, partial(self._set_out, fixture, Watch), sends=True)]

    def _set_out(self, fixture: FixtureInfo, command: type[Join | Watch]) -> None:
        ui, here = self._sender.ui, self._session.present_place

        def move() -> None:
            ui.spawn(self._move(fixture.table or "", command))

        if here and here.table.table == fixture.table and here.view.seat is not None:
            self._show_table()
        elif not self._session.is_online:
            self._sender.show_problem(Problem("tui.offline"))
        elif here and not here.table.tournament and (question := here.actions("leave")[0].question):
            confirmation = Confirmation(ui, ui.texts.said(question), move)
            self._sender.open(confirmation, fixture.fixture)
        else:
            move()

    async def _move(self, table: str, command: type[Join | Watch]) -> None:
        session, here = self._session, self._session.present_place
        if self._is_under_way:
            return
        on_change, self._is_under_way = session.on_change, True
        session.on_change = lambda: None  # Or leaving one table would close the way to the next.
        try:
            # On the way to your own fixture, the server takes you from a tournament's table.
            is_left_for_you = here and here.table.tournament and command is Join
            if here and here.table.table != table and not is_left_for_you:
                with suppress(Problem):  # It may have closed meanwhile.
                    await session.send(Leave)
            await session.send(command, table=table)
        except Problem as problem:
            session.on_change = on_change
            on_change()
            self._sender.show_problem(problem)
        else:
            self._show_table()
        finally:
            self._is_under_way = False
