"""Going through a tournament's lists, and the screen of one that is in the history."""

from collections.abc import Hashable, Iterable
from datetime import datetime
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.tournament import TournamentScene, draw_tournament
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.dialogs import Menu
from truco_client.screens.marks import MarksReplayScreen
from truco_client.screens.replay import ReplayScreen
from truco_client.screens.share import share_control
from truco_client.screens.widgets import Picture
from truco_client.session.following import Following
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.session.tournament_rows import ListName, ListRow, RowCursor, lists_of, rows_of
from truco_client.words import tournament as words
from truco_protocol.commands import Replay
from truco_protocol.tournament_state import FixtureInfo
from truco_protocol.tournaments import PastTournament

_PAGE, _ALL = 12, 10_000
_MOVES = {"up": -1, "down": 1, "pageup": -_PAGE, "pagedown": _PAGE, "home": -_ALL, "end": _ALL}


class _ScrollingPicture(Picture):
    def on_mouse_scroll_down(self) -> None:
        self._on_hotspot("wheel", "down")


class BracketScreen(BaseScreen):
    def __init__(self, ui: Ui, session: ServerSession, following: Following) -> None:
        super().__init__(ui)
        self._session = session
        self._following = following
        self._picture = _ScrollingPicture(self._paint, ui.ascii_only, self._on_hotspot)
        self._shown: ListName = lists_of(following)[0]
        self._cursor = RowCursor()

    def _row_control(self, row: ListRow) -> Control | None:
        """Returns what Enter does on that row."""
        raise NotImplementedError

    def _other_controls(self) -> list[Control]:
        """Returns the controls of the bottom bar."""
        raise NotImplementedError

    def _scene(self) -> TournamentScene:
        return TournamentScene(self.texts, self._following, self._shown, self._cursor)

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar

    def refresh_parts(self) -> None:
        self._cursor.show(rows_of(self._following, self._shown))
        self._picture.repaint()
        self.bar.show(self._shown_controls())

    def _paint(self, canvas: Canvas) -> None:
        draw_tournament(canvas, self._scene())
        self.ui.gate.set_targets(canvas.grid.hotspots)

    def _share(self) -> Control:
        return share_control(self.ui, self._session, self._following.state.tournament)

    def _show_list(self, name: ListName) -> None:
        self._shown, self._cursor = name, RowCursor()
        self._cursor.show(rows_of(self._following, name))

    def _step(self, key: str, by: int) -> Control:
        names = lists_of(self._following)
        name = names[(names.index(self._shown) + by) % len(names)]
        label = self.texts(f"tournament.{name}")
        return Control(key, label, partial(self._show_list, name), repeats=True)

    def _by_enter(self) -> list[Control]:
        control = self._cursor.selected and self._row_control(self._cursor.selected)
        return [control._replace(key="enter")] if control else []

    def _shown_controls(self) -> list[Control]:
        steps = [self._step("right", 1)] if len(lists_of(self._following)) > 1 else []
        return [*self._by_enter(), *steps, *self._other_controls()]

    def controls(self) -> list[Control]:
        moves = [
            Control(key, "", partial(self._cursor.move, by), repeats=True)
            for key, by in _MOVES.items()
        ]
        steps = self._step("left", -1), self._step("tab", 1)
        return [*self._shown_controls(), *moves, *steps, self.help(), self.language()]

    def _on_hotspot(self, target: Hashable, key: str) -> None:
        if any(key and row.id == key for row in self._cursor.rows):
            self._cursor.select(key)
            key = "enter"
        for name in lists_of(self._following):
            if name == key:
                self._show_list(name)
        if control := next((each for each in self.controls() if key and each.id == key), None):
            self.ui.tap(target, control)
        self.ui.redraw()


class PastTournamentScreen(BracketScreen):
    def __init__(self, ui: Ui, session: ServerSession, following: Following) -> None:
        super().__init__(ui, session, following)
        self._attention_id = session.place and session.place.attention_id

    def is_valid(self) -> bool:
        place = self._session.place
        return not (place and place.is_needed_since(self._attention_id))

    def _row_control(self, row: ListRow) -> Control | None:
        ui, fixture = self.ui, row.subject
        if not (isinstance(fixture, FixtureInfo) and fixture.matches):
            return None
        replays = replay_controls(ui, self._session, fixture)
        menu = partial(Menu, ui, words.fixture_name(ui.texts, self._following, fixture), replays)
        if len(replays) == 1:
            return replays[0]
        return Control("", ui.texts("replay.look_back"), lambda: ui.open(menu()))

    def _other_controls(self) -> list[Control]:
        return [self._share(), self.back()]


def replay_controls(ui: Ui, session: ServerSession, fixture: FixtureInfo) -> list[Control]:
    async def replay(match: int) -> None:
        """Only the match itself says whether it was played with a real deck."""
        try:
            deal = (await session.send(Replay, match=match)).replay
        except Problem as problem:
            return ui.flash(ui.texts.problem(problem))
        if deal and deal.real_cards:
            return ui.open(MarksReplayScreen(ui, session, deal))
        return ui.open(ReplayScreen(ui, session, match))

    def control(number: int, match: int) -> Control:
        label = ui.texts("replay.look_back")
        label += f" {number}" * (len(fixture.matches) > 1)
        return Control("", label, lambda: ui.spawn(replay(match)))

    return [control(*each) for each in enumerate(fixture.matches, 1)]


def choose_a_past_one(ui: Ui, session: ServerSession, past: list[PastTournament]) -> None:
    texts = ui.texts

    async def show(one: PastTournament) -> None:
        if one.played_at:
            ui.flash(texts("history.replay_at", host=one.played_at), palette.ATTENTION)
            return
        try:
            ui.open(PastTournamentScreen(ui, session, await session.look_up(one.tournament)))
        except Problem as problem:
            ui.flash(texts.problem(problem))

    def control(one: PastTournament) -> Control:
        ended = datetime.fromtimestamp(one.ended).strftime(texts("tui.history.date"))
        return Control(
            "",
            texts.listed(one.champions),
            lambda: ui.spawn(show(one)),
            f"{texts.word('tournament.format', one.format)} · {ended}",
        )

    ui.open(Menu(ui, texts("tournament.past"), list(map(control, past))))
