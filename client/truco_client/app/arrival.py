"""Carries out an errand of the home screen, or of the command line."""

import asyncio

from truco_client.app.joining import Joining
from truco_client.app.opening import Opening
from truco_client.app.ways_in import BackedOut
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import choose
from truco_client.screens.home import Errand
from truco_client.session.form import TableForm
from truco_protocol.settings import TableSettings


class Arrival(Joining, Opening):
    async def attempt(self, errand: Errand | None) -> None:
        """None is the command line's errand. Unless it ends at a table, hangs up and says why."""
        try:
            await (errand(self) if errand else self._as_launched())
        except Problem as problem:
            self._app.notice = problem
        except BackedOut:
            pass
        finally:
            self._say("")
            if self._visit and self._visit is not self._evening.visit:
                await self._visit.connection.close()

    async def _as_launched(self) -> None:
        launch, finder = self._evening.launch, self._evening.finder
        if not launch.address:
            self._app.search()
        if launch.name and not self._profile.preferences.name:
            self._profile.rename(launch.name)
        await self._name()
        try:
            if launch.address or launch.command == "host":
                server = await self._server_at(launch.address)
        except Problem as problem:
            # What mends a busy port or a wrong address is another command line.
            self._app.leave(problem)
            return
        if launch.address:
            self._evening.directory.keep_asking([server])
            self._app.search()
        if launch.command == "host":
            settings = launch.settings or self._profile.preferences.last_settings(
                "hosted", TableSettings()
            )
            await self._create(server, TableForm(settings, launch.pin), resumes=True)
        elif launch.command == "join":
            self._say("tui.home.searching")
            servers = [server] if launch.address else await finder.search()
            await self._join_any(servers, launch.table, launch.watch, launch.code)

    async def browse_history(self) -> None:
        from truco_client.screens.history import HistoryScreen

        app, servers = self._app, self._evening.directory.servers
        server = servers[0] if servers else await self._own_server()
        if len(servers) > 1:
            labels = {str(at): str(each.address) for at, each in enumerate(servers[:9], 1)}
            key = await choose(app, app.texts("tui.history.which"), labels)
            if key is None:
                return
            server = servers[int(key) - 1]
        visit = await self._connect(server, await self._name())
        closed = asyncio.Event()
        self._say("")
        app.open(HistoryScreen(app, visit, closed.set))
        await closed.wait()
