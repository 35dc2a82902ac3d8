"""A stay at one server: the connection, and all that it has told."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from truco_client.connection import Connection, Link, News, PlaceLost, new_id
from truco_client.probe import Server
from truco_client.problems import Problem
from truco_client.tui.story import Story
from truco_protocol.commands import Command
from truco_protocol.errors import Refused
from truco_protocol.messages import ChatLine, Left, Ok, Update

if TYPE_CHECKING:
    from truco_client.tui.app import TrucoApp


class Visit:
    def __init__(self, app: "TrucoApp", server: Server, name: str) -> None:
        self.connection = Connection(server, name, self._hear, app.settings, app.finder)
        self.story = Story()
        self.update: Update | None = None
        self.link = Link("connected")
        self.ended: Problem | None = None  # Why you are no longer at the table.
        self.pin = ""  # The table's, if you set it: the server never tells it.
        self.on_news: Callable[[], None] = lambda: None

    async def send(self, command: Callable[..., Command], **fields: Any) -> Ok:
        """Raises Problem, with the refusal's own words, unless the server agrees."""
        try:
            return await self.connection.send(command(id=new_id(), **fields))
        except Refused as refusal:
            key = f"reason.{refusal.reason}" if refusal.reason else f"error.{refusal.code}"
            raise Problem(key) from None

    def _hear(self, news: News) -> None:
        match news:
            case Update():
                self.update, self.ended = news, None
                self.story.follow(news.events, news.table, news.view.seat, news.recap)
            case ChatLine():
                self.story.hear(news)
            case Link():
                self.link = news
                if news.state == "closed":
                    self.ended = news.problem
            case Left():
                self.ended, self.story = Problem(f"left.{news.why}"), Story()
            case PlaceLost():
                self.ended = Problem("network.place_lost")
        self.on_news()
