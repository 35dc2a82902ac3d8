"""The table's screen, for both its lobby and its match, so that a deal never interrupts chat."""

from collections.abc import Hashable, Iterable
from functools import partial

from textual.timer import Timer
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.board import draw_board
from truco_client.draw.canvas import Canvas
from truco_client.draw.lobby import JoinInfo, draw_lobby
from truco_client.draw.outage import draw_outage
from truco_client.draw.scene import Scene
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.chat_row import ChatRow
from truco_client.screens.coach import hint_control, lesson_controls
from truco_client.screens.log import LogScreen
from truco_client.screens.moves import call_controls, card_controls, verse_controls
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.table_menu import Exits, TableMenu
from truco_client.screens.team_talk import TeamTalk
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.own_server import OwnServer
from truco_client.session.profile import Profile
from truco_client.session.server_session import ServerSession
from truco_client.words.coaching import tip_for
from truco_client.words.summary import request_text
from truco_texts.settings import departures_text

_SHORTEST_WAIT = 0.01  # Textual has no timer for less.


class TableScreen(BaseScreen):
    def __init__(
        self, ui: Ui, session: ServerSession, profile: Profile, own_server: OwnServer, exits: Exits
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._profile = profile
        self._own_server = own_server
        self._exits = exits
        self._sender = OrderSender(ui, session)
        self._menu = TableMenu(ui, self._sender, session, profile, exits, own_server.hosting)
        self._talk = TeamTalk(ui, self._sender)
        self._chat = ChatRow(ui, self._sender, session.draft)
        self._picture = Picture(self._paint, ui.ascii_only, self._on_hotspot)
        self._rang_for: object = None
        self._was_online = False
        self._ticker: Timer | None = None

    @property
    def focus_target(self) -> Widget | None:
        return self._chat.line if self._session.draft.is_open else None

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar, self._chat

    def on_mount(self) -> None:
        self._ticker = self.set_interval(1, self._picture.repaint, pause=True)
        self._session.on_change = self._on_change
        self._on_change()
        if problem := self._profile.preferences.problem:
            self._sender.show_problem(problem)

    def _on_change(self) -> None:
        if self._session.ended:
            self._exits.leave_table(self._session.ended)
            return
        place = self._sender.place
        self.ui.gate.set_place(place)
        # A server that has just started knows of no invitation.
        is_back, self._was_online = (
            self._session.is_online > self._was_online,
            self._session.is_online,
        )
        if is_back and (self._session.is_hosting or place.has_other_people):
            self.ui.spawn(self._menu.seat_changes.open_to_friends())
        if self._session.came_late and (rules := departures_text(self.texts, place.table)):
            self.ui.flash(self.texts("house.told", rules=rules), palette.ATTENTION)
        self._session.came_late = False
        if self._session.rivalry.follow(place.table):
            self.ui.spawn(self._ask_about_the_sides())
        if place.teaching:
            self._profile.remember_lesson(place.teaching)
        if (wait := self._session.event_queue.release_due()) is not None:
            self.ui.later(max(wait, _SHORTEST_WAIT), lambda: self._session.on_change())
        awaited_for = self._session.event_queue.as_shown(place).attention_id
        if self._profile.rings and awaited_for not in (None, self._rang_for):
            self.app.bell()
        self._rang_for = awaited_for
        if place.is_awaited:
            self.ui.withdraw_flash(
                *map(self.texts, ("reason.not_your_turn", "reason.not_your_answer"))
            )
        if self._ticker:
            (self._ticker.pause if self._session.seconds_left is None else self._ticker.resume)()
        self.ui.redraw()

    async def _ask_about_the_sides(self) -> None:
        await self._session.rivalry.ask()
        self.ui.redraw()

    def reminder(self) -> str:
        return request_text(self.texts, self._sender.place)

    def refresh_parts(self) -> None:
        self._picture.repaint()
        self._chat.refresh_parts()
        self.bar.display = not self._session.draft.is_open
        answers = self._claim_answers()
        self.bar.show([*answers, self._bar_controls()[-1]] if answers else self._bar_controls())

    def typed(self) -> None:
        self._session.draft.text = self._chat.line.value

    def _scene(self) -> Scene:
        session = self._session
        place = session.event_queue.as_shown(self._sender.place)
        is_beginner = bool(place.teaching) or self._profile.preferences.is_on("beginner")
        return Scene(
            place.table,
            place.view,
            place.version,
            self.texts,
            session.table_log,
            session.seconds_left,
            typing=session.draft.is_open,
            own_name=place.own_name,
            teaching=place.teaching,
            tip=tip_for(self.texts, place, session.hint, is_beginner),
            suggested=session.hint or (place.teaching.move if place.teaching else None),
            is_beginner=is_beginner,
            wins=session.rivalry.wins,
        )

    def _paint(self, canvas: Canvas) -> None:
        scene, status = self._scene(), self._session.status
        if scene.phase == "lobby":
            session = self._session
            join_info = JoinInfo(session.addresses_for_friends, session.why_no_address, session.pin)
            draw_lobby(canvas, scene, join_info, self._button_controls())
        else:
            offers = call_controls(self._sender, self.texts, on_offer_only=True)
            offers = [
                each._replace(label=f"►{each.label}◄")
                if scene.suggested and each.action == scene.suggested.action
                else each
                for each in offers
            ]
            # Until then, the buttons would give the end away.
            is_caught_up = scene.view is self._sender.place.view
            in_the_bar = {each.key for each in self._claim_answers()}
            others = [
                each
                for each in self._button_controls()
                if is_caught_up and each.key not in in_the_bar
            ]
            draw_board(canvas, scene, offers + others)
        if status.state == "reconnecting":
            draw_outage(canvas, self.texts, status.problem, self._may_restart)
        self.ui.gate.set_targets(canvas.grid.hotspots)

    def _on_hotspot(self, target: Hashable, key: str) -> None:
        self._chat.close()
        if control := next((each for each in self._table_controls() if each.key == key), None):
            self.ui.tap(target, control)
        self.ui.redraw()

    def controls(self) -> list[Control]:
        return self._chat.controls() if self._session.draft.is_open else self._table_controls()

    def _table_controls(self) -> list[Control]:
        place = self._sender.place
        controls = []
        if self._may_restart:
            controls.append(Control(KEYS["start"], "", lambda: self.ui.spawn(self._restart())))
        if place.phase == "playing":
            controls += card_controls(self._sender) + call_controls(self._sender, self.texts)
            controls += [*self._signal_and_phrase_controls(), hint_control(self.ui, self._session)]
        elif place.phase == "lobby":
            controls += map(self._menu.seating.seat_control, range(place.table.players))
        controls += [Control(key, "", self._open_log) for key in ("up", "pageup")]
        controls += [self._team_chat(), self._team_chat()._replace(key=KEYS["team_chat"])]
        return [
            *controls,
            *self._button_controls(),
            *self._bar_controls(),
            self._menu.seat_changes.invite(),
            self._menu.last_hand(),
            self.language(),
        ]

    def _button_controls(self) -> list[Control]:
        place = self._sender.place
        if place.teaching and place.teaching.over:
            return lesson_controls(self.ui, self._sender)
        controls = self._menu.current_controls()
        if place.is_playing:
            verse = verse_controls(self._sender, self.ui, self._session.table_log.has_recited)
            controls = [*verse, *self._talk.current_controls(), *controls]
        if place.phase == "playing" and place.view.awaited is None:
            controls.append(self._menu.last_hand())
        return controls

    def _claim_answers(self) -> list[Control]:
        """They take the bottom bar during a hand, when the calls may leave no other room."""
        place = self._sender.place
        return (
            self._menu.seating.claim_answers() if place.is_playing and place.claim_to_answer else []
        )

    def _bar_controls(self) -> list[Control]:
        texts, place = self.texts, self._sender.place
        has_partners = place.view.team_chat and place.is_playing and place.has_cards
        controls = self._signal_and_phrase_controls() if has_partners else []
        controls += (consult := self._talk.consult())
        hints = [hint_control(self.ui, self._session)] * (place.table.hints and place.is_awaited)
        controls += hints
        write = partial(self._session.draft.open, "all")
        controls.append(Control(KEYS["chat"], texts("chat.title"), write))
        if place.view.team_chat and not (consult or hints):  # The bar has no room for all.
            controls.append(self._team_chat())
        menu = Control(KEYS["menu"], texts("tui.menu"), partial(self._menu.open, self._open_log))
        return [*controls, self.help(), menu]

    def _signal_and_phrase_controls(self) -> list[Control]:
        return [
            Control(KEYS["signals"], self.texts("signal.title"), self._talk.signals),
            Control(KEYS["phrases"], self.texts("phrase.title"), self._talk.phrases),
        ]

    def _team_chat(self) -> Control:
        """It opens even when team talk is off, or the message would be typed onto the table."""
        return Control(
            "tab", self.texts("tui.team_chat"), partial(self._session.draft.open, "team")
        )

    def _open_log(self) -> None:
        self.ui.open(LogScreen(self.ui, self._session.table_log))

    @property
    def _may_restart(self) -> bool:
        is_local = self._session.connection.server.address.is_loopback
        return not self._session.is_online and self._own_server.in_use and is_local

    async def _restart(self) -> None:
        self.ui.flash(self.texts("tui.home.starting"), palette.ATTENTION)
        try:
            await self._own_server.start(self._session.connection.server.address.port)
        except Problem as problem:
            self._sender.show_problem(problem)
