"""Textual's command palette, for finding any action by typing part of its name."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.command import Command, CommandInput, CommandList, CommandPalette, Hit, Hits, Provider
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import LoadingIndicator

from truco_client.draw import palette
from truco_client.draw.buttons import cap
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.dialogs import nothing
from truco_client.screens.widgets import Tap, TextLine, plain
from truco_client.session.gate import Control
from truco_protocol.names import person_of


class _Found(Provider):
    async def discover(self) -> Hits:
        async for hit in self.search(""):
            yield hit

    async def search(self, query: str) -> Hits:
        screen = self.app.screen
        if not isinstance(screen, ActionPalette):  # It has closed meanwhile.
            return
        found = screen.found(query)
        for control in found or [Control("", screen.texts("tui.find.nothing"), nothing)]:
            notes = " · ".join(filter(None, (control.note, cap(control.key))))
            row = plain(control.label) + plain(f"  {notes}", palette.MUTED)
            yield Hit(1, row, partial(screen.pick, control.label), text=control.label)


class _Query(TextLine, CommandInput):
    pass


class _Rows(CommandList):
    def __init__(self, tap: Tap) -> None:
        super().__init__()
        self._tap = tap

    def on_click(self, event: events.Click) -> None:
        event.prevent_default().stop()
        index = event.style.meta.get("option")
        if index is not None and isinstance(row := self.get_option_at_index(index), Command):
            self._tap((self, row.hit.text), Control("", "", row.hit.command))


class ActionPalette(BaseScreen, CommandPalette):
    """Its keys and clicks go through the gate, and a row is looked up again when it is picked."""

    COMPONENT_CLASSES = CommandPalette.COMPONENT_CLASSES
    IS_OPAQUE = False

    def __init__(self, ui: Ui, controls: Callable[[], list[Control]]) -> None:
        super().__init__(ui, providers=[_Found])
        self._controls = controls
        self._query, self._rows = _Query(), _Rows(ui.tap)
        self._query.placeholder = ui.texts("tui.find.ask")

    @property
    def focus_target(self) -> Widget:
        return self._query

    def parts(self) -> Iterable[Widget]:
        yield Vertical(Horizontal(self._query, id="--input"), self._rows, LoadingIndicator())

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # As with any other window, a click beside it does nothing.

    def refresh_parts(self) -> None:
        """The palette does that itself, as the text changes."""

    def found(self, query: str) -> list[Control]:
        """Those that have every word, whatever its accents. Those that start so come first."""
        words = [person_of(word) for word in query.split()]
        named = {person_of(each.label): each for each in reversed(self._controls())}
        fitting = [name for name in reversed(named) if all(word in name for word in words)]
        fitting.sort(key=lambda name: not name.startswith(person_of(query)))
        return [named[name] for name in fitting]

    def pick(self, label: str) -> None:
        self.ui.close(self)
        if control := next((each for each in self._controls() if each.label == label), None):
            control.run()
        self.ui.redraw()

    def typed(self) -> None:
        self._rows.highlighted = 0

    def controls(self) -> list[Control]:
        """Enter goes by what has been typed, which the list may not show yet."""
        at = self._rows.highlighted or 0
        chosen = self.found(self._query.value)[at : at + 1]
        return [
            *(Control("enter", "", partial(self.pick, each.label)) for each in chosen),
            Control("enter", "", nothing),
            Control("up", "", self._rows.action_cursor_up, repeats=True),
            Control("down", "", self._rows.action_cursor_down, repeats=True),
            self.back(),
        ]
