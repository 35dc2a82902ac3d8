"""A list of teams or people that the organiser has pasted, and has yet to add."""

import json
from collections.abc import Awaitable, Callable, Sequence

from truco_client.network.problems import Problem
from truco_protocol.commands import AddAll, ReadList
from truco_protocol.messages import Ok
from truco_protocol.tournament_state import ListLine
from truco_protocol.tournaments import MAX_LIST_BYTES

Send = Callable[..., Awaitable[Ok]]


class EntryList:
    """It outlives its dialog, so that closing that loses no line."""

    def __init__(self, send: Send) -> None:
        self.lines: list[ListLine] = []
        self.added: list[tuple[str, ...]] = []
        self._send = send

    @property
    def good(self) -> list[ListLine]:
        return [each for each in self.lines if each.names and not each.doubt]

    async def rewrite(self, tournament: str, old: ListLine | None, text: str) -> None:
        """Puts that text in place of a line, or else at the end. The server then reads it all."""
        texts = [text if each is old else each.text for each in self.lines]
        is_new = all(each is not old for each in self.lines)
        self.lines = await self.read(tournament, [*texts, text] if is_new else texts)

    async def read(self, tournament: str, texts: Sequence[str]) -> list[ListLine]:
        text = "\n".join(texts).encode(errors="replace").decode()
        if len(json.dumps(text, ensure_ascii=False).encode()) > MAX_LIST_BYTES:
            raise Problem("reason.list_too_long")
        lines = (await self._send(ReadList, tournament=tournament, text=text)).lines or []
        return [each for each in lines if each.names or each.doubt]

    async def add(self, tournament: str, lines: Sequence[ListLine]) -> None:
        await self._send(AddAll, tournament=tournament, parties=[list(e.names) for e in lines])
        self.lines = [each for each in self.lines if each not in lines]
        self.added += [each.names for each in lines]
