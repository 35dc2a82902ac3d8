"""The host's past matches and standings."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import DataTable

from truco_client.draw import palette
from truco_client.draw.canvas import shorten
from truco_client.draw.names import told_apart
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.replay import ReplayScreen
from truco_client.screens.review import ReviewScreen
from truco_client.screens.widgets import Caption, PickList, plain
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_protocol.commands import History
from truco_protocol.people import Standing
from truco_protocol.tables import PastMatch
from truco_texts.settings import departures_text

_NAME = 13


class _Matches(PickList):
    """Three lines each: the winners, the losers, and any earlier players and rules of the house."""

    def row(self, control: Control) -> Table:
        row = Table.grid(expand=True)
        row.add_column(ratio=1, no_wrap=True)
        row.add_column(no_wrap=True, justify="right")
        lines = zip(control.label.split("\n"), control.note.split("\n"), strict=True)
        styles = palette.BOLD, Style(bold=False), palette.MUTED + Style(bold=False)
        for (team, note), style in zip(lines, styles, strict=True):
            row.add_row(plain(team, style), plain(f" {note} ", palette.MUTED))
        return row


class HistoryScreen(BaseScreen):
    def __init__(
        self, ui: Ui, session: ServerSession, closed: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._when_closed = closed
        self._matches: list[PastMatch] = []
        self._standings: list[Standing] = []
        self._night: list[Standing] = []
        self._complete = False
        self._list = _Matches(ui.tap)
        self._table: DataTable[Text] = DataTable(cursor_type="none", cell_padding=0)
        self._table.can_focus = False
        self._side = "standings"  # Or "night".
        self._drawn_standings: object = None
        self._empty = Caption("remark")
        self._headings = {
            key: Caption("title" if key == "title" else "heading")
            for key in ("title", "matches", "standings")
        }

    @property
    def focus_target(self) -> Widget:
        return self._list

    @property
    def _rows(self) -> list[Standing]:
        return self._night if self._side == "night" else self._standings

    def parts(self) -> Iterable[Widget]:
        title, matches, standings = self._headings.values()
        left = Vertical(matches, self._empty, self._list)
        return title, Horizontal(left, Vertical(standings, self._table, classes="side")), self.bar

    def on_mount(self) -> None:
        self.run_worker(self._load(), exclusive=True)

    def on_unmount(self) -> None:
        self._when_closed()

    def on_option_list_option_highlighted(self) -> None:
        if self._list.highlighted == len(self._matches) - 1 and not self._complete:
            self.run_worker(self._load(), exclusive=True)

    async def _load(self) -> None:
        before = self._matches[-1].match if self._matches else None
        try:
            reply = await self._session.send(History, before=before)
        except Problem as problem:
            return self.ui.flash(self.texts.problem(problem))
        self._matches += reply.matches or []
        self._standings = reply.standings or []
        self._night = [*reply.night.people, *reply.night.partnerships] if reply.night else []
        self._complete = not reply.more
        return self.ui.redraw()

    def refresh_parts(self) -> None:
        texts = self.texts
        for key, caption in self._headings.items():
            caption.say(texts(f"history.{self._side if key == 'standings' else key}"), palette.GOLD)
        empty = texts("history.empty" if self._complete else "link.connecting")
        self._empty.say("" if self._matches else empty, palette.MUTED)
        self._list.show([self._match_control(match) for match in self._matches])
        if self._drawn_standings != (texts.lang, self._rows):
            self._drawn_standings = texts.lang, self._rows
            self._fill_standings()
        self.bar.show(self._shown_controls())

    def _match_control(self, match: PastMatch) -> Control:
        texts, ui = self.texts, self.ui
        teams = [
            f"{match.score[team]:>2}  {', '.join(match.names[team::2])}"
            for team in (match.winner, 1 - match.winner)
        ]
        ended = datetime.fromtimestamp(match.ended).strftime(texts("tui.history.date"))
        by = shorten(match.conceded_by, 10)
        conceded = texts("history.conceded_by", name=by) if by else texts("history.conceded")
        notes = ended, conceded if match.conceded else ""
        earlier = ", ".join(dict.fromkeys(name for seat in match.earlier for name in seat))
        remarks = earlier and texts("history.earlier", names=earlier), departures_text(texts, match)
        teams.append(f"    {' · '.join(filter(None, remarks))}")
        replay = partial(ReplayScreen, ui, self._session, match.match)
        return Control("", "\n".join(teams), lambda: ui.open(replay()), "\n".join((*notes, "")))

    def _fill_standings(self) -> None:
        people = [each.name for each in (*self._standings, *self._night) if " + " not in each.name]

        def cut(name: str) -> str:
            return told_apart([name, *people], 0, _NAME - 2)

        def cells(name: str, *figures: object) -> list[Text]:
            first, *partners = map(cut, name.split(" + "))
            lines = [plain(first), *(plain(f"+ {each}") for each in partners)]
            return [Text("\n").join(lines), *(plain(f"{each:>8}") for each in figures)]

        headings = (self.texts(f"history.{key}") for key in ("player", "won", "played"))
        self._table.clear(columns=True)
        self._table.add_columns(*cells(*headings))
        for each in self._rows:
            self._table.add_row(*cells(each.name, each.won, each.played), height=None)

    def _shown_controls(self) -> list[Control]:
        texts, controls = self.texts, []
        if self._matches:
            label = texts("tui.history.replay")
            controls.append(Control("enter", label, lambda: self._list.by_enter()[0].run()))
            controls.append(Control(KEYS["review"], texts("review.title"), self._review))
        if self._night:
            other = "standings" if self._side == "night" else "night"
            switch = partial(setattr, self, "_side", other)
            controls.append(Control("tab", texts(f"history.{other}"), switch, repeats=True))
        if sum(1 + each.name.count(" + ") for each in self._rows) >= self._table.size.height > 0:
            label = texts(f"history.{self._side}")
            controls.append(Control("right", label, self._more_standings, repeats=True))
        return [*controls, self.back()]

    def _review(self) -> None:
        match = self._matches[self._list.highlighted or 0].match
        self.ui.open(ReviewScreen(self.ui, self._session, match))

    def _more_standings(self) -> None:
        table = self._table
        (table.scroll_home if table.is_vertical_scroll_end else table.scroll_page_down)()

    def controls(self) -> list[Control]:
        return [*self._shown_controls(), self.help(), self.language()]
