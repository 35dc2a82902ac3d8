"""The organiser's box for names: typed a line at a time, or pasted as a list."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import shorten
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Dialog
from truco_client.screens.tournament.sender import TournamentSender, in_a_tournament
from truco_client.screens.widgets import Caption, TextLine
from truco_client.session.entry_list import lines_in, party_in
from truco_client.session.gate import Control
from truco_client.words import tournament as words
from truco_protocol.commands import AddToTournament

_WIDTH, _PREVIEWED, _REFUSALS_SHOWN = 72, 3, 2
_RATE_LIMIT_WAIT = 1.0


class _ListLine(TextLine):
    """It hands over a paste of several lines, which would otherwise become one."""

    def __init__(self, value: str, pasted: Callable[[list[str]], None]) -> None:
        super().__init__(value)
        self.select_on_focus = False
        self._pasted = pasted

    def write(self, typed: str) -> None:
        if len(typed.strip().splitlines()) > 1:
            self._pasted(lines_in(typed))
        else:
            super().write(typed.strip("\r\n").replace("\t", ", "))


class EntriesDialog(Dialog):
    """It stays open. A line that can't be added is set aside, and the others go on."""

    def __init__(self, sender: TournamentSender, heading: str, typed: str) -> None:
        self._sender = sender
        self._list = sender.session.entry_list
        self._line = _ListLine(typed, self._list.pasted.extend)
        self._news = Caption("remark")
        self._faults = [Caption("remark") for _ in range(_REFUSALS_SHOWN + 1)]
        super().__init__(sender.ui, heading, self._line, self._news, *self._faults)
        self._added: list[str] = []
        self.fit(_WIDTH)

    @property
    def focus_target(self) -> Widget:
        return self._line

    def on_mount(self) -> None:
        self._line.action_end()

    def refresh_parts(self) -> None:
        texts, refused = self.texts, self._list.refused
        self._news.say(self._news_text(), palette.GOLD if self._list.pasted else palette.MUTED)
        faults = [
            f"{shorten(line, 30)}: {texts.problem(in_a_tournament(problem))}"
            for line, problem in refused[:_REFUSALS_SHOWN]
        ]
        if len(refused) > _REFUSALS_SHOWN:
            faults.append(texts("line.more", count=len(refused) - _REFUSALS_SHOWN))
        for at, caption in enumerate(self._faults):
            caption.say(faults[at] if at < len(faults) else "", palette.WARNING)
        self.bar.show(self._shown_controls())

    def _news_text(self) -> str:
        texts, pasted = self.texts, self._list.pasted
        if pasted:
            lines = words.some_of(texts, [shorten(e, 30) for e in pasted], _PREVIEWED, " | ")
            return texts("tui.entries.pasted", count=len(pasted), lines=lines)
        if self._added:
            return texts("tui.entries.added", count=len(self._added), last=self._added[-1])
        following = self._sender.following
        if following.team_size == 1:
            return texts("tui.entries.how_singles")
        return texts("tournament.add_how" if following.is_signing_up else "tui.entries.how_late")

    def _shown_controls(self) -> list[Control]:
        texts, entries = self.texts, self._list
        controls = [Control("enter", texts("tui.entries.add"), self._submit, repeats=True)]
        if entries.refused and not self._line.value:
            controls.append(Control("up", texts("tui.entries.mend"), self._mend))
        if entries.pasted:
            controls.append(Control("down", texts("tui.entries.drop_list"), entries.pasted.clear))
        elif entries.refused:
            controls.append(Control("down", texts("tui.entries.drop"), self._drop_a_line))
        return [*controls, self.back()._replace(label=texts("common.close"))]

    def controls(self) -> list[Control]:
        # Some terminals send a paste as keys.
        tab = Control("tab", "", lambda: self._line.write("\t"), repeats=True)
        return [*self._shown_controls(), tab]

    def _mend(self) -> None:
        self._line.write(self._list.refused.pop(0)[0])

    def _drop_a_line(self) -> None:
        del self._list.refused[0]

    def _submit(self) -> None:
        entries = self._list
        entries.queued += [*lines_in(self._line.value), *entries.pasted]
        entries.pasted.clear()
        self._line.clear()
        if not entries.is_sending:
            entries.is_sending = True
            self.ui.spawn(self._send_all())

    async def _send_all(self) -> None:
        entries = self._list
        while entries.queued and self._sender.session.following:
            line = entries.queued.pop(0)
            try:
                await self._send(line)
                self._added.append(line)
            except Problem as problem:
                entries.refused.append((line, problem))
            self.ui.redraw()
        entries.is_sending = False

    async def _send(self, line: str) -> None:
        sender = self._sender
        add = partial(
            AddToTournament,
            tournament=sender.following.state.tournament,
            names=party_in(line, sender.following),
        )
        while True:
            try:
                await sender.session.send(add)
                return
            except Problem as problem:
                if problem.key != "error.rate_limited":
                    raise
            waited = asyncio.Event()
            self.ui.later(_RATE_LIMIT_WAIT, waited.set)
            await waited.wait()
