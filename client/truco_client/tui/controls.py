"""What can be done at a table besides playing: which keys are on show, and what they open."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from truco_client.problems import Problem
from truco_client.tui.draw.buttons import Button
from truco_client.tui.screens.dialogs import Item, Menu, confirm
from truco_client.tui.screens.history import History
from truco_client.tui.screens.reader import help_screen, log_screen
from truco_client.tui.screens.table_form import TableForm, form_menu
from truco_client.tui.seating import Seating
from truco_client.tui.team_talk import TeamTalk
from truco_protocol.commands import Concede, Configure, Leave, Shuffle, Start

if TYPE_CHECKING:
    from truco_client.tui.screens.room import Room


class Controls:
    """Made afresh for each key and each painting, from the table as it is then."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._app = room.truco
        self._scene = room.scene
        self._seating = Seating(room)
        self._talk = TeamTalk(room)

    def prominent(self) -> list[Button]:
        return [Button(item.key, item.label) for item in self._of_the_moment()]

    def usual(self) -> list[Button]:
        texts, scene = self._room.texts, self._scene
        buttons = []
        if scene.has_team_talk and scene.table.phase == "playing":
            buttons += [Button("s", texts("signal.title")), Button("p", texts("phrase.title"))]
        buttons.append(Button("enter", texts("chat.title")))
        if scene.has_team_talk:
            buttons.append(Button("tab", texts("tui.team_chat")))
        return [*buttons, Button("?", texts("common.help")), Button("escape", texts("tui.menu"))]

    def press(self, key: str) -> bool:
        """False if the key means nothing here."""
        room, table = self._room, self._scene.table
        actions: dict[str, Callable[[], object]] = {
            "enter": partial(room.chat.open, to_team=False),
            "tab": self._talk.chat,
            "s": self._talk.signals,
            "p": self._talk.phrases,
            "escape": self._menu,
            "pageup": self._log,
            "up": self._log,
        }
        if table.phase == "lobby":
            for seat in range(table.players):
                actions[str(seat + 1)] = partial(self._seating.pick, seat)
        actions |= {item.key: item.action for item in self._of_the_moment()}
        if key in actions:
            actions[key]()
        return key in actions

    def _of_the_moment(self) -> list[Item]:
        texts, scene, seating = self._room.texts, self._scene, self._seating
        phase = scene.table.phase
        items = []
        if scene.view.seat is None and scene.free_seats:
            items.append(Item("u", texts("table.take_seat"), seating.sit))
        if phase == "playing":
            if scene.story.asked_for_tanto and scene.has_team_talk:
                items.append(self._talk.own_tanto("y"))
            if scene.is_owner and (seats := seating.unattended()):
                key = "tui.seats.fill" if seats[0] in scene.free_seats else "tui.seats.attend"
                label = texts(key, name=scene.name(seats[0], 12))
                items.append(Item("j", label, partial(seating.attend, seats)))
            return items
        if scene.is_owner:
            if scene.free_seats:
                items.append(Item("b", texts("lobby.fill_bots"), seating.fill))
            else:
                label = texts("lobby.start" if phase == "lobby" else "table.revancha")
                items.append(Item("g", label, partial(self._room.send, Start)))
            items.append(Item("o", texts("lobby.settings"), self._settings))
            if scene.table.players > 2:
                items.append(Item("d", texts("lobby.shuffle"), partial(self._room.send, Shuffle)))
        if phase == "finished":
            if scene.is_owner or scene.free_seats:
                items.append(Item("j", texts("tui.seats"), seating.list_all))
            items.append(Item("h", texts("history.title"), self._history))
        return items

    def _menu(self) -> None:
        app, room, scene = self._app, self._room, self._scene
        in_match = scene.table.phase == "playing" and scene.view.seat is not None

        def items() -> list[Item]:
            texts = app.texts
            bell = texts("common.yes" if app.rings else "common.no")
            rows = [
                Item("?", texts("common.help"), lambda: app.open(help_screen())),
                Item("l", texts("tui.log"), self._log),
                Item("h", texts("history.title"), self._history),
                Item("b", texts("tui.bell"), app.switch_bell, bell, stays=True),
                Item("i", texts("common.language"), app.switch_language, stays=True),
            ]
            if scene.is_owner:
                rows.append(Item("j", texts("tui.seats"), self._seating.list_all))
            if in_match:
                concede = partial(room.send, Concede)
                ask = partial(confirm, app, texts("table.confirm_concede"), concede)
                rows.append(Item("a", texts("table.concede"), ask))
            rows.append(Item("d", texts("table.leave"), self._leave))
            return [*rows, Item("x", texts("tui.quit.holding"), app.leave)]

        app.open(Menu(app.texts("lobby.title", table=scene.table.table), items))

    def _leave(self) -> None:
        room, scene = self._room, self._room.scene
        if room.visit.link.state != "connected":
            room.walk_out(Problem("tui.left_offline"))
        elif scene.table.phase == "playing" and scene.view.seat is not None:
            confirm(self._app, room.texts("table.confirm_leave"), partial(room.send, Leave))
        else:
            room.send(Leave)

    def _settings(self) -> None:
        form = TableForm.of(self._scene.table)

        async def save() -> None:
            if await self._room.deliver(Configure, **form.fields()) and form.pin is not None:
                self._room.visit.pin = form.pin
                self._room.repaint()

        def done(accepted: bool) -> None:
            if accepted:
                self._app.spawn(save())

        self._app.open(form_menu(self._app, form, "setting.title", "tui.form.save", done))

    def _log(self) -> None:
        self._app.open(log_screen(lambda: self._room.scene))

    def _history(self) -> None:
        self._app.open(History(self._room.visit))
