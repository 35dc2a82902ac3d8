"""The first screen: your seat back, the network's tables, and the ways to start one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from textual.containers import Vertical
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, shorten
from truco_client.draw.logo import draw_logo
from truco_client.network.preferences import HeldSeat
from truco_client.network.problems import Problem
from truco_client.screens.page import Page, Shell
from truco_client.screens.widgets import Caption, PickList, Picture
from truco_client.session.directory import Directory, Listed
from truco_client.session.gate import Control
from truco_client.session.profile import Profile
from truco_client.words import summary

if TYPE_CHECKING:
    from truco_client.network.probe import Server


class Ways(Protocol):
    """Where the home screen leads."""

    async def host(self) -> None: ...
    async def play_bots(self) -> None: ...
    async def learn(self) -> None: ...
    async def ask_address(self) -> None: ...
    async def ask_name(self) -> None: ...
    async def browse_history(self) -> None: ...
    async def join(self, listed: Listed, watch: bool) -> None: ...
    async def resume(self, held: HeldSeat, server: "Server | None") -> None: ...


Errand = Callable[[Ways], Awaitable[object]]


class Runner(Protocol):
    """Runs one errand at a time."""

    notice: Problem | None  # Why the last one didn't work.

    @property
    def is_busy(self) -> bool: ...
    def start(self, errand: Errand) -> None: ...
    def cancel(self) -> None: ...


class HomeScreen(Page):
    def __init__(
        self,
        shell: Shell,
        directory: Directory,
        profile: Profile,
        runner: Runner,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._directory = directory
        self._profile = profile
        self._runner = runner
        self._leave = leave
        self._logo = Picture(self._paint_logo, shell.ascii_only)
        self._notice, self._remark = Caption("notice"), Caption("remark")
        self._choices = PickList(shell.tap)
        self._column = Vertical(self._remark, self._choices)
        self._names: list[str] = []  # Of the rows, to keep the cursor on one as they change.
        self._has_moved = False

    @property
    def keyed(self) -> Widget:
        return self._choices

    def parts(self) -> Iterable[Widget]:
        return self._logo, Vertical(self._notice, self._column, classes="column"), self.bar

    def _paint_logo(self, canvas: Canvas) -> None:
        draw_logo(canvas, self.texts("tui.home.motto"))

    def fill(self) -> None:
        texts, directory, notice = self.texts, self._directory, self._runner.notice
        self.set_class(self.app.size.height >= 34, "tall")
        self._logo.repaint()
        self._notice.say(texts.problem(notice) if notice else "", palette.WARNING)
        self._column.border_title = f" {texts('tui.home.tables')} "
        remark = texts("tui.home.none" if directory.searched else "tui.home.searching")
        # With no sign of any server, the player is most likely the one about to host.
        if (why := directory.why_none) and why.key != "network.nothing_found" and not notice:
            remark = texts.problem(why)
        self._remark.say("" if directory.tables() else remark, palette.MUTED)
        rows, selected = self._rows(), self._selected()
        self._has_moved |= bool(self._choices.highlighted)
        self._names = list(rows)
        cursor = self._names.index(selected) if self._has_moved and selected in rows else 0
        self._choices.show(list(rows.values()), cursor, rule=self._names.index("h"))
        self.shell.gate.show(self._choices.targets)
        self.bar.show(self._shown_controls())

    def _selected(self) -> str:
        return self._names[self._choices.highlighted or 0] if self._names else ""

    def _errand(self, key: str, label: str, errand: Errand, note: str = "") -> Control:
        return Control(key, label, partial(self._runner.start, errand), note)

    def _rows(self) -> dict[str, Control]:
        texts, directory = self.texts, self._directory
        places = {f"{h.server} {h.name}": self._held_row(h, s) for h, s in directory.held_seats()}
        places |= {_name_of(listed): self._table_row(listed) for listed in directory.tables()}
        numbered = enumerate(places.items(), 1)
        return {name: row._replace(key=str(number)) for number, (name, row) in numbered} | {
            "h": self._errand("h", texts("tables.create"), lambda ways: ways.host()),
            "b": self._errand("b", texts("tui.home.bots"), lambda ways: ways.play_bots()),
            "j": self._errand("j", texts("tui.home.join"), lambda ways: ways.ask_address()),
            "a": self._errand("a", texts("lesson.learn"), lambda ways: ways.learn()),
        }

    def _held_row(self, held: HeldSeat, server: "Server | None") -> Control:
        label = self.texts("tui.home.resume", table=held.table, name=held.name)
        return self._errand("", label, lambda ways: ways.resume(held, server))

    def _table_row(self, listed: Listed) -> Control:
        texts, table = self.texts, listed.table
        facts = [*summary.game_summary(texts, table), summary.room_summary(texts, table)]
        if table.locked:
            facts.append(texts("setting.pin"))
        label = texts("tables.of", name=shorten(summary.owner_name(table), 24))
        full = None not in table.seats
        return self._errand("", label, lambda ways: ways.join(listed, full), " · ".join(facts))

    def _watch(self) -> None:
        tables = self._directory.tables()
        listed = next((each for each in tables if _name_of(each) == self._selected()), tables[0])
        self._runner.start(lambda ways: ways.join(listed, watch=True))

    def _shown_controls(self) -> list[Control]:
        texts = self.texts
        name = shorten(self._profile.name, 14) or texts("tui.home.name")
        watch = [Control("w", texts("tables.watch"), self._watch)]
        return [
            *(watch if self._directory.tables() else []),
            self._errand("p", texts("history.title"), lambda ways: ways.browse_history()),
            self._errand("n", name, lambda ways: ways.ask_name()),
            self.language(),
            self.help(),
            Control("q", texts("tui.quit"), self._leave),
        ]

    def controls(self) -> list[Control]:
        if self._runner.is_busy:
            return [Control("escape", "", self._runner.cancel), Control("q", "", self._leave)]
        return [*self._choices.by_enter(), *self._choices.controls, *self._shown_controls()]


def _name_of(listed: Listed) -> str:
    return f"{listed.server.info.server} {listed.table.table}"
