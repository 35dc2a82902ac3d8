"""The host's past matches and standings."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.names import told_apart
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.bracket import choose_a_past_one
from truco_client.screens.person import PersonPages
from truco_client.screens.result_lists import MatchList, PeopleList, SideBySide
from truco_client.screens.share import share_control
from truco_client.screens.widgets import Caption, KeyBar
from truco_client.session.conventions import KEYS, TERMINAL_KEYS
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_protocol.commands import History
from truco_protocol.people import Standing
from truco_protocol.tables import PastMatch
from truco_protocol.tournaments import PastTournament

_FIGURES = "{:>8}{:>8}{:>9}"
_FIGURES_WIDTH = len(_FIGURES.format("", "", ""))
_NARROWEST_NAME, _WIDEST_NAME = 11, 24


class HistoryScreen(BaseScreen):
    def __init__(
        self,
        ui: Ui,
        session: ServerSession,
        pages: PersonPages,
        closed: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._pages = pages
        self._when_closed = closed
        self._matches: list[PastMatch] = []
        self._standings: list[Standing] = []
        self._night: list[Standing] = []
        self._tournaments: list[PastTournament] = []
        self._top_bar = KeyBar(ui.tap)
        self._complete = False
        self._list, self._people = MatchList(ui, session), PeopleList(ui.tap)
        self._lists = SideBySide(self._list, self._people)
        self._side = "standings"  # Or "night".
        self._empty, self._columns = Caption("remark"), Caption("columns")
        self._headings = {
            key: Caption("title" if key == "title" else "heading")
            for key in ("title", "matches", "standings")
        }
        self._right = Vertical(
            self._headings["standings"], self._columns, self._people, classes="side"
        )

    @property
    def focus_target(self) -> Widget:
        return self._lists.current

    def parts(self) -> Iterable[Widget]:
        left = Vertical(self._headings["matches"], self._empty, self._list)
        return (
            self._headings["title"],
            self._top_bar,
            Horizontal(left, self._right),
            self.bar,
        )

    def on_mount(self) -> None:
        self._session.history_listeners.append(self._reload)
        self._reload()
        self.run_worker(self._pages.mending.check_server(), group="check")

    def _reload(self) -> None:
        self.run_worker(self._load(), exclusive=True)

    def on_unmount(self) -> None:
        self._session.history_listeners.remove(self._reload)
        self._when_closed()

    def on_option_list_option_highlighted(self) -> None:
        if self._list.highlighted == len(self._matches) - 1 and not self._complete:
            self.run_worker(self._load(self._matches[-1].match), exclusive=True)

    async def _load(self, before: int | None = None) -> None:
        try:
            reply = await self._session.send(History, before=before)
        except Problem as problem:
            return self.ui.flash(self.texts.problem(problem))
        self._matches = [*(self._matches if before else []), *(reply.matches or [])]
        self._standings = reply.standings or []
        self._night = [*reply.night.people, *reply.night.partnerships] if reply.night else []
        self._tournaments = reply.past_tournaments or self._tournaments
        self._complete = not reply.more
        return self.ui.redraw()

    def refresh_parts(self) -> None:
        texts = self.texts
        for key, caption in self._headings.items():
            caption.say(texts(f"history.{self._side if key == 'standings' else key}"), palette.GOLD)
        empty = texts("history.empty" if self._complete else "link.connecting")
        self._empty.say("" if self._matches else empty, palette.MUTED)
        self._list.show_matches(self._matches)
        self._show_standings()
        self._lists.show_cursor()
        self._top_bar.display = bool(self._tournaments or self._night)
        self._top_bar.show(self._top_controls())
        self.bar.show(self._shown_controls())

    def _top_controls(self) -> list[Control]:
        label = f"{self.texts('tournament.past')} ({len(self._tournaments)})"
        choose = partial(choose_a_past_one, self.ui, self._session, self._tournaments)
        past = [Control(TERMINAL_KEYS["tournament"], label, choose)] if self._tournaments else []
        controls = past + ([share_control(self.ui, self._session)] if self._night else [])
        mending = self._pages.mending
        if mending.is_possible and any(e.played_at for e in self._matches):
            label = self.texts("tui.results.take_out")
            controls.append(
                Control(KEYS["settings"], label, lambda: self.ui.spawn(mending.choose_a_source()))
            )
        return controls

    def _show_standings(self) -> None:
        width = min(max(self.app.size.width - 69, _NARROWEST_NAME), _WIDEST_NAME)
        self._right.styles.width = width + _FIGURES_WIDTH + 1  # And its scrollbar.
        player, *figures = (
            self.texts(f"history.{key}") for key in ("player", "won", "rating", "with_bots")
        )
        is_rated = self._side == "standings"
        figures[1] *= is_rated
        self._columns.say(player.ljust(width) + _FIGURES.format(*figures), palette.MUTED)
        everyone = [each.name for each in self._standings]

        def control(row: Standing) -> Control:
            names = [row.name] if row.name in everyone else row.name.split(" + ")
            room = width - 2 * (len(names) > 1)
            label = "\n".join(told_apart([name, *everyone], 0, room) for name in names)
            note = _FIGURES.format(
                f"{row.won}/{row.played}" if row.played else "-",
                row.rating or "-" * is_rated,
                f"{row.bot_won or 0}/{row.bot_played}" if row.bot_played else "-",
            )
            return Control("", label, partial(self._pages.choose, names), note)

        rows = self._night if self._side == "night" else self._standings
        self._people.show([control(row) for row in rows])

    def _shown_controls(self) -> list[Control]:
        texts, lists, controls = self.texts, self._lists, []
        on_matches = lists.current is self._list
        label = texts("replay.look_back" if on_matches else "tui.person.open")
        controls += [each._replace(label=label) for each in lists.current.by_enter()]
        if on_matches and self._list.selected:
            controls.append(self._pages.control(self._list.selected_names))
        if self._people.controls:
            key, other = ("right", self._side) if on_matches else ("left", "matches")
            controls.append(Control(key, texts(f"history.{other}"), lists.step(1), repeats=True))
        if self._night:
            other = "standings" if self._side == "night" else "night"
            switch = partial(setattr, self, "_side", other)
            controls.append(Control("tab", texts(f"history.{other}"), switch, repeats=True))
        return [*controls, self.back()]

    def controls(self) -> list[Control]:
        return [*self._shown_controls(), *self._top_controls(), self.help(), self.language()]
