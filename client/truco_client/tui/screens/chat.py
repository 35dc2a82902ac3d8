"""The line for typing to the table or the team. While it is open, it takes every key."""

from typing import TYPE_CHECKING

from textual.widgets import Input

from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, draw_buttons
from truco_client.tui.draw.canvas import Canvas
from truco_client.tui.screens.dialogs import TextLine
from truco_protocol.commands import Chat
from truco_protocol.names import MAX_CHAT

if TYPE_CHECKING:
    from truco_client.tui.screens.room import Room

_LABEL, _HINTS = 15, 25


class ChatBox(TextLine):
    def __init__(self, room: "Room") -> None:
        super().__init__(max_length=MAX_CHAT)
        self.display = False
        self.select_on_focus = False
        self._room = room
        self._to_team = False

    def open(self, to_team: bool) -> None:
        self._to_team = to_team
        self.place()
        self.display = True
        self.screen.set_focus(self)

    def place(self) -> None:
        width, height = self.app.size
        self.styles.offset = _LABEL, height - 1
        self.styles.width = max(width - _LABEL - _HINTS, 1)

    def paint(self, row: Canvas) -> None:
        texts = self._room.texts
        label = row.area(0, 0, _LABEL, 1)
        label.fill(palette.GOOD_NEWS if self._to_team else palette.KEY)
        label.centre(0, (texts("chat.team" if self._to_team else "chat.all"), palette.BOLD))
        hints = [Button("escape", texts("common.close"))]
        if self._to_team or self._room.scene.has_team_talk:
            hints.insert(0, Button("tab", texts("tui.to_all" if self._to_team else "tui.to_team")))
        draw_buttons(row.area(row.width - _HINTS, 0, _HINTS, 1), hints, quiet=True)

    def press(self, key: str) -> None:
        if key == "escape":
            self._close()  # The draft is kept.
        else:
            self._to_team = not self._to_team and self._room.scene.has_team_talk

    def _close(self) -> None:
        self.screen.set_focus(None)
        self.display = False
        self._room.repaint()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        text = "".join(letter if letter.isprintable() else " " for letter in event.value).strip()
        self.value = ""
        self._close()
        if text:
            self._room.truco.spawn(self._say(text, "team" if self._to_team else "all"))

    async def _say(self, text: str, to: str) -> None:
        if not await self._room.deliver(Chat, text=text, to=to) and self.is_attached:
            self.value = self.value or text  # Refused, but not lost.
