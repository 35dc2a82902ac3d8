"""What every table's screen has: the lobby, the chat and the connection.

One screen serves both the lobby and the match, so that a start never interrupts chat.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar

from textual.timer import Timer
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.lobby import JoinInfo, draw_lobby
from truco_client.draw.outage import draw_outage
from truco_client.draw.scene import Scene
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.chat_row import ChatRow
from truco_client.screens.log import LogScreen
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.restart import restart_controls
from truco_client.screens.table_menu import Exits, TableMenu
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import KEYS
from truco_client.session.cover import covered
from truco_client.session.gate import Control
from truco_client.session.own_server import OwnServer
from truco_client.session.place import Place
from truco_client.session.profile import Profile
from truco_client.session.server_session import ServerSession
from truco_client.session.takeover import can_be_taken_over
from truco_client.words.coaching import tip_for
from truco_client.words.reminder import waiting_text
from truco_protocol.guides import TableGuide
from truco_texts.settings import departures_text

_SHORTEST_WAIT = 0.01  # Textual has no timer for less.


class AtTableScreen(BaseScreen):
    REAL_CARDS: ClassVar[bool]  # The kind of table that it is for.

    def __init__(
        self, ui: Ui, session: ServerSession, profile: Profile, own_server: OwnServer, exits: Exits
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._profile = profile
        self._own_server = own_server
        self._exits = exits
        self._sender = OrderSender(ui, session)
        self._chat = ChatRow(ui, self._sender, session.draft)
        self._picture = Picture(self._paint, ui.ascii_only, self._on_hotspot)
        self._rang_for: object = None
        self._told_of = session.opened
        self._next_look: object = None
        self._was_online = False
        self._ticker: Timer | None = None

    @cached_property
    def _menu(self) -> TableMenu:
        raise NotImplementedError

    @property
    def _is_covered(self) -> bool:
        return self._profile.covers(self._sender.place)

    def _in_view(self, place: Place) -> Place:
        return covered(place) if self._is_covered else place

    def _follow_the_match(self, shown: Place) -> None:
        """Called after each change at the table."""

    def _more_to_find(self) -> list[Control]:
        return self._button_controls()

    def _paint_match(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError

    def _match_controls(self) -> list[Control]:
        """Those that are neither buttons nor in the bar."""
        raise NotImplementedError

    def _button_controls(self) -> list[Control]:
        raise NotImplementedError

    def _bar_controls(self) -> list[Control]:
        raise NotImplementedError

    @property
    def focus_target(self) -> Widget | None:
        return self._chat.line if self._session.draft.is_open else None

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar, self._chat

    def on_mount(self) -> None:
        self._ticker = self.set_interval(1, self.ui.redraw, pause=True)
        self._session.on_change = self._on_change
        self._on_change()
        if problem := self._profile.preferences.problem:
            self._sender.show_problem(problem)

    def on_unmount(self) -> None:
        self._session.takeover.stop()

    def _on_change(self) -> None:
        if self._session.ended:
            self._exits.leave_table(self._session.ended)
            return
        place = self._sender.place
        if place.table.tournament and place.table.tournament == self._session.cancelled:
            self._exits.leave_table(Problem("tournament.cancelled"))
            return
        if place.table.real_cards != self.REAL_CARDS:
            self._session.on_change = lambda: None
            self._exits.change_screen()
            return
        self.ui.gate.set_place(place)
        wait = self._session.event_queue.release_due()
        self._follow_the_match(shown := self._session.event_queue.as_shown(place))
        # A server that has just started knows of no invitation.
        is_back, self._was_online = (
            self._session.is_online > self._was_online,
            self._session.is_online,
        )
        if is_back and (self._session.is_hosting or place.has_other_people):
            self.ui.spawn(self._menu.seat_changes.open_to_friends())
        if self._way_on:
            self._session.takeover.watch(place, self._session.connection.server)
        else:
            self._session.takeover.stop()
        if (keeper := self._session.keeper) and keeper.problem:
            self._sender.show_problem(keeper.problem)
            keeper.problem = None
        if self._session.came_late and (rules := departures_text(self.texts, place.table)):
            self.ui.flash(self.texts("house.told", rules=rules), palette.ATTENTION)
        self._session.came_late = False
        if (opened := self._session.opened) and opened is not self._told_of:
            self.ui.flash(self.texts("tournament.opened", name=opened.organiser), palette.ATTENTION)
        self._told_of = opened
        if self._session.rivalry.follow(place.table):
            self.ui.spawn(self._ask_about_the_sides())
        if place.teaching:
            self._profile.remember_lesson(place.teaching)
        if wait is not None:
            self._come_back_in(max(wait, _SHORTEST_WAIT))
        awaited_for = shown.attention_id
        is_called = self._menu.tournament.is_calling(shown) and self._session.take_new_call()
        if self._profile.rings and (is_called or awaited_for not in (None, self._rang_for)):
            self.app.bell()
        self._rang_for = awaited_for
        if place.is_awaited:
            self.ui.withdraw_flash(
                *map(self.texts, ("reason.not_your_turn", "reason.not_your_answer"))
            )
        if self._ticker:
            (self._ticker.pause if self._session.seconds_left is None else self._ticker.resume)()
        self.ui.redraw()

    def _come_back_in(self, seconds: float) -> None:
        def come_back() -> None:
            if self._next_look is come_back:  # A later change has its own timer.
                self._session.on_change()

        self._next_look = come_back
        self.ui.later(seconds, come_back)

    async def _ask_about_the_sides(self) -> None:
        await self._session.rivalry.ask()
        self.ui.redraw()

    def reminder(self) -> str:
        place, tournament = self._sender.place, self._menu.tournament
        call = tournament.news(place) if tournament.is_calling(place) else ""
        shown = self._in_view(self._session.event_queue.as_shown(place))
        turn = waiting_text(self.texts, shown, self._session.seconds_left)
        return " · ".join(filter(None, (turn, self.texts.said(place.guide.request) or call)))

    def refresh_parts(self) -> None:
        self._picture.repaint()
        self._chat.refresh_parts()
        self._chat.line.password = self._is_covered and self._session.draft.to == "team"
        self.bar.display = not self._session.draft.is_open
        self.bar.show(self._shown_in_the_bar())

    def _shown_in_the_bar(self) -> list[Control]:
        return self._bar_controls()

    def typed(self) -> None:
        self._session.draft.text = self._chat.line.value

    def _scene(self) -> Scene:
        session = self._session
        whole, is_covered = session.event_queue.as_shown(self._sender.place), self._is_covered
        place, hint = self._in_view(whole), None if is_covered else session.hint
        is_beginner = bool(place.teaching) or self._profile.preferences.is_on("beginner")
        is_beginner &= not is_covered
        return Scene(
            place.table,
            place.view,
            place.version,
            self.texts,
            session.table_log,
            session.seconds_left,
            typing=session.draft.is_open,
            guide=self._with_own_question(place),
            words=place.words,
            teaching=place.teaching,
            motion=session.event_queue.animation.motion,
            verse=session.event_queue.animation.verse,
            is_covered=is_covered,
            is_asked=is_covered and whole.is_asked_by_a_partner,
            tip=tip_for(self.texts, place, hint, is_beginner),
            suggested=hint or (place.teaching.move if place.teaching else None),
            is_beginner=is_beginner,
            rivalry=self.texts.said(session.rivalry.text),
            tournament_news=self._menu.tournament.news(place),
            is_called=self._menu.tournament.is_calling(place),
        )

    def _with_own_question(self, place: Place) -> TableGuide:
        if (keeper := self._session.keeper) and keeper.asks(place):
            return replace(place.guide, request={self.texts.lang: self.texts("tui.results.ask")})
        return place.guide

    def _paint(self, canvas: Canvas) -> None:
        scene, status = self._scene(), self._session.status
        if scene.phase == "lobby":
            session = self._session
            join_info = JoinInfo.of(session)
            draw_lobby(canvas, scene, join_info, self._button_controls())
        else:
            self._paint_match(canvas, scene)
        if status.state == "reconnecting":
            self._paint_outage(canvas)
        self.ui.gate.set_targets(canvas.grid.hotspots)

    def _paint_outage(self, canvas: Canvas) -> None:
        rows = 7 if canvas.height >= 40 else 4
        draw_outage(
            canvas, self.texts, self._session.status.problem, self._may_restart, rows, self._way_on
        )

    def _on_hotspot(self, target: Hashable, key: str) -> None:
        self._chat.close()
        if control := next((e for e in self._table_controls() if key and e.id == key), None):
            self.ui.tap(target, control)
        self.ui.redraw()

    def controls(self) -> list[Control]:
        return self._chat.controls() if self._session.draft.is_open else self._table_controls()

    def _table_controls(self) -> list[Control]:
        place = self._sender.place
        controls = restart_controls(self.ui, self._session, self._own_server)
        if self._way_on and (go_on := self._exits.go_on_elsewhere):
            controls.append(Control(KEYS["start"], "", go_on))
        if place.phase == "lobby" and not place.table.tournament:
            controls += map(self._menu.seating.seat_control, range(place.table.players))
        return [
            *controls,
            *self._button_controls(),
            *self._match_controls(),
            *(self._log()._replace(key=key) for key in ("up", "pageup")),
            *self._bar_controls(),
            *self._menu.with_keys(),
            self.language(),
        ]

    def to_find(self) -> list[Control]:
        shown = [each for each in self._bar_controls() if each.key != KEYS["menu"]]
        return [*self._menu.to_find(), self._log(), *shown, *self._more_to_find()]

    def _menu_control(self) -> Control:
        return Control(KEYS["menu"], self.texts("tui.menu"), partial(self._menu.open, self.find()))

    def _log(self) -> Control:
        screen = partial(LogScreen, self.ui, self._session.table_log, self._is_covered)
        return Control("", self.texts("tui.log"), lambda: self.ui.open(screen()))

    @property
    def _may_restart(self) -> bool:
        return bool(restart_controls(self.ui, self._session, self._own_server))

    @property
    def _way_on(self) -> str:
        """What to offer once the host has stopped answering, if anything."""
        session = self._session
        is_gone = session.status.state == "reconnecting" and session.status.problem
        is_possible = self._exits.go_on_elsewhere and can_be_taken_over(self._sender.place)
        if not (is_gone and is_possible) or self._may_restart:
            return ""
        if found := session.takeover.found:
            host = found.server.info.host or str(found.server.address)
            return self.texts("tui.takeover.found", name=host)
        return self.texts("tui.takeover.offer")
