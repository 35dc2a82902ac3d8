"""A screen of text to scroll through, under a row of tabs."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from truco_client.screens.base import BaseScreen, Ui
from truco_client.session.gate import Control


class TextScreen(BaseScreen):
    """`titles` are the keys of the tabs' texts."""

    def __init__(self, ui: Ui, *titles: str) -> None:
        super().__init__(ui)
        self._titles = titles
        self._current_tab = 0
        self._tabs = [Tab(self.texts(title), id=f"tab{at}") for at, title in enumerate(titles)]
        self._tab_row = Tabs(*self._tabs)
        self._tab_row.can_focus = False
        self._body = Static()
        self._shown: Text | None = None
        self.scroller = VerticalScroll(self._body)

    def tab_text(self, number: int) -> Text:
        raise NotImplementedError

    @property
    def focus_target(self) -> Widget:
        return self.scroller

    def parts(self) -> Iterable[Widget]:
        return self._tab_row, self.scroller, self.bar

    def refresh_parts(self) -> None:
        for tab, title in zip(self._tabs, self._titles, strict=True):
            tab.label = self.texts(title)
        if (text := self.tab_text(self._current_tab)) != self._shown:
            self._shown = text
            self._body.update(text)
        self.bar.show(self._shown_controls())

    def _shown_controls(self) -> list[Control]:
        texts, step = self.texts, partial(Control, repeats=True)
        controls = [
            step("up", texts("tui.scroll.up"), partial(self._scroll, -1)),
            step("down", texts("tui.scroll.down"), partial(self._scroll, 1)),
        ]
        if len(self._titles) > 1:
            following = self._titles[(self._current_tab + 1) % len(self._titles)]
            controls.append(
                step("right", texts(following), partial(self._select_tab, self._current_tab + 1))
            )
        return [*controls, self.back()]

    def controls(self) -> list[Control]:
        tabs = {"left": self._current_tab - 1, "tab": self._current_tab + 1}
        tabs |= {str(number + 1): number for number in range(len(self._titles))}
        hidden = [
            Control(key, "", partial(self._select_tab, to), repeats=True)
            for key, to in tabs.items()
        ]
        rows = self.scroller.size.height
        hidden.append(Control("pageup", "", partial(self._scroll, -rows)))
        hidden.append(Control("pagedown", "", partial(self._scroll, rows)))
        close = self.back()._replace(key=self.help().key)
        return [*self._shown_controls(), *hidden, close, self.language()]

    def _scroll(self, rows: int) -> None:
        self.scroller.scroll_relative(y=rows, immediate=True)

    def _select_tab(self, to: int) -> None:
        if to % len(self._titles) != self._current_tab:
            self._current_tab = to % len(self._titles)
            self._tab_row.active = f"tab{self._current_tab}"
            self.scroller.scroll_home(immediate=True)

    def on_tabs_tab_activated(self) -> None:
        self._select_tab(int(self._tab_row.active.removeprefix("tab")))
        self.ui.redraw()
