"""At a table, in its lobby or in play. One screen for both, so that a deal never cuts a chat."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from truco_client.addresses import Address, addresses_for_friends
from truco_client.problems import Problem
from truco_client.tui.controls import Controls
from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import draw_buttons
from truco_client.tui.draw.canvas import Canvas
from truco_client.tui.draw.lobby import draw_lobby
from truco_client.tui.draw.outage import draw_outage
from truco_client.tui.draw.table import draw_table, offer_buttons
from truco_client.tui.guard import Guard
from truco_client.tui.keys import CALLS_BY_KEY, CARD_KEYS
from truco_client.tui.scene import Scene
from truco_client.tui.screens.chat import ChatBox
from truco_client.tui.screens.dialogs import confirm
from truco_client.tui.screens.painted import Painted
from truco_client.tui.visit import Visit
from truco_protocol.actions import Action
from truco_protocol.commands import Act, Command
from truco_protocol.messages import Update


class Room(Painted):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        assert visit.update is not None
        self.visit = visit
        self.chat = ChatBox(self)
        self._update: Update = visit.update
        self._guard = Guard(self.truco.clock)
        self._awaited_for: object = None
        self._deadline: float | None = None
        self._ticker: Timer | None = None

    @property
    def scene(self) -> Scene:
        left = None
        if self._deadline is not None:
            left = max(math.ceil(self._deadline - self.truco.clock()), 0)
        return Scene(self.texts, self._update.table, self._update.view, self.visit.story, left)

    def compose(self) -> ComposeResult:
        yield self.picture
        yield self.chat

    def on_mount(self) -> None:
        self._ticker = self.set_interval(1, self.repaint, pause=True)
        self.visit.on_news = self._on_news
        self._follow(self._update)
        self._on_news()
        if problem := self.truco.settings.problem:
            self.refuse(problem)

    def uncovered(self) -> None:
        super().uncovered()
        self._guard.uncover()

    def on_resize(self) -> None:
        self.chat.place()
        if not self.too_small and self.app.screen is self:
            self._guard.uncover()

    def _on_news(self) -> None:
        if self.visit.ended:
            self.walk_out(self.visit.ended)
            return
        if self.visit.update and self.visit.update is not self._update:
            self._follow(self.visit.update)
        for screen in self.app.screen_stack:
            if isinstance(screen, Painted):
                screen.repaint()

    def _follow(self, update: Update) -> None:
        self._update = update
        app, view = self.truco, update.view
        self._guard.watch(view, covered=self.too_small or app.screen is not self)
        awaited_for = (view.deal, len(view.hands), view.call) if self.scene.is_awaited else None
        if app.rings and awaited_for not in (None, self._awaited_for):
            app.bell()
        self._awaited_for = awaited_for
        self._deadline = None if update.clock is None else app.clock() + update.clock
        if self._ticker:
            (self._ticker.pause if update.clock is None else self._ticker.resume)()

    def _addresses(self) -> list[Address]:
        address = self.visit.connection.server.address
        return addresses_for_friends(address.port) if address.is_loopback else [address]

    def walk_out(self, why: Problem | None = None) -> None:
        """Back to the home screen. Unless the place is gone, the server holds it."""
        app = self.truco
        self.visit.on_news = lambda: None
        app.visit = None
        app.spawn(self.visit.connection.close())
        app.home.notice = None if why and why.key == "left.left" else why
        app.home.search()
        app.go_home()
        app.home.repaint()

    def paint(self, canvas: Canvas) -> None:
        scene, link = self.scene, self.visit.link
        controls = Controls(self)
        body, footer = canvas.rows(0, canvas.height - 1), canvas.rows(canvas.height - 1)
        if scene.table.phase == "lobby":
            draw_lobby(body, scene, self._addresses(), self.visit.pin, controls.prominent())
        else:
            draw_table(body, scene, offer_buttons(scene) + controls.prominent())
        if self.chat.display:
            self.chat.paint(footer)
        else:
            draw_buttons(footer, controls.usual(), quiet=True)
        if link.state == "reconnecting":
            draw_outage(body, self.texts, link.problem, self._may_restart)

    @property
    def _may_restart(self) -> bool:
        address, down = self.visit.connection.server.address, self.visit.link.state != "connected"
        return down and self.truco.own_server.in_use and address.is_loopback

    async def _restart_server(self) -> None:
        app = self.truco
        self.flash(self.texts("tui.home.starting"), palette.ATTENTION)
        try:
            await app.own_server.start(self.visit.connection.server.address.port, app.launch.pace)
        except Problem as problem:
            self.refuse(problem)

    def take_key(self, event: events.Key) -> bool:
        if self.chat.display and event.key not in ("escape", "tab"):
            return False
        return super().take_key(event)

    def press(self, key: str) -> None:
        in_play = self._update.table.phase == "playing"
        if self.chat.display and key in ("escape", "tab"):
            self.chat.press(key)
        elif key == "g" and self._may_restart:
            self.run_worker(self._restart_server(), exclusive=True)
        elif in_play and key in CARD_KEYS:
            self._throw(CARD_KEYS.index(key))
        elif in_play and key in CALLS_BY_KEY:
            self._call(CALLS_BY_KEY[key])
        elif not Controls(self).press(key):
            super().press(key)

    def _throw(self, slot: int) -> None:
        view = self._update.view
        if view.seat is None:
            self.refuse(Problem("error.not_seated"))
        elif card := view.cards[slot] if view.cards else None:
            self.send(Act, seen=self._update.version, action="play", card=card)
        else:
            self.refuse(Problem("reason.not_your_card"))

    def _call(self, action: Action) -> None:
        """What is not on offer is sent all the same, so that the server says why not."""
        scene = self.scene
        if self._guard.blocks(action, scene.view, self.by_mouse):
            return self.flash(self.texts("game.guarded"), palette.ATTENTION)
        # The version is fixed now: a mazo confirmed later must not answer a later call.
        act = partial(self.send, Act, seen=self._update.version, action=action)
        offer = next((offer for offer in scene.view.offers if offer.action == action), None)
        if action == "mazo" and offer:
            rivals = scene.team_text("for", scene.teams[1])
            question = self.texts("game.confirm_mazo", points=offer.points, for_team=rivals)
            return confirm(self.truco, question, act)
        return act()

    def send(self, command: Callable[..., Command], **fields: Any) -> None:
        if self.visit.link.state == "connected":
            self.truco.spawn(self.deliver(command, **fields))
        else:
            self.refuse(Problem("tui.offline"))

    async def deliver(self, command: Callable[..., Command], **fields: Any) -> bool:
        try:
            await self.visit.send(command, **fields)
        except Problem as problem:
            if self.is_attached:
                self.refuse(problem)
            return False
        return True

    def refuse(self, problem: Problem) -> None:
        self.flash(self.texts(problem.key, **problem.values))
