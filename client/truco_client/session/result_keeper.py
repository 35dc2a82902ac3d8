"""Keeps a copy of one server's results up to date, and offers it those that it lacks."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import chain

from truco_client.network.connection import Connection
from truco_client.network.hosting import Hosting
from truco_client.network.kept_results import KeptResults
from truco_client.network.problems import Problem
from truco_client.session.place import Place
from truco_protocol.commands import AskResults, OfferResults
from truco_protocol.messages import Ok
from truco_protocol.results import MAX_OFFER_BYTES, MAX_OFFERED, SharedResult
from truco_protocol.wire import adapter, encode

_PAUSE_SECONDS = 0.03  # Between frames, so that they leave most of the rate limit to the player.


class ResultKeeper:
    def __init__(
        self,
        kept: KeptResults,
        hosting: Hosting,
        connection: Connection,
        send: Callable[..., Awaitable[Ok]],
        on_change: Callable[[], None],
    ) -> None:
        self.keeps: bool | None = None  # None until the player has said.
        self.is_own: bool | None = None  # The server is this computer's. None until that is known.
        self.problem: Problem | None = None
        self._kept = kept
        self._hosting = hosting
        self._connection = connection
        self._send = send
        self._on_change = on_change
        self._server = connection.server.info.server
        self._has_results = False
        self._has_offered = False
        self._unstored_answer = False
        self._is_due = False
        self._work: asyncio.Task[None] | None = None

    def asks(self, place: Place) -> bool:
        """After a match, or before it if there is something to bring. Other questions go first."""
        is_time = place.phase == "finished" or (place.phase == "lobby" and self._has_results)
        is_free = place.view.seat is not None and not (place.guide.request or place.guide.reveal)
        is_open = self.is_own is False and self.keeps is None
        return is_open and is_time and is_free and not (place.teaching or place.actions("confirm"))

    def answer(self, keeps: bool) -> None:
        self.keeps, self._unstored_answer, self._has_offered = keeps, True, False
        self.catch_up()

    def catch_up(self) -> None:
        self._is_due = True
        if self._work is None or self._work.done():
            self._work = asyncio.create_task(self._run())

    def reconnected(self) -> None:
        """A server that has restarted has lost the offer."""
        self._has_offered = False
        self.catch_up()

    async def _run(self) -> None:
        while self._is_due:
            self._is_due = False
            try:
                await self._step()
            except Problem as problem:  # Any but the disk's is tried again after the next match.
                self.problem = problem if problem.key == "tui.results.unusable" else None
            self._on_change()

    async def _step(self) -> None:
        if self.is_own is None:
            await self._meet_the_server()
        if self._unstored_answer:
            self._unstored_answer = False
            await asyncio.to_thread(self._kept.answer, self._server, bool(self.keeps))
        if self.keeps:
            await self._copy()
        if self.keeps and not self._has_offered:
            await self._offer()
            self._has_offered = True

    async def _meet_the_server(self) -> None:
        """A host who has some of your results is of your group, so you aren't asked again."""
        is_own = await self._hosting.is_at(self._connection.server.address)
        said = await asyncio.to_thread(self._kept.keeps, self._server)
        keeps = is_own or said
        if keeps is None:
            ours = await asyncio.to_thread(
                lambda: {e.id for e in self._kept.of_others(self._server)}
            )
            parts = (await self._send(AskResults)).parts if ours else None
            self._has_results = bool(ours)
            if any(each.id in ours for part in parts or () for each in part.results):
                keeps = self._unstored_answer = True
        self.is_own, self.keeps = is_own, keeps

    async def _copy(self) -> None:
        copy = self._server, self._connection.name
        while self.keeps:
            have = await asyncio.to_thread(self._kept.digests, *copy)
            reply = await self._send(AskResults, have=have)
            await asyncio.to_thread(self._kept.store, *copy, reply.parts or ())
            if not reply.more:
                return
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _offer(self) -> None:
        """Your own server's record is read too, since it may be older than the copy of it."""
        exported = (
            b"[]" if self.is_own else await self._hosting.public_results(self._connection.name)
        )

        def frames() -> list[list[SharedResult]]:
            ours = chain(
                self._kept.of_others(self._server),
                adapter(list[SharedResult]).validate_json(exported),
            )
            return list(_in_frames(_lacking(ours, self._kept.of(self._server))))

        unsent = await asyncio.to_thread(frames)
        while unsent:
            await self._send(OfferResults, results=unsent.pop(), more=bool(unsent), own=self.is_own)
            await asyncio.sleep(_PAUSE_SECONDS if unsent else 0)


def _lacking(ours: Iterable[SharedResult], theirs: Iterable[SharedResult]) -> list[SharedResult]:
    """The latest of them, if they are too many for one offer."""
    revisions, lacking = dict[str, int](), {}
    for each in theirs:
        revisions[each.id] = max(each.revision, revisions.get(each.id, -1))
    for each in ours:
        if each.revision > revisions.get(each.id, -1):
            revisions[each.id], lacking[each.id] = each.revision, each
    return sorted(lacking.values(), key=lambda each: -each.ended)[:MAX_OFFERED]


def _in_frames(results: Iterable[SharedResult]) -> Iterator[list[SharedResult]]:
    frame: list[SharedResult] = []
    size = 0
    for each in results:
        length = len(encode(each)) + 1
        if frame and size + length > MAX_OFFER_BYTES:
            yield frame
            frame, size = [], 0
        frame.append(each)
        size += length
    if frame:
        yield frame
