"""What a table asks of the layers above it, for the clients that want words and actions."""

from collections.abc import Sequence
from typing import Protocol

from truco_protocol.events import Event
from truco_protocol.views import PrivateView, PublicView
from truco_server.table.people.players import Player


class Guidance(Protocol):
    def addition(
        self,
        player: Player,
        events: Sequence[Event],
        public: PublicView,
        own: PrivateView,
        is_recap: bool,
    ) -> bytes:
        """The fields to add to that player's update, each after its comma."""

    def has_news_for(self, player: Player) -> bool: ...

    def list_again(self) -> None: ...

    def stop(self) -> None: ...
