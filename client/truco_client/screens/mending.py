"""Merging names, undoing a merge and forgetting someone, on this computer's own server."""

from collections.abc import Callable
from functools import partial

from truco_client.draw import palette
from truco_client.network.hosting import Hosting, Mend
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Confirmation, Menu, nothing
from truco_client.screens.name_picker import NamePicker
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession


class Mending:
    def __init__(self, ui: Ui, session: ServerSession, hosting: Hosting) -> None:
        self.is_possible: bool | None = None  # None until the server has been checked.
        self._ui = ui
        self._session = session
        self._hosting = hosting

    async def check_server(self) -> None:
        """Another server on this computer has other data, which the commands would not reach."""
        address = self._session.connection.server.address
        if self.is_possible is None and address.is_loopback:
            own = await self._hosting.running()
            self.is_possible = own is not None and own.port == address.port
            self._ui.redraw()

    def open(self, name: str, forgotten: Callable[[], None]) -> None:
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
            ]

        ui.open(Menu(ui, name, items))
        ui.spawn(load())

    def _run(self, mend: Mend, *names: str, then: Callable[[], None] = nothing) -> None:
        ui = self._ui

        async def run() -> None:
            ui.flash(ui.texts("tui.mend.working"), palette.ATTENTION)
            try:
                message = await self._hosting.mend(mend, *names)
            except Problem as problem:
                return ui.flash(ui.texts.problem(problem))
            then()
            return ui.flash(message, palette.GOOD_NEWS)

        ui.spawn(run())
