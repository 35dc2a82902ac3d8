"""From the home screen to a table: hosting, joining and coming back."""

import asyncio
from functools import partial
from typing import Protocol

from truco_client.app.ways_in import BackedOut, WayIn, another_way_in, pick
from truco_client.network.addresses import Address, code_in, parse_address, table_in
from truco_client.network.preferences import HeldSeat
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import ask, choose
from truco_client.screens.home import Errand
from truco_client.screens.page import Shell
from truco_client.screens.table_form import ask_form, pin_fault
from truco_client.session import orders
from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.directory import Listed
from truco_client.session.evening import Evening
from truco_client.session.form import TableForm
from truco_client.session.place import Place
from truco_client.session.visit import Visit
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.commands import AddBot, Claim, Create, Join, Learn, Start, Watch
from truco_protocol.names import is_name
from truco_protocol.settings import TableSettings


class Doorway(Shell, Protocol):
    notice: Problem | None
    activity: str

    def search(self) -> None: ...
    def enter(self, visit: Visit) -> None: ...
    def leave(self, problem: Problem | None = None) -> None: ...


class Arrival:
    def __init__(self, app: Doorway, evening: Evening) -> None:
        self._app = app
        self._evening = evening
        self._profile = evening.profile
        self._visit: Visit | None = None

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
        if launch.command == "host":
            settings = launch.settings or self._profile.preferences.last_settings(
                "hosted", TableSettings()
            )
            await self._create(server, TableForm(settings, launch.pin), resumes=True)
        elif launch.command == "join":
            self._say("tui.home.searching")
            servers = [server] if launch.address else await finder.search()
            await self._join_any(servers, launch.table, launch.watch, launch.code)

    async def ask_name(self, hint: str = "") -> None:
        texts = self._app.texts

        def fault(name: str) -> str:
            return "" if is_name(name) else texts("error.bad_name")

        self._say("")
        name = await ask(self._app, texts("name.ask"), fault, self._profile.name, hint)
        if name is None:
            raise BackedOut
        self._profile.rename(name)

    async def ask_address(self) -> None:
        texts, directory = self._app.texts, self._evening.directory

        def fault(typed: str) -> str:
            try:
                parse_address(typed)
            except Problem as problem:
                return texts.problem(problem)
            return ""

        await self._name()
        question, hint = texts("tui.address.ask"), texts("tui.address.hint")
        if typed := await ask(self._app, question, fault, directory.typed_address, hint):
            directory.typed_address = typed
            await self._join_any(
                [await self._server_at(parse_address(typed))], table_in(typed), code=code_in(typed)
            )

    async def host(self) -> None:
        form = TableForm(
            self._profile.preferences.last_settings(
                "hosted", TableSettings(players=PLAYERS_AT_A_NEW_TABLE)
            )
        )
        await self._ask_and_create(form, "tables.create", "tui.form.open")

    async def play_bots(self) -> None:
        form = TableForm(
            self._profile.preferences.last_settings("against_bots", TableSettings(hints=True)),
            level=DEFAULT_LEVEL,
        )
        await self._ask_and_create(form, "tui.home.bots", "tui.form.play")

    async def learn(self) -> None:
        name = await self._name()
        server = await self._server_at(self._evening.directory.places_to_host()[0])
        visit = await self._connect(server, name)
        if not visit.place or await self._give_up(visit, visit.place):
            await visit.send(Learn)
            self._profile.preferences.remember(beginner=True)
        self._app.enter(visit)

    async def _ask_and_create(self, form: TableForm, heading: str, verb: str) -> None:
        await self._name()
        form.servers = self._evening.directory.places_to_host()
        if await ask_form(self._app, form, heading, verb):
            await self._create(await self._server_at(form.servers[0]), form)

    async def resume(self, held: HeldSeat, server: Server | None) -> None:
        own = self._evening.own_server
        server = server or await self._own_server(held.address.port)
        visit = await self._connect(server, held.name)
        if not visit.place:
            raise visit.why_no_place()
        own.in_use |= visit.place.is_owner and server.address in own.hosting.last_address()
        self._app.enter(visit)

    async def join(self, listed: Listed, watch: bool) -> None:
        await self._join(listed.server, listed.table.table, watch)

    async def _join(self, server: Server, table: str, watch: bool, code: str = "") -> None:
        app = self._app
        visit = await self._connect(server, await self._name())
        if here := visit.place:
            if here.table.table == table and (watch or here.view.seat is not None):
                return app.enter(visit)
            if here.table.table != table and not await self._give_up(visit, here):
                return app.enter(visit)
        pin, hint = self._evening.launch.pin, ""
        locked = any(each.locked for each in server.info.tables if each.table == table)
        asks = locked and not (pin or code or visit.connection.table)
        way_in: WayIn = partial(Claim, code=code) if code else Watch if watch else Join
        while True:
            if asks:
                self._say("")
                pin = await ask(app, app.texts("pin.ask"), pin_fault(app.texts), hint=hint) or ""
                if not pin:
                    raise BackedOut
            try:
                await visit.send(way_in, table=table, pin=pin)
                return app.enter(visit)
            except Problem as problem:
                hint = app.texts.problem(problem)
                asks = problem.key in ("error.wrong_pin", "error.pin_wait")
                if asks:
                    continue
                self._say("")
                if another_way := await another_way_in(app, problem, way_in, self._profile.name):
                    way_in = another_way
                else:
                    way_in = Watch if watch or way_in is Watch else Join
                    await self.ask_name(hint)
                    await visit.connection.close()
                    visit = await self._connect(server, self._profile.name)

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

    async def _join_any(
        self, servers: list[Server], wanted: str | None = None, watch: bool = False, code: str = ""
    ) -> None:
        """Sits straight down if there is no choice to make, and otherwise lists the tables."""
        directory = self._evening.directory
        directory.keep_asking(servers)
        self._app.search()
        if wanted and len(servers) == 1:  # It may be deserted, and so not listed.
            await self._join(servers[0], wanted.upper(), watch, code)
        else:
            listed = directory.only_choice(wanted, watch or bool(code))
            await self._join(listed.server, listed.table.table, watch, code)

    async def _create(self, server: Server, form: TableForm, resumes: bool = False) -> None:
        visit = await self._connect(server, self._profile.name)
        here = visit.place
        same = here and resumes and not here.teaching and form.is_the_game_of(here.table)
        if not here or (not same and await self._give_up(visit, here)):
            await visit.send(Create, **form.fields())
            visit.pin = form.pin or ""
            self._profile.preferences.remember_settings(
                "against_bots" if form.level else "hosted", form.settings
            )
            if form.level:
                for seat in range(1, form.settings.players):
                    await visit.send(AddBot, seat=seat, level=form.level)
                await visit.send(Start)
        self._app.enter(visit)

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

    def _say(self, key: str) -> None:
        self._app.activity = key
        self._app.redraw()
