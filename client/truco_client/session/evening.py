"""All that one run of the client knows. The network's libraries load when first used."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_client.session.directory import Directory
from truco_client.session.launch import Launch
from truco_client.session.own_server import OwnServer
from truco_client.session.profile import Profile

if TYPE_CHECKING:
    from truco_client.network.discovery import Finder
    from truco_client.network.probe import Server
    from truco_client.session.visit import Visit


class Evening:
    def __init__(
        self,
        launch: Launch,
        preferences: Preferences,
        hosting: Hosting,
        now: Callable[[], float],
        finder: "Finder | None" = None,
    ) -> None:
        self.launch = launch
        self.now = now
        self.profile = Profile(launch, preferences)
        self.own_server = OwnServer(hosting, launch.port, launch.pace)
        self.directory = Directory(self.profile, hosting.last_address)
        self.visit: Visit | None = None  # To the server of the table on the screen.
        self._finder = finder

    @property
    def finder(self) -> "Finder":
        if self._finder is None:
            from truco_client.network.discovery import Finder

            self._finder = Finder()
        return self._finder

    async def watch_tables(self, show: "Callable[[list[Server] | Problem], None]") -> None:
        """On the whole network, unless the command line said where to go."""
        if self.launch.address:
            await self.finder.without_mdns().watch(show, *self.directory.named)
        else:
            await self.finder.watch(show, *self.directory.worth_asking())

    def new_visit(self, server: "Server", name: str) -> "Visit":
        from truco_client.session.visit import Visit

        return Visit(server, name, self.profile.preferences, self.finder, self.now)
