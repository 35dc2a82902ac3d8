"""Reads the frames that a person is sent, in case he asks for a hint."""

import asyncio

from truco_protocol.coaching import Hint
from truco_protocol.messages import Update
from truco_protocol.wire import adapter
from truco_server.bots.coach.hints import HintBot
from truco_server.table.services import in_the_hints_thread


class HintSource:
    def __init__(self, hint_bot: HintBot) -> None:
        self._hint_bot = hint_bot
        self._thinking = asyncio.Lock()
        self._unread: list[bytes] = []

    def send(self, frame: bytes) -> None:
        self._unread.append(frame)
        if not self._thinking.locked():
            self._read()

    async def hint(self) -> Hint | None:
        async with self._thinking:
            self._read()
            return await in_the_hints_thread(self._hint_bot.hint)

    def _read(self) -> None:
        frames, self._unread = self._unread, []
        for frame in frames:
            self._hint_bot.see(adapter(Update).validate_json(frame))
