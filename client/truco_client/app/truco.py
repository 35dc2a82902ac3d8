"""The application. It imports only what the first screen needs; the rest comes after."""

import asyncio
import gc
import time
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from textual.worker import Worker

from truco_client.app import terminal
from truco_client.app.shell import GatedApp
from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_client.screens.home import Errand, HomeScreen
from truco_client.session.evening import Evening
from truco_client.session.gate import Later
from truco_client.session.launch import Launch
from truco_client.words.texts import Texts
from truco_texts.phrasebook import system_language

if TYPE_CHECKING:
    from truco_client.network.probe import Server
    from truco_client.session.visit import Visit


@cache
def _load_the_rest() -> ModuleType:
    module = import_module("truco_client.app.arrival")
    gc.freeze()  # Or a full collection, over all that was imported, holds up a move's drawing.
    return module


class TrucoApp(GatedApp):
    TITLE = "Truco"
    CSS_PATH = "truco.tcss"

    def __init__(self, evening: Evening, later: Later | None = None) -> None:
        preferences = evening.profile.preferences
        lang = evening.launch.lang or preferences.lang or system_language()
        super().__init__(Texts(lang), evening.now, later)
        self.evening = evening
        evening.own_server.hosting.lang = lang
        self.notice = preferences.problem
        self.farewell = ""  # Printed once the terminal is back to normal.
        self._errand: Worker[None] | None = None
        self._search: Worker[None] | None = None
        self._quitting = False

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen(self, self.evening.directory, self.evening.profile, self, self.leave)

    def on_mount(self) -> None:
        self.screen.call_after_refresh(self._launch)

    def _launch(self) -> None:
        launching = self.run_worker(self._run_errand(None))
        # With nothing to ask or to join, it need not hold up the first key.
        if self.evening.launch.command != "home" or not self.evening.profile.name:
            self._errand = launching

    @property
    def is_busy(self) -> bool:
        return self._errand is not None and not self._errand.is_finished

    def start(self, errand: Errand) -> None:
        if not self.is_busy:
            self.notice = None
            self._errand = self.run_worker(self._run_errand(errand))

    def cancel(self) -> None:
        if self._errand:
            self._errand.cancel()

    async def _run_errand(self, errand: Errand | None) -> None:
        # In a thread, so that keys are answered while the network's libraries load.
        module = await asyncio.to_thread(_load_the_rest)
        await module.Arrival(self, self.evening).attempt(errand)

    def search(self) -> None:
        """Keeps the list of tables up to date, until you sit at one."""

        def show(found: "list[Server] | Problem") -> None:
            self.evening.directory.learn(found)
            self.redraw()

        self._stop_searching()
        self._search = self.run_worker(self.evening.watch_tables(show))

    def _stop_searching(self) -> None:
        if self._search:
            self._search.cancel()

    def enter(self, visit: "Visit") -> None:
        from truco_client.screens.table import TableScreen
        from truco_client.screens.table_menu import Exits

        evening = self.evening
        evening.visit = visit
        self._stop_searching()
        self._go_home()
        exits = Exits(self._walk_out, self.leave)
        self.open(TableScreen(self, visit, evening.profile, evening.own_server, exits))

    def _walk_out(self, why: Problem) -> None:
        """Unless the place is gone, the server holds it."""
        if visit := self.evening.visit:
            visit.on_news = lambda: None
            self.spawn(visit.connection.close())
        self.evening.visit = None
        self.notice = None if why.key == "left.left" else why
        self.gate.watch(None)
        self.search()
        self._go_home()

    def _go_home(self) -> None:
        for page in self.pages[1:2]:
            self.close(page)

    def open_help(self) -> None:
        from truco_client.screens.help import HelpScreen

        place = self.evening.visit.place if self.evening.visit else None
        self.open(HelpScreen(self, place.table if place else None))

    def switch_language(self) -> None:
        self.texts = Texts("en" if self.texts.lang == "es" else "es")
        self.evening.profile.preferences.remember(lang=self.texts.lang)
        self.evening.own_server.hosting.lang = self.texts.lang

    async def action_quit(self) -> None:
        self.leave()

    def leave(self, problem: Problem | None = None) -> None:
        if not self._quitting:
            self._quitting = True
            self.spawn(self._leave(problem))

    async def _leave(self, problem: Problem | None) -> None:
        from truco_client.app.quitting import wind_up

        try:
            if (farewell := await wind_up(self, self.evening)) is not None:
                self.farewell = farewell
                self.exit(problem)
        except Problem as failure:
            self.exit(failure)
        finally:
            self._quitting = False


def run(launch: Launch) -> int:
    app = TrucoApp(Evening(launch, Preferences(), Hosting(), time.monotonic))
    terminal.end_with_the_terminal()
    if app.ascii_only:
        terminal.accept_latin1_keys()
    if problem := app.run():
        raise problem
    if app.farewell:
        print(app.farewell)
    return app.return_code or 0
