"""The steps that flows share: asking for a name, reaching a server and connecting to it."""

from typing import Protocol

from truco_client.network.addresses import Address
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import choose
from truco_client.session import orders
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession
from truco_client.session.state import ClientState


class Cancelled(Exception):
    """The player pressed Esc at a question."""


async def choose_or_cancel(ui: Ui, question: str, labels: dict[str, str]) -> str:
    if key := await choose(ui, question, labels):
        return key
    raise Cancelled


class FlowApp(Ui, Protocol):
    notice: Problem | None
    activity: str

    async def ask_name(self, hint: str) -> bool: ...
    def search_for_tables(self) -> None: ...
    def show_table(self, session: ServerSession) -> None: ...
    def show_tournament(self, session: ServerSession) -> None: ...
    def request_quit(self, problem: Problem | None = None) -> None: ...


class FlowSteps:
    def __init__(self, app: FlowApp, state: ClientState) -> None:
        self._app = app
        self._state = state
        self._profile = state.profile
        self._session: ServerSession | None = None

    async def ask_name(self, hint: str = "") -> None:
        self._show_activity("")
        if not await self._app.ask_name(hint):
            raise Cancelled

    async def _require_name(self) -> str:
        if not self._profile.name:
            await self.ask_name()
        return self._profile.name

    async def _server_at(self, address: Address | None) -> Server:
        if address is None:
            return await self._own_server()
        self._show_activity("link.connecting")
        return await self._state.finder.reach(address)

    async def _usual_server(self) -> Server:
        venue = self._state.table_list.servers_to_host_on(self._app.texts)[0]
        return await self._server_at(venue.address)

    async def _own_server(self, port: int | None = None) -> Server:
        self._show_activity("tui.home.starting")
        return await self._state.finder.reach(await self._state.own_server.start(port))

    async def _connect(self, server: Server, name: str) -> ServerSession:
        self._show_activity("link.connecting")
        self._session = await self._state.connect(server, name)
        return self._session

    async def _offer_to_leave(
        self, session: ServerSession, place: Place, why: str = "held.ask"
    ) -> bool:
        """A player has one place on a server, so ask to leave it. False if they keep it."""
        texts, leave = self._app.texts, orders.listed(place.actions("leave")[0])
        question = f"{texts(why, table=place.table.table)} {texts.said(leave.question)}".strip()
        self._show_activity("")
        labels = {"return": texts("held.return"), "leave": texts("held.leave")}
        key = "leave" if place.teaching else await choose_or_cancel(self._app, question, labels)
        if key == "leave":
            await session.send(leave.command, **leave.fields)
        return key == "leave"

    def _show_activity(self, key: str) -> None:
        self._app.activity = key
        self._app.redraw()
