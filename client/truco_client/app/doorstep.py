"""What every errand needs on its way to a table: a name, a server and a connection."""

from typing import Protocol

from truco_client.app.ways_in import BackedOut, pick
from truco_client.network.addresses import Address
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import ask
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.evening import Evening
from truco_client.session.place import Place
from truco_client.session.visit import Visit
from truco_protocol.names import is_name


class Doorway(Shell, Protocol):
    notice: Problem | None
    activity: str

    def search(self) -> None: ...
    def enter(self, visit: Visit) -> None: ...
    def leave(self, problem: Problem | None = None) -> None: ...


class Doorstep:
    def __init__(self, app: Doorway, evening: Evening) -> None:
        self._app = app
        self._evening = evening
        self._profile = evening.profile
        self._visit: Visit | None = None

    async def ask_name(self, hint: str = "") -> None:
        texts = self._app.texts

        def fault(name: str) -> str:
            return "" if is_name(name) else texts("error.bad_name")

        self._say("")
        name = await ask(self._app, texts("name.ask"), fault, self._profile.name, hint)
        if name is None:
            raise BackedOut
        self._profile.rename(name)

    async def _name(self) -> str:
        if not self._profile.name:
            await self.ask_name()
        return self._profile.name

    async def _server_at(self, address: Address | None) -> Server:
        if address is None:
            return await self._own_server()
        self._say("link.connecting")
        return await self._evening.finder.reach(address)

    async def _own_server(self, port: int | None = None) -> Server:
        self._say("tui.home.starting")
        return await self._evening.finder.reach(await self._evening.own_server.start(port))

    async def _connect(self, server: Server, name: str) -> Visit:
        self._say("link.connecting")
        self._visit = self._evening.new_visit(server, name)
        await self._visit.connection.open()
        return self._visit

    async def _give_up(self, visit: Visit, place: Place) -> bool:
        """A player has one place on a server. False if they would rather go back to it."""
        texts, leave = self._app.texts, orders.leave(place)
        question = texts("held.ask", table=place.table.table)
        if leave.question:
            question += f" {texts(leave.question.key)}"
        self._say("")
        labels = {"v": texts("held.return"), "d": texts("held.leave")}
        key = "d" if place.teaching else await pick(self._app, question, labels)
        if key == "d":
            await visit.send(leave.command, **leave.fields)
        return key == "d"

    def _say(self, key: str) -> None:
        self._app.activity = key
        self._app.redraw()
