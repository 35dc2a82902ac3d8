"""At a table, in its lobby or in play. One screen for both, so that a deal never cuts a chat."""

from collections.abc import Hashable, Iterable
from functools import partial

from textual.timer import Timer
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.lobby import WayToTheTable, draw_lobby
from truco_client.draw.outage import draw_outage
from truco_client.draw.scene import Scene
from truco_client.draw.table import draw_table
from truco_client.network.problems import Problem
from truco_client.screens.chat_row import ChatRow
from truco_client.screens.coach import hint_control, lesson_controls
from truco_client.screens.courier import Courier
from truco_client.screens.log import LogScreen
from truco_client.screens.moves import call_controls, card_controls, verse_controls
from truco_client.screens.page import Page, Shell
from truco_client.screens.table_menu import Exits, TableMenu
from truco_client.screens.team_talk import TeamTalk
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.own_server import OwnServer
from truco_client.session.profile import Profile
from truco_client.session.visit import Visit
from truco_client.words.coaching import tip_for
from truco_texts.settings import departures_text

_SHORTEST_WAIT = 0.01  # Textual has no timer for less.


class TableScreen(Page):
    def __init__(
        self, shell: Shell, visit: Visit, profile: Profile, own_server: OwnServer, exits: Exits
    ) -> None:
        super().__init__(shell)
        self._visit = visit
        self._profile = profile
        self._own_server = own_server
        self._exits = exits
        self._courier = Courier(shell, visit)
        self._menu = TableMenu(shell, self._courier, visit, profile, exits, own_server.hosting)
        self._talk = TeamTalk(shell, self._courier)
        self._chat = ChatRow(shell, self._courier, visit.draft)
        self._picture = Picture(self._paint, shell.ascii_only, self._point)
        self._rang_for: object = None
        self._was_online = False
        self._ticker: Timer | None = None

    @property
    def keyed(self) -> Widget | None:
        return self._chat.line if self._visit.draft.is_open else None

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar, self._chat

    def on_mount(self) -> None:
        self._ticker = self.set_interval(1, self._picture.repaint, pause=True)
        self._visit.on_news = self._on_news
        self._on_news()
        if problem := self._profile.preferences.problem:
            self._courier.refuse(problem)

    def _on_news(self) -> None:
        if self._visit.ended:
            self._exits.walk_out(self._visit.ended)
            return
        place = self._courier.place
        self.shell.gate.watch(place)
        # A server that has just started knows of no invitation.
        is_back, self._was_online = self._visit.is_online > self._was_online, self._visit.is_online
        if is_back and (self._visit.is_hosting or place.has_company):
            self.shell.spawn(self._menu.own_place.open_to_friends())
        if self._visit.came_late and (rules := departures_text(self.texts, place.table)):
            self.shell.flash(self.texts("house.told", rules=rules), palette.ATTENTION)
        self._visit.came_late = False
        if (wait := self._visit.teller.go_on()) is not None:
            self.shell.later(max(wait, _SHORTEST_WAIT), lambda: self._visit.on_news())
        awaited_for = self._visit.teller.so_far(place).wanted_for
        if self._profile.rings and awaited_for not in (None, self._rang_for):
            self.app.bell()
        self._rang_for = awaited_for
        if place.is_awaited:
            self.shell.withdraw_flash(
                *map(self.texts, ("reason.not_your_turn", "reason.not_your_answer"))
            )
        if self._ticker:
            (self._ticker.pause if self._visit.seconds_left is None else self._ticker.resume)()
        self.shell.redraw()

    def fill(self) -> None:
        self._picture.repaint()
        self._chat.fill()
        self.bar.display = not self._visit.draft.is_open
        answers = self._claim_answers()
        self.bar.show([*answers, self._usual()[-1]] if answers else self._usual())

    def typed(self) -> None:
        self._visit.draft.text = self._chat.line.value

    def _scene(self) -> Scene:
        visit = self._visit
        place = visit.teller.so_far(self._courier.place)
        is_beginner = self._profile.preferences.is_on("beginner")
        return Scene(
            place.table,
            place.view,
            place.version,
            self.texts,
            visit.story,
            visit.seconds_left,
            typing=visit.draft.is_open,
            own_name=place.own_name,
            teaching=place.teaching,
            tip=tip_for(self.texts, place, visit.hint, is_beginner),
            suggested=visit.hint or (place.teaching.move if place.teaching else None),
            is_beginner=is_beginner,
        )

    def _paint(self, canvas: Canvas) -> None:
        scene, link = self._scene(), self._visit.link
        if scene.phase == "lobby":
            visit = self._visit
            way_in = WayToTheTable(visit.addresses_for_friends, visit.why_no_address, visit.pin)
            draw_lobby(canvas, scene, way_in, self._prominent())
        else:
            offers = call_controls(self._courier, self.texts, on_offer_only=True)
            offers = [
                each._replace(label=f"►{each.label}◄")
                if scene.suggested and each.action == scene.suggested.action
                else each
                for each in offers
            ]
            is_told = scene.view is self._courier.place.view  # Or the keys would give the end away.
            in_the_bar = {each.key for each in self._claim_answers()}
            others = [each for each in self._prominent() if is_told and each.key not in in_the_bar]
            draw_table(canvas, scene, offers + others)
        if link.state == "reconnecting":
            draw_outage(canvas, self.texts, link.problem, self._may_restart)
        self.shell.gate.show(canvas.grid.hotspots)

    def _point(self, target: Hashable, key: str) -> None:
        self._chat.close()
        if control := next((each for each in self._of_the_table() if each.key == key), None):
            self.shell.tap(target, control)
        self.shell.redraw()

    def controls(self) -> list[Control]:
        return self._chat.controls() if self._visit.draft.is_open else self._of_the_table()

    def _of_the_table(self) -> list[Control]:
        place = self._courier.place
        controls = []
        if self._may_restart:
            controls.append(Control(KEYS["start"], "", lambda: self.shell.spawn(self._restart())))
        if place.phase == "playing":
            controls += card_controls(self._courier) + call_controls(self._courier, self.texts)
            controls += [*self._whispers(), hint_control(self.shell, self._visit)]
        elif place.phase == "lobby":
            controls += map(self._menu.seating.seat_control, range(place.table.players))
        controls += [Control(key, "", self._open_log) for key in ("up", "pageup")]
        controls += [self._team_chat(), self._team_chat()._replace(key=KEYS["team_chat"])]
        return [
            *controls,
            *self._prominent(),
            *self._usual(),
            self._menu.own_place.invite(),
            self._menu.last_hand(),
            self.language(),
        ]

    def _prominent(self) -> list[Control]:
        place = self._courier.place
        if place.teaching and place.teaching.over:
            return lesson_controls(self.shell, self._courier)
        controls = self._menu.of_the_moment()
        if place.is_playing:
            verse = verse_controls(self._courier, self.shell, self._visit.story.has_recited)
            controls = [*verse, *self._talk.of_the_moment(), *controls]
        if place.phase == "playing" and place.view.awaited is None:
            controls.append(self._menu.last_hand())
        return controls

    def _claim_answers(self) -> list[Control]:
        """They take the bottom bar during a hand, when the calls may leave no other room."""
        place = self._courier.place
        return self._menu.seating.answers() if place.is_playing and place.claim_to_answer else []

    def _usual(self) -> list[Control]:
        texts, place = self.texts, self._courier.place
        controls = self._whispers() if place.has_team_talk and place.is_playing else []
        controls += (consult := self._talk.consult())
        hints = [hint_control(self.shell, self._visit)] * (place.table.hints and place.is_awaited)
        controls += hints
        write = partial(self._visit.draft.open, "all")
        controls.append(Control(KEYS["chat"], texts("chat.title"), write))
        if place.has_team_talk and not (consult or hints):  # The bar has no room for all.
            controls.append(self._team_chat())
        menu = Control(KEYS["menu"], texts("tui.menu"), partial(self._menu.open, self._open_log))
        return [*controls, self.help(), menu]

    def _whispers(self) -> list[Control]:
        return [
            Control(KEYS["signals"], self.texts("signal.title"), self._talk.signals),
            Control(KEYS["phrases"], self.texts("phrase.title"), self._talk.phrases),
        ]

    def _team_chat(self) -> Control:
        """It opens even when team talk is off, or the message would be typed onto the table."""
        return Control("tab", self.texts("tui.team_chat"), partial(self._visit.draft.open, "team"))

    def _open_log(self) -> None:
        self.shell.open(LogScreen(self.shell, self._visit.story))

    @property
    def _may_restart(self) -> bool:
        is_local = self._visit.connection.server.address.is_loopback
        return not self._visit.is_online and self._own_server.in_use and is_local

    async def _restart(self) -> None:
        self.shell.flash(self.texts("tui.home.starting"), palette.ATTENTION)
        try:
            await self._own_server.start(self._visit.connection.server.address.port)
        except Problem as problem:
            self._courier.refuse(problem)
