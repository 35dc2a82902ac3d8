"""The flows that join a table: from the list, by an address, or back to a held seat."""

from collections.abc import Callable
from functools import partial

from truco_client.app.flow_steps import Cancelled, choose_or_cancel
from truco_client.app.tournament_flows import TournamentFlows
from truco_client.draw import palette
from truco_client.network.addresses import (
    code_in,
    is_a_tournaments,
    parse_address,
    table_in,
    tournament_in,
)
from truco_client.network.preferences import HeldSeat
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import ask
from truco_client.screens.pin_and_code import ask_code, pin_validator
from truco_client.session.conventions import NO_KEY, YES_KEYS
from truco_client.session.server_session import ServerSession
from truco_client.session.table_list import ListedTable
from truco_protocol.commands import Claim, Command, Join, Watch
from truco_protocol.errors import Refused
from truco_protocol.names import CODE_DIGITS

JoinCommand = Callable[..., Command]


class JoinFlows(TournamentFlows):
    async def join(self, listed: ListedTable, watch: bool) -> None:
        await self._join(listed.server, listed.table.table, watch)

    async def resume(self, held: HeldSeat, server: Server | None) -> None:
        own = self._state.own_server
        server = server or await self._own_server(held.address.port)
        session = await self._connect(server, held.name)
        if held.is_taken and not session.place:
            await session.send(Claim, table=held.table)
        place, tournament = session.place, session.connection.tournament
        if tournament and not (place and not place.table.tournament):
            own.in_use |= server.address in own.hosting.last_address()
            await self._follow(session, tournament)
            return
        if not session.place:
            raise session.why_no_place()
        own.in_use |= session.place.guide.is_owner and server.address in own.hosting.last_address()
        self._app.show_table(session)

    async def ask_address(self) -> None:
        texts, table_list = self._app.texts, self._state.table_list

        def validate(typed: str) -> str:
            try:
                parse_address(typed)
            except Problem as problem:
                return texts.problem(problem)
            return ""

        await self._require_name()
        question, hint = texts("tui.address.ask"), texts("tui.address.hint")
        if typed := await ask(self._app, question, validate, table_list.typed_address, hint):
            table_list.typed_address = typed
            if listed := table_list.only_tournament(typed):
                await self.follow(listed.server, typed)
                return
            server = await self._server_at(parse_address(typed))
            wanted = table_in(typed) or tournament_in(typed)
            await self._join_any([server], wanted, code=code_in(typed))

    async def _join_any(
        self, servers: list[Server], wanted: str | None = None, watch: bool = False, code: str = ""
    ) -> None:
        """Joins at once if only one table fits. Otherwise raises a Problem, and the list stays."""
        table_list = self._state.table_list
        table_list.add_servers(servers)
        self._app.search_for_tables()
        if tournament := None if code else table_list.only_tournament(wanted):
            await self.follow(tournament.server, tournament.tournament.tournament)
        elif wanted and is_a_tournaments(wanted):  # One that is over isn't listed.
            await self.follow(servers[0], wanted)
        elif wanted and len(servers) == 1:  # It may be deserted, and so not listed.
            await self._join(servers[0], wanted.upper(), watch, code)
        else:
            listed = table_list.only_choice(wanted, watch or bool(code))
            await self._join(listed.server, listed.table.table, watch, code)

    async def _join(
        self, server: Server, table: str, watch: bool, code: str = "", pin: str = "", name: str = ""
    ) -> None:
        app = self._app
        session = await self._connect(server, name or await self._require_name())
        if here := session.place:
            if here.table.table == table and (
                watch or here.view.seat is not None or here.guide.is_owner
            ):
                if here.view.seat is not None and (code or self._state.launch.watch):
                    app.flash(app.texts("held.seated"), palette.ATTENTION)
                return app.show_table(session)
            if here.table.table != table and not await self._offer_to_leave(session, here):
                return app.show_table(session)
        pin, hint = pin or self._state.launch.pin, app.texts("tui.pin.or_code")
        locked = any(each.locked for each in server.info.tables if each.table == table)
        needs_pin = locked and not (pin or code or session.connection.table)
        command: JoinCommand = partial(Claim, code=code) if code else Watch if watch else Join
        while True:
            if needs_pin:
                self._show_activity("")
                pin = (
                    await ask(app, app.texts("pin.ask"), pin_validator(app.texts), hint=hint) or ""
                )
                if not pin:
                    raise Cancelled
            try:
                await session.send(command, table=table, pin=pin)
                session.given_pin = pin
                return app.show_table(session)
            except Problem as problem:
                hint = app.texts.problem(problem)
                needs_pin = problem.key in ("error.wrong_pin", "error.pin_wait")
                if needs_pin and await _is_a_seat_code(session, table, pin):
                    return app.show_table(session)
                if needs_pin:
                    continue
                self._show_activity("")
                if other_command := await _ask_what_else_to_try(
                    app, problem, command, self._profile.name
                ):
                    command = other_command
                else:
                    command = Watch if watch or command is Watch else Join
                    await self.ask_name(hint)
                    await session.connection.close()
                    session = await self._connect(server, self._profile.name)


async def _is_a_seat_code(session: ServerSession, table: str, typed: str) -> bool:
    """Tries what wasn't the PIN as a seat's code, which looks the same, and takes that seat."""
    if len(typed) != CODE_DIGITS:
        return False
    try:
        await session.send(Claim, table=table, code=typed)
    except Problem as problem:
        if problem.key in ("error.wrong_code", "error.code_wait"):
            return False
        raise
    return True


async def _ask_what_else_to_try(
    ui: Ui, problem: Problem, tried: JoinCommand, name: str
) -> JoinCommand | None:
    """The command to try after a refusal, or None to try another name. Raises if neither helps."""
    texts, refusal = ui.texts, problem.__cause__
    if problem.key == "error.table_full" and tried is Join:
        await choose_or_cancel(ui, texts("join.full"), {"watch": texts("tables.watch")})
        return Watch
    if problem.key in ("error.wrong_code", "error.code_wait"):
        return await _claim_by_code(ui, texts.problem(problem))
    if problem.key != "error.name_taken":
        raise problem
    if not isinstance(refusal, Refused) or refusal.seat is None:
        return None
    yes = YES_KEYS[texts.lang]
    labels = {yes: "claim.its_me", NO_KEY: "claim.not_me", "code": "claim.have_code"}
    question = texts("claim.is_that_you", name=name)
    key = await choose_or_cancel(ui, question, {key: texts(label) for key, label in labels.items()})
    if key == "code":
        return await _claim_by_code(ui)
    return partial(Claim, seat=refusal.seat) if key == yes else None


async def _claim_by_code(ui: Ui, hint: str = "") -> JoinCommand:
    if code := await ask_code(ui, hint):
        return partial(Claim, code=code)
    raise Cancelled
