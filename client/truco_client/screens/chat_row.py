"""The line for typing to the table or the team. It takes every key until it is closed."""

from textual.containers import Horizontal

from truco_client.draw import palette
from truco_client.draw.canvas import shorten
from truco_client.screens.base import Ui
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.widgets import Caption, KeyBar, TextLine
from truco_client.session.conventions import KEYS
from truco_client.session.draft import Draft, Pairing, Recipients
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_protocol.commands import Chat
from truco_protocol.names import MAX_CHAT


class ChatRow(Horizontal):
    def __init__(self, ui: Ui, sender: OrderSender, draft: Draft) -> None:
        self.line = TextLine(draft.text, MAX_CHAT)
        self._recipients, self._hints = Caption("recipients"), KeyBar(ui.tap)
        super().__init__(self._recipients, self.line, self._hints)
        self.line.select_on_focus = self.display = False
        self._ui = ui
        self._sender = sender
        self._draft = draft

    def refresh_parts(self) -> None:
        draft = self._draft
        draft.follow(self._pairing())
        self.display = draft.is_open
        if not draft.is_open:
            return
        if self.line.value != draft.text:
            self.line.value = draft.text
            self.line.cursor_position = len(draft.text)
        self.set_class(draft.to == "team", "team")
        style = palette.GOOD_NEWS if draft.to == "team" else palette.KEY
        self._recipients.say(self._recipients_text(), style + palette.BOLD)
        self._hints.show(self.controls()[2:])

    def _recipients_text(self) -> str:
        draft = self._draft
        if draft.to == "team" and draft.pairing and draft.pairing.partner:
            return self._ui.texts("gallo.chat_to", name=shorten(draft.pairing.partner, 11))
        return self._ui.texts(f"chat.{draft.to}")

    def _pairing(self) -> Pairing | None:
        place = self._sender.place
        if not place.has_gallo:
            return None
        partner = None if place.partner is None else place.table.seats[place.partner]
        return Pairing(place.table.match, place.view.deal, partner.name if partner else "")

    def controls(self) -> list[Control]:
        texts, draft = self._ui.texts, self._draft
        controls = [
            Control("enter", "", self._send),
            Control(KEYS["team_chat"], "", self._send_to_team),
        ]
        if draft.to == "team" or self._sender.place.view.team_chat:
            other = texts("tui.to_all" if draft.to == "team" else "tui.to_team")
            controls.append(Control("tab", other, draft.switch))
        return [*controls, Control("escape", texts("common.close"), self.close)]

    def close(self) -> None:
        self._draft.is_open = False

    def _send_to_team(self) -> None:
        self._draft.open("team")
        self._send()

    def _send(self) -> None:
        pairing = self._draft.pairing if self._draft.to == "team" else None
        if pairing not in (None, self._pairing()):
            self._ui.flash(self._ui.texts("tui.gallo.chat_too_late"))
            return
        text, to = self._draft.take()
        if text:
            self._ui.spawn(self._say(text, to, pairing))

    async def _say(self, text: str, to: Recipients, pairing: Pairing | None) -> None:
        bound = {"match": pairing.match, "deal": pairing.deal or None} if pairing else {}
        if not await self._sender.send_now(Order(Chat, {"text": text, "to": to} | bound)):
            self._draft.put_back(text, to, pairing)
            self._ui.redraw()
