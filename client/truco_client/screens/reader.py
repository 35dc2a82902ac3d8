"""A screen of text to scroll through, under a row of tabs."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from truco_client.screens.page import Page, Shell
from truco_client.session.gate import Control


class Reader(Page):
    """`titles` are the keys of the tabs' texts."""

    def __init__(self, shell: Shell, *titles: str) -> None:
        super().__init__(shell)
        self._titles = titles
        self._page = 0
        self._tabs = [Tab(self.texts(title), id=f"tab{at}") for at, title in enumerate(titles)]
        self._tab_row = Tabs(*self._tabs)
        self._tab_row.can_focus = False
        self._body = Static()
        self._shown: Text | None = None
        self.scroller = VerticalScroll(self._body)

    def page(self, number: int) -> Text:
        raise NotImplementedError

    @property
    def keyed(self) -> Widget:
        return self.scroller

    def parts(self) -> Iterable[Widget]:
        return self._tab_row, self.scroller, self.bar

    def fill(self) -> None:
        for tab, title in zip(self._tabs, self._titles, strict=True):
            tab.label = self.texts(title)
        if (page := self.page(self._page)) != self._shown:
            self._shown = page
            self._body.update(page)
        self.bar.show(self._shown_controls())

    def _shown_controls(self) -> list[Control]:
        texts, step = self.texts, partial(Control, repeats=True)
        controls = [
            step("up", texts("tui.scroll.up"), partial(self._scroll, -1)),
            step("down", texts("tui.scroll.down"), partial(self._scroll, 1)),
        ]
        if len(self._titles) > 1:
            following = self._titles[(self._page + 1) % len(self._titles)]
            controls.append(step("right", texts(following), partial(self._turn, self._page + 1)))
        return [*controls, self.back()]

    def controls(self) -> list[Control]:
        pages = {"left": self._page - 1, "tab": self._page + 1}
        pages |= {str(number + 1): number for number in range(len(self._titles))}
        turns = [
            Control(key, "", partial(self._turn, to), repeats=True) for key, to in pages.items()
        ]
        rows = self.scroller.size.height
        turns.append(Control("pageup", "", partial(self._scroll, -rows)))
        turns.append(Control("pagedown", "", partial(self._scroll, rows)))
        close = self.back()._replace(key=self.help().key)
        return [*self._shown_controls(), *turns, close, self.language()]

    def _scroll(self, rows: int) -> None:
        self.scroller.scroll_relative(y=rows, immediate=True)

    def _turn(self, to: int) -> None:
        if to % len(self._titles) != self._page:
            self._page = to % len(self._titles)
            self._tab_row.active = f"tab{self._page}"
            self.scroller.scroll_home(immediate=True)

    def on_tabs_tab_activated(self) -> None:
        self._turn(int(self._tab_row.active.removeprefix("tab")))
        self.shell.redraw()
