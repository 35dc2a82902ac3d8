"""The flows that lead to a tournament: opening a new one, or following one that is there."""

from truco_client.app.flow_steps import Cancelled, FlowSteps, choose_or_cancel
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import ask
from truco_client.screens.pin_and_code import pin_validator
from truco_client.screens.tournament.form import ask_tournament_form
from truco_client.screens.tournament.sender import in_a_tournament
from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.server_session import ServerSession
from truco_client.session.tournament_form import TournamentForm
from truco_protocol.commands import CreateTournament
from truco_protocol.settings import TableSettings


class TournamentFlows(FlowSteps):
    async def organise(self) -> None:
        await self._require_name()
        form = TournamentForm(self._last_settings(), self._last_pin())
        form.servers = self._state.table_list.servers_to_host_on(self._app.texts)
        if await ask_tournament_form(self._app, form):
            await self._open_tournament(await self._server_at(form.servers[0].address), form)

    async def _organise_as_launched(self, server: Server) -> None:
        """With no format given, the form opens on what the flags say."""
        launch = self._state.launch
        form = TournamentForm(
            launch.settings or self._last_settings(),
            launch.pin or ("" if launch.settings else self._last_pin()),
            format=launch.format or "knockout",
            final_best_of=launch.final_best_of,
            seeded=launch.seeded,
            third_place=launch.third_place,
        )
        session = await self._connect(server, self._profile.name)
        if await self._returns_to_his_own(session):
            return
        self._show_activity("")
        if launch.format or await ask_tournament_form(self._app, form):
            await self._create_tournament(session, form)

    async def _open_tournament(self, server: Server, form: TournamentForm) -> None:
        session = await self._connect(server, self._profile.name)
        if not await self._returns_to_his_own(session):
            await self._create_tournament(session, form)

    def _last_settings(self) -> TableSettings:
        usual = TableSettings(players=PLAYERS_AT_A_NEW_TABLE)
        return self._profile.preferences.last_settings("tournament", usual)

    def _last_pin(self) -> str:
        return self._profile.preferences.last_pin("tournament")

    async def _returns_to_his_own(self, session: ServerSession) -> bool:
        """After a crash, the same command must not quietly open a second one."""
        if not (code := session.connection.tournament):
            return False
        texts = self._app.texts
        self._show_activity("")
        labels = {"back": texts("tournament.back"), "another": texts("tui.tournament.another")}
        question = texts("tui.tournament.ask_another", tournament=code)
        if await choose_or_cancel(self._app, question, labels) == "another":
            return False
        await self._follow(session, code)
        return True

    async def _create_tournament(self, session: ServerSession, form: TournamentForm) -> None:
        try:
            made = await session.send(CreateTournament, **form.fields())
        except Problem as problem:
            raise in_a_tournament(problem) from None
        session.keep_pin(form.pin, "tournament")
        self._profile.preferences.remember_settings("tournament", form.settings)
        await self._follow(session, made.tournament or "")

    async def follow(self, server: Server, code: str) -> None:
        await self._follow(await self._connect(server, await self._require_name()), code)

    async def follow_from_a_table(self, session: ServerSession, code: str) -> None:
        try:
            await self._follow(session, code)
        except Problem as problem:
            session.opened = None
            self._app.flash(self._app.texts.problem(problem))

    async def _follow(self, session: ServerSession, code: str) -> None:
        app, pin = self._app, self._state.launch.pin
        while True:
            try:
                await session.follow(code.upper(), pin)
                break
            except Problem as problem:
                if problem.key not in ("error.wrong_pin", "error.pin_wait"):
                    raise
                hint = app.texts.problem(in_a_tournament(problem)) if pin else ""
            self._show_activity("")
            question = app.texts("tui.tournament.pin")
            if not (pin := await ask(app, question, pin_validator(app.texts), hint=hint) or ""):
                raise Cancelled
        if session.is_seated_for_a_fixture:
            app.show_table(session)
        else:
            app.show_tournament(session)
