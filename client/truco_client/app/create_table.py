"""The flows that create a table: for friends, against bots, for a real deck or for lessons."""

from contextlib import suppress

from truco_client.app.flow_steps import FlowSteps, choose_or_cancel
from truco_client.network.preferences import TableKind
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.table_form import ask_form
from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.server_session import ServerSession
from truco_client.session.table_form import TableForm
from truco_client.session.table_list import Venue
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.commands import AddBot, Configure, Create, Learn, Start
from truco_protocol.settings import TableSettings


class CreateFlows(FlowSteps):
    async def host(self) -> None:
        form = self._last_form("hosted", TableSettings(players=PLAYERS_AT_A_NEW_TABLE))
        await self._ask_and_create(form, "tables.create", "tui.form.open")

    async def _host_as_launched(self, server: Server) -> None:
        """After a crash, the same command goes back to its table. Other flags are asked about."""
        launch, last = self._state.launch, self._last_form("hosted", TableSettings())
        form = TableForm(launch.settings) if launch.settings else last
        form.pin = launch.pin or form.pin
        session = await self._connect(server, self._profile.name)
        here, has_flags = session.place, launch.settings or launch.pin
        if here and here.guide.is_owner and form.pin and form.describes(here.table):
            # The table doesn't tell its PIN, so it may have another.
            await session.send(Configure, pin=form.pin)
            session.keep_pin(form.pin)
        elif not (here and not here.teaching and not launch.pin and form.describes(here.table)):
            return await self._create(
                session, form, "held.other_flags" if has_flags else "held.ask"
            )
        session.is_hosting = True
        return self._app.show_table(session)

    async def play_bots(self) -> None:
        form = TableForm(
            self._profile.preferences.last_settings("against_bots", TableSettings(hints=True)),
            level=DEFAULT_LEVEL,
        )
        await self._ask_and_create(form, "tui.home.bots", "tui.form.play")

    async def keep_score(self) -> None:
        """A sheet of yours that is under way is offered first."""
        form = self._last_form("sheet", TableSettings(players=PLAYERS_AT_A_NEW_TABLE))
        form.set("real_cards", True)
        server = await self._server_at((await self._where_to_keep_a_sheet()).address)
        session = await self._connect(server, self._profile.name or self._app.texts("sheet.title"))
        if not session.place or await self._offer_to_leave(session, session.place):
            await session.send(Create, **form.fields())
            session.keep_pin(form.pin)
            await session.send(Start)
        self._app.show_table(session)

    async def _where_to_keep_a_sheet(self) -> Venue:
        """It asks only if a friend's server is there, which then comes first."""
        texts, table_list = self._app.texts, self._state.table_list
        if not table_list.searched:
            self._show_activity("tui.home.searching")
            with suppress(Problem):
                table_list.update(await self._state.finder.search())
        venues = sorted(table_list.servers_to_host_on(texts), key=lambda e: e.address is None)[-9:]
        if len(venues) == 1:
            return venues[0]
        self._show_activity("")
        labels = {str(at): each.name for at, each in enumerate(venues, 1)}
        return venues[int(await choose_or_cancel(self._app, texts("tui.sheet.where"), labels)) - 1]

    async def learn(self) -> None:
        name = await self._require_name()
        server = await self._usual_server()
        session = await self._connect(server, name)
        if not session.place or await self._offer_to_leave(session, session.place):
            try:
                await session.send(Learn, lesson=self._profile.preferences.lesson)
            except Problem:  # This server may have fewer lessons.
                await session.send(Learn)
        self._app.show_table(session)

    async def _ask_and_create(self, form: TableForm, heading: str, verb: str) -> None:
        await self._require_name()
        form.servers = self._state.table_list.servers_to_host_on(self._app.texts)
        if await ask_form(self._app, form, heading, verb):
            server = await self._server_at(form.servers[0].address)
            await self._create(await self._connect(server, self._profile.name), form)

    def _last_form(self, kind: TableKind, otherwise: TableSettings) -> TableForm:
        preferences = self._profile.preferences
        return TableForm(preferences.last_settings(kind, otherwise), preferences.last_pin(kind))

    async def _create(self, session: ServerSession, form: TableForm, why: str = "held.ask") -> None:
        if not session.place or await self._offer_to_leave(session, session.place, why):
            await session.send(Create, **form.fields())
            kind: TableKind = "against_bots" if form.level else "hosted"
            session.keep_pin(form.pin, kind)
            self._profile.preferences.remember_settings(kind, form.settings)
            if form.level:
                for seat in range(1, form.settings.players):
                    await session.send(AddBot, seat=seat, level=form.level)
                await session.send(Start)
            session.is_hosting = not form.level
        self._app.show_table(session)
