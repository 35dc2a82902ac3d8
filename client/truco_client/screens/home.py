"""The first screen: your held seats, the network's tables, and the ways to create one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from textual.containers import Vertical
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, shorten, width_of
from truco_client.draw.logo import draw_logo
from truco_client.network.preferences import HeldSeat
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.widgets import Caption, PickList, Picture
from truco_client.session.conventions import TERMINAL_KEYS
from truco_client.session.gate import Control
from truco_client.session.profile import Profile
from truco_client.session.table_list import (
    ListedTable,
    ListedTournament,
    TableList,
    spare_seat_count,
)
from truco_client.words import summary
from truco_client.words.tournament import tournament_facts

if TYPE_CHECKING:
    from truco_client.network.probe import Server
    from truco_client.session.server_session import ServerSession

_ROW_WIDTH = 66


class HomeFlows(Protocol):
    """The flows that the home screen can start."""

    async def host(self) -> None: ...
    async def play_bots(self) -> None: ...
    async def keep_score(self) -> None: ...
    async def organise(self) -> None: ...
    async def follow(self, server: "Server", code: str) -> None: ...
    async def follow_from_a_table(self, session: "ServerSession", code: str) -> None: ...
    async def go_on_elsewhere(self, old: "ServerSession") -> None: ...
    async def learn(self) -> None: ...
    async def ask_address(self) -> None: ...
    async def ask_name(self) -> None: ...
    async def browse_history(self) -> None: ...
    async def join(self, listed: ListedTable, watch: bool) -> None: ...
    async def resume(self, held: HeldSeat, server: "Server | None") -> None: ...


Flow = Callable[[HomeFlows], Awaitable[object]]


class FlowRunner(Protocol):
    """Runs one flow at a time."""

    notice: Problem | None  # Why the last one didn't work.

    @property
    def is_busy(self) -> bool: ...
    def start(self, flow: Flow) -> None: ...
    def cancel(self) -> None: ...


class HomeScreen(BaseScreen):
    def __init__(
        self,
        ui: Ui,
        table_list: TableList,
        profile: Profile,
        runner: FlowRunner,
        request_quit: Callable[[], None],
    ) -> None:
        super().__init__(ui)
        self._table_list = table_list
        self._profile = profile
        self._runner = runner
        self._quit = request_quit
        self._logo = Picture(self._paint_logo, ui.ascii_only)
        self._notice, self._remark = Caption("notice"), Caption("remark")
        self._choices = PickList(ui.tap)
        self._column = Vertical(self._remark, self._choices)
        self._row_ids: list[str] = []  # To keep the cursor on a row as the list changes.
        self._has_moved = False

    @property
    def focus_target(self) -> Widget:
        return self._choices

    def parts(self) -> Iterable[Widget]:
        return self._logo, Vertical(self._notice, self._column, classes="column"), self.bar

    def _paint_logo(self, canvas: Canvas) -> None:
        draw_logo(canvas, self.texts("tui.home.motto"))

    def refresh_parts(self) -> None:
        texts, table_list, notice = self.texts, self._table_list, self._runner.notice
        self.set_class(self.app.size.height >= 34, "tall")
        self._logo.repaint()
        self._notice.say(texts.problem(notice) if notice else "", palette.WARNING)
        self._column.border_title = f" {texts('tui.home.tables')} "
        none = "tui.home.none_here" if table_list.only_server else "tui.home.none"
        remark = texts(none if table_list.searched else "tui.home.searching")
        # With no sign of any server, the player is most likely the one about to host.
        if (why := table_list.why_none) and why.key != "network.nothing_found" and not notice:
            remark = texts.problem(why)
        self._remark.say(
            "" if table_list.tables() or table_list.tournaments() else remark, palette.MUTED
        )
        rows, selected = self._rows(), self._selected()
        self._has_moved |= bool(self._choices.highlighted)
        self._row_ids = list(rows)
        cursor = self._row_ids.index(selected) if self._has_moved and selected in rows else 0
        self._choices.show(list(rows.values()), cursor, rule=self._row_ids.index("h"))
        self.ui.gate.set_targets(self._choices.targets)
        self.bar.show(self._shown_controls())

    def _selected(self) -> str:
        return self._row_ids[self._choices.highlighted or 0] if self._row_ids else ""

    def _flow_control(self, key: str, label: str, flow: Flow, note: str = "") -> Control:
        return Control(key, label, partial(self._runner.start, flow), note)

    def _rows(self) -> dict[str, Control]:
        texts, table_list = self.texts, self._table_list
        seats_and_tables = {
            f"{h.server} {h.name}": self._held_row(h, s) for h, s in table_list.held_seats()
        }
        ours = {held.tournament for held, _ in table_list.held_seats()}
        seats_and_tables |= {
            f"{each.server.info.server} {each.tournament.tournament}": self._tournament_row(each)
            for each in table_list.tournaments()
            if each.tournament.tournament not in ours
        }
        seats_and_tables |= {
            _row_id(listed): self._table_row(listed) for listed in table_list.tables()
        }
        lesson = self._profile.preferences.lesson
        learn = texts("lesson.resume" if lesson > 1 else "lesson.learn", lesson=lesson)
        name = shorten(self._profile.name, 24)
        numbered = enumerate(seats_and_tables.items(), 1)
        rows = {row_id: row._replace(key=str(number)) for number, (row_id, row) in numbered} | {
            "h": self._flow_control("h", texts("tables.create"), lambda flows: flows.host()),
            "b": self._flow_control("b", texts("tui.home.bots"), lambda flows: flows.play_bots()),
            "t": self._flow_control(
                "t", texts("sheet.title"), lambda flows: flows.keep_score(), texts("sheet.about")
            ),
            "o": self._flow_control(
                "o",
                texts("tournament.new"),
                lambda flows: flows.organise(),
                texts("tournament.about"),
            ),
            "j": self._flow_control("j", texts("tui.home.join"), lambda flows: flows.ask_address()),
            "a": self._flow_control("a", learn, lambda flows: flows.learn()),
            "history": self._flow_control("", texts("history.title"), lambda f: f.browse_history()),
            "name": self._flow_control(
                "", texts("tui.home.rename"), lambda flows: flows.ask_name(), name
            ),
        }
        if table_list.only_server:
            del rows["j"]
        return rows

    def _held_row(self, held: HeldSeat, server: "Server | None") -> Control:
        key = "tui.home.take_back" if held.is_taken else "tui.home.resume"
        label = self.texts(key, table=held.table, name=held.name)
        tables = [each.table for each in server.info.tables] if server else []
        if held.tournament and held.table not in tables and not held.is_taken:
            label = f"{self.texts('tournament.back')} {held.tournament} ({held.name})"
        table = self._table_list.call_to(held, server)
        note = f"► {self.texts('tui.home.called', name=table)}" if table else ""
        return self._flow_control("", label, lambda flows: flows.resume(held, server), note)

    def _tournament_row(self, listed: ListedTournament) -> Control:
        texts, (server, info) = self.texts, listed
        facts = [tournament_facts(texts, info)[-1], texts.word("tournament.phase", info.phase)]
        if info.locked:
            facts.append(texts("setting.pin"))
        label = texts("tournament.of", name=shorten(info.organiser, 24))
        return self._flow_control(
            "", label, lambda flows: flows.follow(server, info.tournament), " · ".join(facts)
        )

    def _table_row(self, listed: ListedTable) -> Control:
        texts, table = self.texts, listed.table
        facts = [*summary.game_summary(texts, table), summary.seats_summary(texts, table)]
        if table.locked:
            facts.append(texts("setting.pin"))
        label = texts("tables.of", name=shorten(summary.owner_name(table), 24))
        while len(facts) > 2 and width_of(label + " · ".join(facts)) > _ROW_WIDTH:
            del facts[1]  # Whose table it is matters more than its target.
        full = not spare_seat_count(table)
        return self._flow_control(
            "", label, lambda flows: flows.join(listed, full), " · ".join(facts)
        )

    def _watch(self) -> None:
        tables = self._table_list.tables()
        listed = next((each for each in tables if _row_id(each) == self._selected()), tables[0])
        self._runner.start(lambda flows: flows.join(listed, watch=True))

    def _shown_controls(self) -> list[Control]:
        texts = self.texts
        watch = [Control("w", texts("tables.watch"), self._watch)]
        return [
            *(watch if self._table_list.tables() else []),
            self.find(),
            self.language(),
            self.help(),
            Control(TERMINAL_KEYS["quit"], texts("tui.quit"), self._quit),
        ]

    def to_find(self) -> list[Control]:
        return [] if self._runner.is_busy else [*self._choices.controls, *self._shown_controls()]

    def controls(self) -> list[Control]:
        if self._runner.is_busy:
            return [Control("escape", "", self._runner.cancel)]
        return [*self._choices.by_enter(), *self._choices.controls, *self._shown_controls()]


def _row_id(listed: ListedTable) -> str:
    return f"{listed.server.info.server} {listed.table.table}"
