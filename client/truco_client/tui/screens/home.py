"""The first screen: your seat back, the network's tables, and the ways to start one."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from textual.worker import Worker

from truco_client.addresses import Address
from truco_client.problems import Problem
from truco_client.settings import HeldSeat
from truco_client.tui import summary
from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, draw_buttons, draw_choice
from truco_client.tui.draw.canvas import Canvas, shorten
from truco_client.tui.draw.logo import draw_logo
from truco_client.tui.screens.painted import Painted, draw_message
from truco_protocol.tables import TableInfo

if TYPE_CHECKING:
    from truco_client.probe import Server
    from truco_client.tui.arrival import Arrival

Errand = Callable[["Arrival"], Awaitable[object]]


class Row(NamedTuple):
    button: Button
    errand: Errand
    name: str = ""  # Keeps the cursor on a table while the list changes around it.
    watch: Errand | None = None


def _least_inviting_last(table: TableInfo) -> tuple[bool, ...]:
    return summary.is_deserted(table), None not in table.seats, table.phase != "lobby"


class Home(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.servers: list[Server] = []
        self.notice: Problem | None = None  # Why the last thing tried didn't work.
        self.busy = ""  # The key of what to say while an errand runs.
        self.typed_address = ""
        self._named: set[Address] = set()  # Worth asking, whether announced or not.
        self._why_none: Problem | None = None
        self._searched = False
        self._cursor: str | None = None
        self._errand: Worker[None] | None = None
        self._search: Worker[None] | None = None

    def on_mount(self) -> None:
        self.notice = self.truco.settings.problem
        self.call_after_refresh(self._launch)

    def _launch(self) -> None:
        app = self.truco
        launching = self.run_worker(self._run(lambda arrival: arrival.as_launched()))
        # With nothing to ask or to join, it need not hold up the first key.
        if app.launch.command != "home" or not app.player:
            self._errand = launching

    def search(self) -> None:
        """Keeps the list of tables up to date, until `stop_searching`."""
        self.stop_searching()
        also = self._named | {seat.address for seat in self.truco.settings.held_seats()}
        self._search = self.run_worker(self.truco.finder.watch(self.show_servers, *also))

    def list_also(self, servers: "list[Server]") -> None:
        self._named |= {server.address for server in servers}
        self.show_servers(servers)
        self.search()

    def stop_searching(self) -> None:
        if self._search:
            self._search.cancel()

    def show_servers(self, found: "list[Server] | Problem") -> None:
        self._searched = True
        self.servers, self._why_none = ([], found) if isinstance(found, Problem) else (found, None)
        self.repaint()

    async def _run(self, errand: Errand) -> None:
        # In a thread, so that keys are answered while the network's libraries load.
        module = await asyncio.to_thread(import_module, "truco_client.tui.arrival")
        await module.Arrival(self.truco).attempt(errand)

    def _listed(self) -> list[Row]:
        offers = [row for seat in self.truco.settings.held_seats() if (row := self._offer(seat))]
        tables = [(server, table) for server in self.servers for table in server.info.tables]
        tables.sort(key=lambda each: _least_inviting_last(each[1]))
        rows = offers + [self._table_row(server, table) for server, table in tables]
        return [
            row._replace(button=row.button._replace(key=str(number)))
            for number, row in enumerate(rows, 1)
        ]

    def _offer(self, held: HeldSeat) -> Row | None:
        """Your seat back, if its table is there, or is on your own server and that is stopped."""
        app = self.truco
        server = next((each for each in self.servers if each.info.server == held.server), None)
        tables = server.info.tables if server else []
        table = next((each for each in tables if each.table == held.table), None)
        if table is None and (server or held.address not in app.hosting.last_address()):
            return None
        if held.name != app.player:
            playing = table and any(s and s.name == held.name and s.connected for s in table.seats)
            if playing or app.launch.name:
                return None
        label = self.texts("tui.home.resume", table=held.table, name=held.name)
        name = f"{held.server} {held.name}"
        return Row(Button("", label), lambda arrival: arrival.resume(held, server), name)

    def _table_row(self, server: "Server", table: TableInfo) -> Row:
        texts = self.texts
        facts = [*summary.game_summary(texts, table), summary.room_summary(texts, table)]
        if table.locked:
            facts.append(texts("setting.pin"))
        label = texts("tables.of", name=shorten(summary.owner_name(table), 24))
        full = None not in table.seats
        return Row(
            Button("", label, " · ".join(facts)),
            lambda arrival: arrival.join(server, table.table, watch=full),
            f"{server.info.server} {table.table}",
            lambda arrival: arrival.join(server, table.table, watch=True),
        )

    def _actions(self) -> list[Row]:
        texts = self.texts
        return [
            Row(Button("h", texts("tables.create")), lambda arrival: arrival.host(), "h"),
            Row(Button("b", texts("tui.home.bots")), lambda arrival: arrival.play_bots(), "b"),
            Row(Button("j", texts("tui.home.join")), lambda arrival: arrival.ask_address(), "j"),
        ]

    def _selected(self, rows: list[Row]) -> int:
        return next((at for at, row in enumerate(rows) if row.name == self._cursor), 0)

    def paint(self, canvas: Canvas) -> None:
        texts = self.texts
        logo_rows = 8 if canvas.height < 34 else 12
        draw_logo(canvas.rows(0, logo_rows), texts("tui.home.motto"))
        body = canvas.rows(logo_rows + 1, min(canvas.height - logo_rows - 3, 18))
        body = body.middle(76, body.height)
        listed, actions = self._listed(), self._actions()
        selected = self._selected(listed + actions)
        self._paint_tables(body.rows(0, body.height - 4), listed, selected)
        body.write(0, body.height - 4, "─" * body.width, palette.FAINT)
        for index, row in enumerate(actions):
            line = body.rows(body.height - 3 + index)
            draw_choice(line, row.button, len(listed) + index == selected)
        buttons = [Button("w", texts("tables.watch"))] if any(row.watch for row in listed) else []
        buttons += [
            Button("p", texts("history.title")),
            Button("n", shorten(self.truco.player, 14) or texts("tui.home.name")),
            Button("i", texts("common.language")),
            Button("?", texts("common.help")),
            Button("q", texts("tui.quit")),
        ]
        draw_buttons(canvas.rows(canvas.height - 1), buttons, quiet=True)
        if self.busy:
            draw_message(canvas, texts(self.busy), palette.ATTENTION)

    def _paint_tables(self, canvas: Canvas, rows: list[Row], selected: int) -> None:
        texts = self.texts
        top = 0
        if self.notice:
            words = texts(self.notice.key, **self.notice.values)
            top = canvas.paragraph(0, words, palette.WARNING) + 1
        canvas.write(0, top, "─" * canvas.width, palette.FAINT)
        canvas.write(0, top, f"{texts('tui.home.tables')} ", palette.BOLD)
        room = max(canvas.height - top - 1, 1)
        first = max(min(selected, len(rows) - 1) - room + 1, 0)
        for index, row in enumerate(rows[first : first + room], first):
            draw_choice(canvas.rows(top + 1 + index - first), row.button, index == selected)
        if len(rows) > room:
            canvas.right(top, f" ↑↓ {len(rows)}", palette.MUTED)
        if not any(row.watch for row in rows):
            words = texts("tables.none" if self._searched else "tui.home.searching")
            if self._why_none and not self.notice:
                words = texts(self._why_none.key, **self._why_none.values)
            canvas.inset(2).paragraph(top + len(rows) + 2, words, palette.MUTED)

    def press(self, key: str) -> None:
        rows = self._listed() + self._actions()
        selected = self._selected(rows)
        errands: dict[str, Errand | None] = {
            **{row.button.key: row.errand for row in rows},
            "enter": rows[selected].errand,
            "w": rows[selected].watch or next((row.watch for row in rows if row.watch), None),
            "p": lambda arrival: arrival.browse_history(),
            "n": lambda arrival: arrival.ask_name(),
        }
        if key == "q":
            self.truco.leave()
        elif self._errand and not self._errand.is_finished:
            if key == "escape":
                self._errand.cancel()
        elif key in ("up", "down"):
            self._cursor = rows[(selected + (1 if key == "down" else -1)) % len(rows)].name
        elif errand := errands.get(key):
            self.notice = None
            self._errand = self.run_worker(self._run(errand))
        else:
            super().press(key)
