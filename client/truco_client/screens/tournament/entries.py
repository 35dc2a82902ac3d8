"""The organiser's box for names. A pasted list is shown as understood, before it is added."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from rich.table import Table
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import shorten
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Dialog, Menu
from truco_client.screens.tournament.sender import TournamentSender, in_a_tournament
from truco_client.screens.widgets import Caption, PickList, TextLine, plain
from truco_client.session.gate import Control
from truco_protocol.tournament_state import ListLine

_WIDTH, _AROUND_THE_LIST = 72, 12
_RATE_LIMIT_WAIT = 1.0

T = TypeVar("T")


class _ListBox(TextLine):
    """It hands over a paste of several lines, which would otherwise become one."""

    def __init__(self, value: str, pasted: Callable[[str], None]) -> None:
        super().__init__(value)
        self.select_on_focus = False
        self._pasted = pasted

    def write(self, typed: str) -> None:
        if len(typed.strip().splitlines()) > 1:
            self._pasted(typed)
        else:
            super().write(typed.strip("\r\n").replace("\t", ", "))


class _Preview(PickList):
    def row(self, control: Control) -> Table:
        row, is_held = Table.grid(expand=True, padding=(0, 1)), control.label.startswith("?")
        row.add_column(ratio=1, no_wrap=True)
        row.add_column(ratio=1, no_wrap=True)
        note = plain(control.note, palette.WARNING if is_held else palette.MUTED)
        row.add_row(plain(control.label, palette.WARNING if is_held else palette.PLAIN), note)
        return row


class EntriesDialog(Dialog):
    """It stays open. A line that is typed and leaves no doubt is added at once."""

    def __init__(self, sender: TournamentSender, heading: str, typed: str) -> None:
        self._sender = sender
        self._list = sender.session.entry_list
        self._list.added.clear()
        self._code = sender.following.state.tournament
        self._box_for_names = _ListBox(typed, lambda text: self._rewrite(None, text))
        self._preview, self._news = _Preview(sender.ui.tap), Caption("remark")
        super().__init__(sender.ui, heading, self._box_for_names, self._preview, self._news)
        self._editing: ListLine | None = None
        self._fault = ""
        self._one_at_a_time = asyncio.Lock()
        self.fit(_WIDTH)

    @property
    def focus_target(self) -> Widget:
        return self._box_for_names

    def on_mount(self) -> None:
        self._box_for_names.action_end()
        if self._list.lines:  # People may have signed up since.
            self._rewrite(None, "")

    def refresh_parts(self) -> None:
        self._preview.display = bool(self._list.lines)
        self._preview.styles.max_height = self.app.size.height - _AROUND_THE_LIST
        self._preview.show(list(map(self._row, self._list.lines)))
        self._news.say(
            self._fault or self._remark(), palette.WARNING if self._fault else palette.MUTED
        )
        self.bar.show(self._shown_controls())

    def _row(self, line: ListLine) -> Control:
        menu = partial(self._open_menu, line)
        if line.doubt:
            return Control("", f"? {line.text}", menu, self.texts.said(line.doubt))
        return Control("", f"✓ {self.texts.listed(line.names)}", menu, line.text)

    def _remark(self) -> str:
        texts, entries, following = self.texts, self._list, self._sender.following
        if held := len(entries.lines) - len(entries.good):
            return texts("list.held", count=held)
        if entries.added and not entries.lines:
            last = texts.listed(entries.added[-1])
            return texts("tui.entries.added", count=len(entries.added), last=last)
        if following.team_size == 1:
            return texts("tui.entries.how_singles")
        return texts("tournament.add_how" if following.is_signing_up else "tui.entries.how_late")

    def _shown_controls(self) -> list[Control]:
        texts, is_typing = self.texts, bool(self._box_for_names.value)
        label = texts("common.ok" if self._editing else "tui.entries.add")
        if self._list.good and not is_typing:
            label = texts("list.add", count=len(self._list.good))
        controls = [Control("enter", label, self._submit, repeats=is_typing)]
        if self._list.lines and not is_typing:
            line = self._list.lines[self._preview.highlighted or 0]
            drop = partial(self._rewrite, line, "")
            controls.append(Control("right", texts("list.mend"), partial(self._open_menu, line)))
            controls.append(Control("delete", texts("list.drop"), drop, repeats=True))
        return [*controls, self.back()._replace(label=texts("common.close"))]

    def controls(self) -> list[Control]:
        preview, step = self._preview, partial(Control, repeats=True)
        return [
            *self._shown_controls(),
            step("up", "", preview.action_cursor_up),
            step("down", "", preview.action_cursor_down),
            step("tab", "", lambda: self._box_for_names.write("\t")),  # A paste may come as keys.
        ]

    def _open_menu(self, line: ListLine) -> None:
        texts = self.texts
        items = [
            Control("", texts.said(each.label), partial(self._rewrite, line, each.text))
            for each in line.readings or ()
        ]
        items.append(Control("", texts("list.mend"), partial(self._edit, line)))
        items.append(Control("", texts("list.drop"), partial(self._rewrite, line, "")))
        items.append(Control("", texts("list.drop_all"), self._list.lines.clear))
        heading = " · ".join(filter(None, (shorten(line.text, 60), texts.said(line.doubt))))
        self.ui.open(Menu(self.ui, heading, items))

    def _edit(self, line: ListLine) -> None:
        self._editing = line
        self._box_for_names.write(line.text)

    def _rewrite(self, line: ListLine | None, text: str) -> None:
        async def rewrite() -> None:
            await self._list.rewrite(self._code, line, text)
            if line is None and text:
                self.refresh_parts()
                doubts = (at for at, each in enumerate(self._list.lines) if each.doubt)
                self._preview.highlighted = next(doubts, 0)

        self.ui.spawn_before_the_next_key(self._in_turn(rewrite))

    def _submit(self) -> None:
        typed, editing, self._editing = self._box_for_names.value, self._editing, None
        self._box_for_names.clear()
        if typed and editing:
            self._rewrite(editing, typed)
        elif typed:
            self.ui.spawn(self._in_turn(partial(self._add_typed, typed)))
        elif self._list.good:
            self.ui.spawn(self._in_turn(self._add_the_good))

    async def _add_typed(self, typed: str) -> None:
        for line in await self._patiently(partial(self._list.read, self._code, [typed])):
            if line.doubt:
                self._list.lines.append(line)
            else:
                await self._patiently(partial(self._list.add, self._code, [line]))

    async def _add_the_good(self) -> None:
        try:
            await self._list.add(self._code, self._list.good)
        finally:  # It says why, if someone has signed up meanwhile.
            await self._list.rewrite(self._code, None, "")

    async def _in_turn(self, work: Callable[[], Awaitable[None]]) -> None:
        async with self._one_at_a_time:
            try:
                self._fault = ""
                await work()
            except Problem as problem:
                self._fault = self.texts.problem(in_a_tournament(problem))
        self.ui.redraw()

    async def _patiently(self, send: Callable[[], Awaitable[T]]) -> T:
        """A list that is pasted as keys comes faster than the server allows."""
        while True:
            try:
                return await send()
            except Problem as problem:
                if problem.key != "error.rate_limited":
                    raise
            waited = asyncio.Event()
            self.ui.later(_RATE_LIMIT_WAIT, waited.set)
            await waited.wait()
