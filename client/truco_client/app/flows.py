"""Runs a flow: the questions and commands that follow a choice at home or on the command line."""

import asyncio
from functools import partial

from truco_client.app.flow_steps import Cancelled
from truco_client.app.takeover_flows import TakeoverFlows
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import choose
from truco_client.screens.home import Flow


class Flows(TakeoverFlows):
    async def run(self, flow: Flow | None) -> None:
        """None runs the command line's flow. Disconnects afterwards, unless it reached a table."""
        try:
            await (flow(self) if flow else self._from_command_line())
        except Problem as problem:
            self._app.notice = problem
        except Cancelled:
            pass
        finally:
            self._show_activity("")
            if self._session and self._session is not self._state.session:
                await self._session.connection.close()

    async def _from_command_line(self) -> None:
        launch, finder = self._state.launch, self._state.finder
        if not launch.address:
            self._app.search_for_tables()
        if launch.name and not self._profile.preferences.name:
            self._profile.rename(launch.name)
        await self._require_name()
        try:
            if launch.address or launch.command in ("host", "tournament"):
                server = await self._server_at(launch.address)
        except Problem as problem:
            # Only another command line can fix a busy port or a wrong address.
            self._app.request_quit(problem)
            return
        if launch.address:
            self._state.table_list.add_servers([server])
            self._app.search_for_tables()
        if launch.command == "host":
            await self._host_as_launched(server)
        elif launch.command == "tournament":
            await self._organise_as_launched(server)
        elif launch.command == "join":
            self._show_activity("tui.home.searching")
            servers = [server] if launch.address else await finder.search()
            await self._join_any(servers, launch.table, launch.watch, launch.code)

    async def browse_history(self) -> None:
        from truco_client.screens.history import HistoryScreen
        from truco_client.screens.person import PersonPages

        app, servers = self._app, self._state.table_list.servers
        server = servers[0] if servers else await self._usual_server()
        if len(servers) > 1:
            name = partial(self._state.table_list.server_name, app.texts)
            labels = {str(at): name(each.address) for at, each in enumerate(servers[:9], 1)}
            key = await choose(app, app.texts("tui.history.which"), labels)
            if key is None:
                return
            server = servers[int(key) - 1]
        session = await self._connect(server, await self._require_name())
        closed = asyncio.Event()
        self._show_activity("")
        pages = PersonPages(app, session, self._state.own_server.hosting)
        app.open(HistoryScreen(app, session, pages, closed.set))
        await closed.wait()
