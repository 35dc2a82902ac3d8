"""The application. It imports only what the first screen needs; the rest comes after."""

import time
from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, Monochrome
from textual.widget import AwaitMount

from truco_client.hosting import Hosting
from truco_client.launch import Launch
from truco_client.problems import Problem
from truco_client.settings import Settings
from truco_client.texts import Texts, system_language
from truco_client.tui import terminal
from truco_client.tui.own_server import OwnServer
from truco_client.tui.screens.home import Home
from truco_client.tui.screens.painted import Painted

if TYPE_CHECKING:
    from truco_client.discovery import Finder
    from truco_client.tui.visit import Visit


class TrucoApp(App[Problem]):
    """Its result is the problem that stopped it, if one did."""

    TITLE = "Truco"
    CSS_PATH = "truco.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        launch: Launch,
        settings: Settings,
        hosting: Hosting,
        finder: "Finder | None" = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.ascii_only = not terminal.speaks_utf8()
        self._fallbacks: list[LineFilter] = [terminal.AsciiOnly()] if self.ascii_only else []
        if not terminal.wants_colour():
            self._fallbacks.append(terminal.Colourless())
        super().__init__()
        self.launch = launch
        self.settings = settings
        self.hosting = hosting
        self.clock = clock
        self.texts = Texts(launch.lang or settings.lang or system_language())
        self.player = launch.name or settings.name or ""
        self.rings = settings.bell if launch.bell is None else launch.bell
        self.home = Home()
        self.visit: Visit | None = None
        self.own_server = OwnServer(hosting)
        self.farewell = ""  # Printed once the terminal is back to normal.
        self._finder = finder
        self._opening: AwaitMount | None = None
        self._quitting = False

    @property
    def finder(self) -> "Finder":
        if self._finder is None:
            from truco_client.discovery import Finder

            self._finder = Finder()
        return self._finder

    def get_default_screen(self) -> Home:
        return self.home

    def get_line_filters(self) -> Sequence[LineFilter]:
        usual = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        return [*usual, *self._fallbacks]

    async def on_event(self, event: events.Event) -> None:
        """Settles each key before the next is looked at.

        Textual would queue them on the screen of the moment, so that a quick `S`, `1` threw a
        card instead of choosing a seña.
        """
        if isinstance(event, events.Key) and not event.is_forwarded:
            if self._opening:
                opening, self._opening = self._opening, None
                await opening
            screen = self.screen
            if isinstance(screen, Painted) and screen.take_key(event):
                return
        await super().on_event(event)

    def open(self, screen: Painted) -> None:
        self._opening = self.push_screen(screen)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self.run_worker(work)

    def go_home(self) -> None:
        while self.screen is not self.home:
            self.pop_screen()

    def switch_language(self) -> None:
        self.texts = Texts("en" if self.texts.lang == "es" else "es")
        self.settings.remember(lang=self.texts.lang)
        for screen in self.screen_stack:
            if isinstance(screen, Painted):
                screen.repaint()

    def switch_bell(self) -> None:
        self.rings = not self.rings
        self.settings.remember(bell=self.rings)

    async def action_quit(self) -> None:
        self.leave()

    def leave(self, problem: Problem | None = None) -> None:
        if not self._quitting:
            self._quitting = True
            self.spawn(self._leave(problem))

    async def _leave(self, problem: Problem | None) -> None:
        from truco_client.tui.quitting import wind_up

        try:
            if await wind_up(self):
                self.exit(problem)
        except Problem as failure:
            self.exit(failure)
        finally:
            self._quitting = False


def run(launch: Launch) -> int:
    app = TrucoApp(launch, Settings(), Hosting())
    if app.ascii_only:
        terminal.accept_latin1_keys()
    if problem := app.run():
        raise problem
    if app.farewell:
        print(app.farewell)
    return app.return_code or 0
