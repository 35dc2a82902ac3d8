"""The application. It imports only what the first screen needs, and the rest later."""

import asyncio
import gc
import time
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from textual.worker import Worker

from truco_client.app import terminal_support
from truco_client.app.screen_stack import ScreenStackApp
from truco_client.draw import palette
from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_client.screens.home import Flow, HomeScreen
from truco_client.session.gate import Later
from truco_client.session.launch import Launch
from truco_client.session.state import ClientState
from truco_client.words.texts import Texts
from truco_texts.phrasebook import system_language

if TYPE_CHECKING:
    from truco_client.network.probe import Server
    from truco_client.session.server_session import ServerSession


@cache
def _import_flows() -> ModuleType:
    module = import_module("truco_client.app.flows")
    gc.freeze()  # Otherwise a full collection over all that was imported delays a move's drawing.
    return module


class TrucoApp(ScreenStackApp):
    TITLE = "Truco"
    CSS_PATH = Path(__file__).with_name("styles.tcss")

    def __init__(
        self,
        state: ClientState,
        later: Later | None = None,
        terminal: terminal_support.TerminalKind | None = None,
    ) -> None:
        preferences = state.profile.preferences
        lang = state.launch.lang or preferences.lang or system_language()
        super().__init__(Texts(lang), state.now, later, terminal or terminal_support.own_terminal())
        self.state = state
        state.own_server.hosting.lang = lang
        self.notice = preferences.problem
        self.exit_message = ""  # Printed once the terminal is back to normal.
        self._flow: Worker[None] | None = None
        self._search: Worker[None] | None = None
        self._quitting = False
        # With nothing to ask or to join, the launch must not block the first key.
        self._awaits_the_launch = state.launch.command != "home" or not state.profile.name

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen(self, self.state.table_list, self.state.profile, self, self.request_quit)

    def on_mount(self) -> None:
        self.screen.call_after_refresh(self._launch)

    def _launch(self) -> None:
        launching = self.run_worker(self._run_flow(None))
        if self._awaits_the_launch:
            self._flow, self._awaits_the_launch = launching, False

    @property
    def is_busy(self) -> bool:
        return self._awaits_the_launch or (self._flow is not None and not self._flow.is_finished)

    def start(self, flow: Flow) -> None:
        if not self.is_busy:
            self.notice = None
            self._flow = self.run_worker(self._run_flow(flow))

    def cancel(self) -> None:
        if self._flow:
            self._flow.cancel()

    async def _run_flow(self, flow: Flow | None) -> None:
        # In a thread, so that keys are answered while the network's libraries load.
        module = await asyncio.to_thread(_import_flows)
        await module.Flows(self, self.state).run(flow)

    async def ask_name(self, hint: str) -> bool:
        """False if the player backs out."""
        from truco_client.screens.dialogs import ask_for_a_name

        if name := await ask_for_a_name(self, self.state.profile.name, hint):
            self.state.profile.rename(name)
        return bool(name)

    def search_for_tables(self) -> None:
        """Keeps the list of tables up to date, until you sit at one."""

        def show(found: "list[Server] | Problem") -> None:
            table_list, profile = self.state.table_list, self.state.profile
            before = table_list.tournament_news() if table_list.searched else None
            table_list.update(found)
            for key, value in table_list.tournament_news() - (before or set()):
                is_a_call = key == "tui.home.called"
                if is_a_call or before is not None:
                    self.flash(self.texts(key, name=value), palette.ATTENTION)
                if is_a_call and profile.rings:
                    self.bell()
            self.redraw()

        self._stop_searching()
        self._search = self.run_worker(partial(self.state.watch_tables, show))

    def _stop_searching(self) -> None:
        if self._search:
            self._search.cancel()

    def show_table(self, session: "ServerSession") -> None:
        from truco_client.screens.sheet import SheetScreen
        from truco_client.screens.table import TableScreen
        from truco_client.screens.table_menu import Exits

        state = self.state
        self._make_way_for(session)
        self.spawn(session.follow_your_own())
        exits = Exits(
            self._leave_table,
            self.request_quit,
            partial(self.show_table, session),
            partial(self.show_tournament, session),
            lambda code: self.start(lambda flows: flows.follow_from_a_table(session, code)),
            lambda: self.start(lambda flows: flows.go_on_elsewhere(session)),
        )
        if state.finder.only:
            exits = exits._replace(go_on_elsewhere=None)
        screen = SheetScreen if session.place and session.place.table.real_cards else TableScreen
        self.open(screen(self, session, state.profile, state.own_server, exits))

    def show_tournament(self, session: "ServerSession") -> None:
        from truco_client.screens.tournament.screen import TournamentExits, TournamentScreen

        self._make_way_for(session)
        self.gate.set_place(None, in_a_tournament=True)
        self.spawn(session.leave_an_idle_table())
        exits = TournamentExits(self._go_home, partial(self.show_table, session), self.request_quit)
        self.open(TournamentScreen(self, session, self.state.profile, self.state.own_server, exits))

    def _make_way_for(self, session: "ServerSession") -> None:
        session.on_change = lambda: None
        self.state.session = session
        self._stop_searching()
        self._close_all_but_home()

    def _leave_table(self, why: Problem) -> None:
        """You go back to the tournament that you follow, unless home has a seat to take back."""
        session, notice = self.state.session, None if why.key == "left.left" else why
        if why.key == "left.namesake" or not (session and session.following and session.is_online):
            self._go_home(notice)
            return
        self.show_tournament(session)
        if notice:
            self.flash(self.texts.problem(notice))

    def _go_home(self, why: Problem | None) -> None:
        """The server holds the place, unless it is gone already."""

        async def hang_up(session: "ServerSession") -> None:
            await session.leave_an_idle_table()
            await session.connection.close()

        if session := self.state.session:
            session.on_change = lambda: None
            self.spawn(hang_up(session))
        self.state.session = None
        self.notice = why
        self.gate.set_place(None)
        self.search_for_tables()
        self._close_all_but_home()

    def _close_all_but_home(self) -> None:
        for screen in self.open_screens[1:2]:
            self.close(screen)

    def open_help(self) -> None:
        from truco_client.screens.help import HelpScreen

        session = self.state.session
        place = session.present_place if session else None
        following = session.following if session else None
        self.open(HelpScreen(self, place.table if place else None, following is not None))

    def open_palette(self) -> None:
        from truco_client.screens.action_palette import ActionPalette

        self.open(ActionPalette(self, self.open_screens[-1].to_find))

    def switch_language(self) -> None:
        self.texts = Texts("en" if self.texts.lang == "es" else "es")
        self.state.profile.preferences.remember(lang=self.texts.lang)
        self.state.own_server.hosting.lang = self.texts.lang

    async def action_quit(self) -> None:
        self.request_quit()

    def request_quit(self, problem: Problem | None = None) -> None:
        if not self._quitting:
            self._quitting = True
            self.spawn(self._quit(problem))

    async def _quit(self, problem: Problem | None) -> None:
        from truco_client.app.quitting import prepare_to_quit

        try:
            if (exit_message := await prepare_to_quit(self, self.state)) is not None:
                self.exit_message = exit_message
                self.exit(problem)
        except Problem as failure:
            self.exit(failure)
        finally:
            self._quitting = False


def run(launch: Launch) -> int:
    state = ClientState(launch, Preferences(), Hosting(), time.monotonic)
    state.results_folder = state.profile.preferences.path.parent
    app = TrucoApp(state)
    terminal_support.end_with_the_terminal()
    if app.ascii_only:
        terminal_support.accept_latin1_keys()
    if problem := app.run():
        raise problem
    if app.exit_message:
        print(app.exit_message)
    return app.return_code or 0
