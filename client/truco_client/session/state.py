"""The state of one run of the client. The network's libraries load when first used."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from truco_client.network.hosting import Hosting
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_client.session.launch import Launch
from truco_client.session.own_server import OwnServer
from truco_client.session.profile import Profile
from truco_client.session.table_list import TableList

if TYPE_CHECKING:
    from truco_client.network.discovery import Finder
    from truco_client.network.probe import Server
    from truco_client.session.server_session import ServerSession


class ClientState:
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
        self.own_server = OwnServer(hosting, launch)
        self.table_list = TableList(
            self.profile, hosting.last_address, finder.only if finder else None
        )
        self.session: ServerSession | None = None  # That of the table on the screen.
        self.results_folder: Path | None = None  # Where other hosts' results may be kept.
        self._finder = finder

    @property
    def finder(self) -> "Finder":
        if self._finder is None:
            from truco_client.network.discovery import Finder

            self._finder = Finder()
        return self._finder

    async def watch_tables(self, show: "Callable[[list[Server] | Problem], None]") -> None:
        """Searches the whole network, unless the command line gave an address."""
        if self.launch.address and not self.finder.only:
            await self.finder.without_mdns().watch(show, *self.table_list.requested)
        else:
            await self.finder.watch(show, *self.table_list.known_addresses())

    async def connect(self, server: "Server", name: str) -> "ServerSession":
        from truco_client.network.kept_results import KeptResults
        from truco_client.session.result_keeper import ResultKeeper
        from truco_client.session.server_session import ServerSession

        session = ServerSession(server, name, self.profile.preferences, self.finder, self.now)
        await session.connection.open()
        if self.results_folder:
            session.keeper = ResultKeeper(
                KeptResults(self.results_folder),
                self.own_server.hosting,
                session.connection,
                session.send,
                lambda: session.on_change(),
            )
            session.keeper.catch_up()
        return session
