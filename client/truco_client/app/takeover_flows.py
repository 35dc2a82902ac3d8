"""The flow that goes on with a match on another computer, once its host has gone."""

from truco_client.app.create_table import CreateFlows
from truco_client.app.flow_steps import Cancelled, choose_or_cancel
from truco_client.app.join_table import JoinFlows
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import ask
from truco_client.screens.pin_and_code import pin_validator
from truco_client.session.conventions import NO_KEY, YES_KEYS
from truco_client.session.place import Place
from truco_client.session.server_session import ServerSession
from truco_client.session.table_form import TableForm
from truco_client.session.takeover import after_the_last_hand
from truco_protocol.commands import Create
from truco_protocol.settings import TableSettings


class TakeoverFlows(JoinFlows, CreateFlows):
    async def go_on_elsewhere(self, old: ServerSession) -> None:
        """At a friend's table if there is one already, or else on this computer."""
        place, gone, pin = old.place, old.connection.server, old.pin or old.given_pin
        assert place
        try:
            if not old.takeover.found:
                pin = await self._agree_to_host(place, after_the_last_hand(place, gone).score, pin)
            self._show_activity("tui.home.searching")
            found = await old.takeover.look(place, gone)
            if old.is_online:
                return
            if found:
                await self._join(
                    found.server, found.table.table, watch=False, pin=pin, name=old.connection.name
                )
            else:
                await self._host_the_rest(old, place, pin)
        except Problem as problem:
            self._app.flash(self._app.texts.problem(problem))
        if self._state.session is not old:
            old.on_change = lambda: None
            await old.connection.close()

    async def _agree_to_host(self, place: Place, score: list[int], pin: str) -> str:
        """Returns the PIN, since a private match stays private."""
        app, texts = self._app, self._app.texts
        question = texts("tui.takeover.ask", score="-".join(str(score[e]) for e in place.teams))
        labels = {
            NO_KEY: texts("tui.takeover.wait"),
            YES_KEYS[texts.lang]: texts("tui.takeover.host"),
        }
        if await choose_or_cancel(app, question, labels) == NO_KEY:
            raise Cancelled
        if place.table.locked and not pin:
            pin = await ask(app, texts("pin.ask"), pin_validator(texts)) or ""
        if place.table.locked and not pin:
            raise Cancelled
        return pin if place.table.locked else ""

    async def _host_the_rest(self, old: ServerSession, place: Place, pin: str) -> None:
        session = await self._connect(await self._own_server(), old.connection.name)
        if not session.place or await self._offer_to_leave(session, session.place):
            form = TableForm(TableSettings.of(place.table), pin)
            await session.send(
                Create, **form.fields(), resume=after_the_last_hand(place, old.connection.server)
            )
            session.pin, session.is_hosting = pin, True
        self._app.show_table(session)
