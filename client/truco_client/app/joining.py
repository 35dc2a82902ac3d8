"""To a table that is there already: from the list, by an address, or back to a held seat."""

from functools import partial

from truco_client.app.doorstep import Doorstep
from truco_client.app.ways_in import BackedOut, WayIn, another_way_in
from truco_client.network.addresses import code_in, parse_address, table_in
from truco_client.network.preferences import HeldSeat
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import ask
from truco_client.screens.table_form import pin_fault
from truco_client.session.directory import Listed
from truco_protocol.commands import Claim, Join, Watch


class Joining(Doorstep):
    async def join(self, listed: Listed, watch: bool) -> None:
        await self._join(listed.server, listed.table.table, watch)

    async def resume(self, held: HeldSeat, server: Server | None) -> None:
        own = self._evening.own_server
        server = server or await self._own_server(held.address.port)
        visit = await self._connect(server, held.name)
        if not visit.place:
            raise visit.why_no_place()
        own.in_use |= visit.place.is_owner and server.address in own.hosting.last_address()
        self._app.enter(visit)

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
