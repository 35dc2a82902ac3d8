"""From the home screen to a table: hosting, joining and coming back."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from truco_client.addresses import parse_address
from truco_client.probe import Server
from truco_client.problems import Problem
from truco_client.settings import HeldSeat
from truco_client.tui.screens.dialogs import ask, choose
from truco_client.tui.screens.history import History
from truco_client.tui.screens.room import Room
from truco_client.tui.screens.table_form import TableForm, ask_form, pin_fault
from truco_client.tui.summary import is_deserted
from truco_client.tui.visit import Visit
from truco_protocol.commands import AddBot, Create, Join, Leave, Start, Watch
from truco_protocol.names import is_name

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp


class _BackedOut(Exception):
    """The player pressed Esc at a question."""


class Arrival:
    def __init__(self, app: "TrucoApp") -> None:
        self._app = app
        self._visit: Visit | None = None

    async def attempt(self, errand: Callable[["Arrival"], Awaitable[object]]) -> None:
        """Runs an errand. Unless it ends at a table, hangs up and says why."""
        home = self._app.home
        try:
            await errand(self)
        except Problem as problem:
            home.notice = problem
        except _BackedOut:
            pass
        finally:
            self._say("")
            if self._visit and self._visit is not self._app.visit:
                await self._visit.connection.close()

    async def as_launched(self) -> None:
        app, launch = self._app, self._app.launch
        app.home.search()
        if launch.name and not app.settings.name:
            app.settings.remember(name=launch.name)
        await self._name()
        try:
            if launch.command == "host":
                server = await self._own_server()
            elif launch.address:
                self._say("link.connecting")
                server = await app.finder.reach(launch.address)
        except Problem as problem:
            # What mends a busy port or a wrong address is another command line.
            app.leave(problem)
            return
        if launch.command == "host":
            form = TableForm(launch.players, launch.target, launch.flor, launch.pica_pica)
            form.pin = launch.pin
            await self._create(server, form, resumes=True)
        elif launch.command == "join":
            self._say("tui.home.searching")
            servers = [server] if launch.address else await app.finder.search()
            await self._join_any(servers, launch.table, launch.watch)

    async def ask_name(self, hint: str = "") -> None:
        app = self._app

        def fault(name: str) -> str:
            return "" if is_name(name) else app.texts("error.bad_name")

        name = await ask(app, app.texts("name.ask"), fault, app.player, hint)
        if name is None:
            raise _BackedOut
        app.player = name
        app.settings.remember(name=name)

    async def ask_address(self) -> None:
        app = self._app

        def fault(typed: str) -> str:
            try:
                parse_address(typed)
            except Problem as problem:
                return app.texts(problem.key, **problem.values)
            return ""

        await self._name()
        question, hint = app.texts("tui.address.ask"), app.texts("tui.address.hint")
        typed = await ask(app, question, fault, app.home.typed_address, hint)
        if typed:
            app.home.typed_address = typed
            self._say("link.connecting")
            await self._join_any([await app.finder.reach(parse_address(typed))])

    async def host(self) -> None:
        await self._name()
        form = TableForm(players=4)
        if await ask_form(self._app, form, "tables.create", "tui.form.open"):
            await self._create(await self._own_server(), form)

    async def play_bots(self) -> None:
        await self._name()
        form = TableForm(level="normal")
        if await ask_form(self._app, form, "tui.home.bots", "tui.form.play"):
            await self._create(await self._own_server(), form)

    async def resume(self, held: HeldSeat, server: Server | None) -> None:
        app = self._app
        server = server or await self._own_server(held.address.port)
        visit = await self._connect(server, held.name)
        if not visit.update:
            raise Problem("network.place_lost")
        owns = visit.update.table.owner == visit.update.view.seat
        app.own_server.in_use |= owns and server.address in app.hosting.last_address()
        self._enter(visit)

    async def join(self, server: Server, table: str, watch: bool = False) -> None:
        app = self._app
        visit = await self._connect(server, await self._name())
        if here := visit.update:
            if here.table.table == table and (watch or here.view.seat is not None):
                return self._enter(visit)
            if here.table.table != table and not await self._give_up_place(visit):
                return self._enter(visit)
        pin, hint = app.launch.pin, ""
        locked = any(each.locked for each in server.info.tables if each.table == table)
        asks = locked and not pin and not visit.connection.table
        while True:
            if asks:
                typed = await ask(app, app.texts("pin.ask"), pin_fault(app.texts), hint=hint)
                if not typed:
                    raise _BackedOut
                pin = typed
            try:
                await visit.send(Watch if watch else Join, table=table, pin=pin)
                return self._enter(visit)
            except Problem as problem:
                hint = app.texts(problem.key)
                if problem.key == "error.name_taken":
                    await self.ask_name(hint)
                    await visit.connection.close()
                    visit, asks = await self._connect(server, app.player), False
                elif problem.key in ("error.wrong_pin", "error.pin_wait"):
                    asks = True
                else:
                    raise

    async def browse_history(self) -> None:
        app = self._app
        servers = app.home.servers
        server = servers[0] if servers else await self._own_server()
        if len(servers) > 1:
            labels = {str(at): str(each.address) for at, each in enumerate(servers[:9], 1)}
            key = await choose(app, app.texts("tui.history.which"), labels)
            if key is None:
                return
            server = servers[int(key) - 1]
        visit = await self._connect(server, await self._name())
        closed = asyncio.Event()
        app.open(History(visit, closed.set))
        await closed.wait()

    async def _join_any(
        self, servers: list[Server], wanted: str | None = None, watch: bool = False
    ) -> None:
        """Sits straight down if there is no choice to make, and otherwise lists the tables."""
        app = self._app
        app.home.list_also(servers)
        tables = [(server, table) for server in servers for table in server.info.tables]
        if wanted:
            tables = [each for each in tables if each[1].table == wanted.upper()]
        if not tables:
            raise Problem("error.no_such_table" if wanted else "tui.home.no_tables")
        held = {(seat.server, seat.table) for seat in app.settings.held_seats(app.player)}
        ours = [each for each in tables if (each[0].info.server, each[1].table) in held]
        open_ = [each for each in tables if watch or None in each[1].seats]
        live = [[each for each in some if not is_deserted(each[1])] for some in (ours, open_)]
        fitting = next(filter(None, [*live, ours, open_]), [])
        if not fitting:
            raise Problem("error.table_full")
        if len(fitting) > 1:
            raise Problem("tui.home.pick")
        server, table = fitting[0]
        await self.join(server, table.table, watch)

    async def _create(self, server: Server, form: TableForm, resumes: bool = False) -> None:
        visit = await self._connect(server, self._app.player)
        if here := visit.update:
            same = resumes and TableForm.of(here.table).game == form.game
            if same or not await self._give_up_place(visit):
                self._enter(visit)
                return
        await visit.send(Create, **form.fields())
        visit.pin = form.pin or ""
        if form.level:
            for seat in range(1, form.players):
                await visit.send(AddBot, seat=seat, level=form.level)
            await visit.send(Start)
        self._enter(visit)

    async def _give_up_place(self, visit: Visit) -> bool:
        """A player has one place on a server. False if they would rather go back to it."""
        texts = self._app.texts
        labels = {"v": texts("tui.held.return"), "d": texts("tui.held.leave")}
        key = await choose(self._app, texts("tui.held.ask", table=visit.connection.table), labels)
        if key is None:
            raise _BackedOut
        if key == "d":
            await visit.send(Leave)
        return key == "d"

    async def _name(self) -> str:
        if not self._app.player:
            await self.ask_name()
        return self._app.player

    async def _own_server(self, port: int | None = None) -> Server:
        app = self._app
        self._say("tui.home.starting")
        address = await app.own_server.start(port or app.launch.port, app.launch.pace)
        return await app.finder.reach(address)

    async def _connect(self, server: Server, name: str) -> Visit:
        self._say("link.connecting")
        self._visit = Visit(self._app, server, name)
        await self._visit.connection.open()
        return self._visit

    def _enter(self, visit: Visit) -> None:
        app = self._app
        app.visit = visit
        app.home.stop_searching()
        app.go_home()
        app.open(Room(visit))

    def _say(self, key: str) -> None:
        self._app.home.busy = key
        self._app.home.repaint()
