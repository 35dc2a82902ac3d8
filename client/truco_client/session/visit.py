"""A stay at one server: the connection, and all that it has told."""

import math
from collections.abc import Callable
from typing import Any

from truco_client.network.connection import Connection, Link, News, PlaceLost, new_id
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.session.draft import Draft
from truco_client.session.place import Place
from truco_client.session.story import Story
from truco_protocol.commands import Command
from truco_protocol.errors import Refused
from truco_protocol.messages import ChatLine, Left, Ok, Update


class Visit:
    def __init__(
        self,
        server: Server,
        name: str,
        preferences: Preferences,
        finder: Finder,
        now: Callable[[], float],
    ) -> None:
        self.connection = Connection(server, name, self._hear, preferences, finder)
        self.story = Story()
        self.draft = Draft()
        self.place: Place | None = None
        self.link = Link("connected")
        self.ended: Problem | None = None  # Why you are no longer at the table.
        self.pin = ""  # The table's, if you set it: the server never tells it.
        self.on_news: Callable[[], None] = lambda: None
        self._now = now
        self._deadline: float | None = None

    @property
    def is_online(self) -> bool:
        return self.link.state == "connected"

    @property
    def seconds_left(self) -> int | None:
        return None if self._deadline is None else max(math.ceil(self._deadline - self._now()), 0)

    def why_no_place(self) -> Problem:
        lost = self.connection.lost
        return Problem(*([f"left.{lost.cause}"] if lost else []), "network.place_lost")

    async def send(self, command: Callable[..., Command], **fields: Any) -> Ok:
        """Raises Problem, with the refusal's own words, unless the server agrees."""
        try:
            return await self.connection.send(command(id=new_id(), **fields))
        except Refused as refusal:
            reason = [f"reason.{refusal.reason}"] if refusal.reason else []
            raise Problem(*reason, f"error.{refusal.code}", "error.unknown") from refusal

    def _hear(self, news: News) -> None:
        match news:
            case Update():
                self.place = Place(news.table, news.view, news.version, own_name=news.watcher or "")
                self.ended = None
                self._deadline = None if news.clock is None else self._now() + news.clock
                self.story.follow(news.events, news.table, news.view.seat, news.recap)
            case ChatLine():
                self.story.hear(news)
            case Link():
                self.link = news
                if news.state == "closed":
                    self.ended = news.problem
            case Left():
                self.ended, self.story = (
                    Problem(f"left.{news.cause or news.why}", "left.unknown"),
                    Story(),
                )
            case PlaceLost():
                self.ended = self.why_no_place()
        self.on_news()
