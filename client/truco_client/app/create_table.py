"""The flows that create a table: for friends, against bots, for a real deck or for lessons."""

from dataclasses import replace

from truco_client.app.flow_steps import FlowSteps
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.table_form import ask_form
from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.table_form import TableForm
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.commands import AddBot, Create, Learn, Start
from truco_protocol.settings import TableSettings


class CreateFlows(FlowSteps):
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

    async def keep_score(self) -> None:
        """Asks nothing. A sheet of yours that is under way is offered first."""
        usual = TableSettings(players=PLAYERS_AT_A_NEW_TABLE)
        last = self._profile.preferences.last_settings("sheet", usual)
        form = TableForm(replace(last, real_cards=True))
        server = await self._server_at(self._state.table_list.servers_to_host_on()[0])
        session = await self._connect(server, self._profile.name or self._app.texts("sheet.title"))
        if not session.place or await self._offer_to_leave(session, session.place):
            await session.send(Create, **form.fields())
            await session.send(Start)
        self._app.show_table(session)

    async def learn(self) -> None:
        name = await self._require_name()
        server = await self._server_at(self._state.table_list.servers_to_host_on()[0])
        session = await self._connect(server, name)
        if not session.place or await self._offer_to_leave(session, session.place):
            try:
                await session.send(Learn, lesson=self._profile.preferences.lesson)
            except Problem:  # This server may have fewer lessons.
                await session.send(Learn)
        self._app.show_table(session)

    async def _ask_and_create(self, form: TableForm, heading: str, verb: str) -> None:
        await self._require_name()
        form.servers = self._state.table_list.servers_to_host_on()
        if await ask_form(self._app, form, heading, verb):
            await self._create(await self._server_at(form.servers[0]), form)

    async def _create(self, server: Server, form: TableForm, resumes: bool = False) -> None:
        session = await self._connect(server, self._profile.name)
        here = session.place
        same = here and resumes and not here.teaching and form.is_the_game_of(here.table)
        if not here or (not same and await self._offer_to_leave(session, here)):
            await session.send(Create, **form.fields())
            session.pin = form.pin or ""
            self._profile.preferences.remember_settings(
                "against_bots" if form.level else "hosted", form.settings
            )
            if form.level:
                for seat in range(1, form.settings.players):
                    await session.send(AddBot, seat=seat, level=form.level)
                await session.send(Start)
            session.is_hosting = not form.level
        session.is_hosting |= bool(same)
        self._app.show_table(session)
