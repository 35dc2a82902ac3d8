"""How the two sides at your table have done against each other."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from truco_client.network.problems import Problem
from truco_protocol.commands import HeadToHead
from truco_protocol.guides import Words
from truco_protocol.messages import Ok
from truco_protocol.tables import TableInfo


class Rivalry:
    def __init__(self, send: Callable[[type[HeadToHead]], Awaitable[Ok]]) -> None:
        self.text: Words | None = None
        self._send = send
        self._about: object = None

    def follow(self, table: TableInfo) -> bool:
        """Drops an answer that no longer fits the table. True if there is a new one to ask for."""
        names = [each.name if each and not each.bot else None for each in table.seats]
        about = names, table.match, table.phase, table.tally
        if about == self._about:
            return False
        self._about, self.text = about, None
        has_a_match_ahead = table.phase == "lobby" or (
            table.phase == "finished" and not table.tournament
        )
        return has_a_match_ahead and all(names)

    async def ask(self) -> None:
        about = self._about
        with suppress(Problem):  # The table does as well without it.
            text = (await self._send(HeadToHead)).text
            if about is self._about:
                self.text = text
