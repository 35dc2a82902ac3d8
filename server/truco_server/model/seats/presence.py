"""What a table knows of its members that is not stored, since it changes with their links."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from truco_server.model.seats.member import Handover, Member


class Presence(NamedTuple):
    connected: Set[str] = frozenset()
    aliases: Mapping[str, Set[str]] = {}  # By player, its device's players under other names.
    unanswered: Set[Handover] = frozenset()  # The claims that have waited too long.
    promised: Sequence[int] = ()  # As in the room, with those told since it was stored.
    awaited: Set[int] = frozenset()  # Those of them who have yet to return after a restart.

    def has(self, member: Member) -> bool:
        """Someone with no device is taken to be there."""
        return member.player is None or member.player in self.connected
