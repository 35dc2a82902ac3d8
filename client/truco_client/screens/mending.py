"""Putting names right and taking results out, on this computer's own server."""

from collections.abc import Awaitable, Callable
from functools import partial

from truco_client.draw import palette
from truco_client.network.hosting import Hosting, Mend
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Menu, nothing
from truco_client.screens.name_picker import NamePicker
from truco_client.screens.result_lists import date_of
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_protocol.tables import PastMatch


class Mending:
    def __init__(self, ui: Ui, session: ServerSession, hosting: Hosting) -> None:
        self.is_possible: bool | None = None  # None until the server has been checked.
        self._ui = ui
        self._session = session
        self._hosting = hosting

    async def check_server(self) -> None:
        if self.is_possible is None:
            self.is_possible = await self._hosting.is_at(self._session.connection.server.address)
            self._ui.redraw()

    def open(self, name: str, match: PastMatch | None, forgotten: Callable[[], None]) -> None:
        """`match` is the one of theirs that has the cursor."""
        ui, texts = self._ui, self._ui.texts
        merges: dict[str, list[str]] = {}

        async def others() -> list[str]:
            return [each for each in await self._session.known_people() if each != name]

        async def load() -> None:
            try:
                merges.update(await self._hosting.merges())
            except Problem as problem:
                ui.flash(texts.problem(problem))
            ui.redraw()

        def merge() -> None:
            heading = texts("tui.mend.merge_into", name=name)
            ui.open(NamePicker(ui, heading, others, partial(self._run, "merge", name)))

        def correct(match: PastMatch) -> None:
            sat = (*match.names, *(each for seat in match.earlier for each in seat))
            spelt = next((e for e in sat if e in merges.get(name, ())), name)
            run = partial(self._run, "correct", str(match.match), spelt)
            ui.open(NamePicker(ui, texts("tui.mend.who_was_it", name=name), others, run))

        def forget() -> None:
            names = ", ".join((name, *merges.get(name, ())))
            run = partial(self._run, "forget", name, then=forgotten)
            ui.open(Confirmation(ui, texts("tui.mend.ask_forget", names=names), run))

        def items() -> list[Control]:
            splits = [
                Control(
                    "",
                    texts("tui.mend.split", name=each),
                    partial(self._run, "split", each),
                    sends=True,
                )
                for each in merges.get(name, ())
            ]
            return [
                Control("", texts("tui.mend.merge"), merge),
                Control("", texts("tui.mend.forget", name=name), forget),
                *splits,
                *(
                    Control(
                        "",
                        texts("tui.mend.correct", date=date_of(texts, each)),
                        partial(correct, each),
                    )
                    for each in filter(None, [match])
                    if not each.played_at
                ),
            ]

        ui.open(Menu(ui, name, items))
        ui.spawn(load())

    async def choose_a_source(self) -> None:
        ui, texts = self._ui, self._ui.texts
        try:
            sources = await self._hosting.sources()
        except Problem as problem:
            return ui.flash(texts.problem(problem))
        if not sources:
            return ui.flash(texts("tui.results.no_sources"), palette.ATTENTION)

        def confirm(source: str) -> None:
            question = texts("tui.results.ask_take_out", source=source, count=sources[source])
            ui.open(
                Confirmation(
                    ui, question, partial(self._do, partial(self._hosting.take_out, source))
                )
            )

        items = [Control("", each, partial(confirm, each), str(n)) for each, n in sources.items()]
        return ui.open(Menu(ui, texts("tui.results.take_out"), items))

    def _run(self, mend: Mend, *names: str, then: Callable[[], None] = nothing) -> None:
        self._do(partial(self._hosting.mend, mend, *names), then)

    def _do(self, work: Callable[[], Awaitable[str]], then: Callable[[], None] = nothing) -> None:
        ui = self._ui

        async def run() -> None:
            ui.flash(ui.texts("tui.mend.working"), palette.ATTENTION)
            try:
                message = await work()
            except Problem as problem:
                return ui.flash(ui.texts.problem(problem))
            then()
            return ui.flash(message, palette.GOOD_NEWS)

        ui.spawn(run())
