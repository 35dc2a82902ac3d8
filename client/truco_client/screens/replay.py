"""A finished match, move by move, from the seat that you had in it."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.scene import Scene
from truco_client.draw.table import draw_table
from truco_client.network.problems import Problem
from truco_client.screens.page import Page, Shell
from truco_client.screens.widgets import Picture
from truco_client.session.gate import Control
from truco_client.session.playback import Playback
from truco_client.session.visit import Visit
from truco_protocol.commands import Replay


class ReplayScreen(Page):
    def __init__(self, shell: Shell, visit: Visit, match: int) -> None:
        super().__init__(shell)
        self._visit = visit
        self._match = match
        self._playback: Playback | None = None
        self._picture = Picture(self._paint, shell.ascii_only)

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar

    def on_mount(self) -> None:
        self.run_worker(self._load(1), exclusive=True)

    async def _load(self, deal: int, at_end: bool = False) -> None:
        try:
            reply = await self._visit.send(Replay, match=self._match, deal=deal)
        except Problem as problem:
            return self.shell.flash(self.texts.problem(problem))
        if reply.replay:
            self._playback = Playback(reply.replay, len(reply.replay.steps) - 1 if at_end else 0)
        return self.shell.redraw()

    def fill(self) -> None:
        self._picture.repaint()
        self.bar.show([*self._steps(), self.back()])

    def _paint(self, canvas: Canvas) -> None:
        texts, playback = self.texts, self._playback
        if playback is None:
            return
        place, deal = playback.place(), playback.deal
        scene = Scene(place.table, place.view, 0, texts, playback.story(), replayed=True)
        draw_table(canvas, scene, [])
        position = texts(
            "replay.position",
            deal=deal.deal,
            deals=deal.deals,
            step=playback.step,
            steps=playback.last_step,
        )
        canvas.centre(canvas.height - 2, (f"{texts('replay.title')} · {position}", palette.GOLD))

    def _steps(self) -> list[Control]:
        texts, step = self.texts, partial(Control, repeats=True)
        return [
            step("left", texts("replay.previous"), partial(self._step, -1)),
            step("right", texts("replay.next"), partial(self._step, 1)),
            step("up", texts("replay.previous_deal"), partial(self._step_deal, -1)),
            step("down", texts("replay.next_deal"), partial(self._step_deal, 1)),
        ]

    def controls(self) -> list[Control]:
        space = Control(" ", "", partial(self._step, 1), repeats=True)
        return [*self._steps(), space, self.back(), self.help(), self.language()]

    def _step(self, by: int) -> None:
        if (playback := self._playback) and 0 <= playback.step + by <= playback.last_step:
            playback.step += by
        else:
            self._step_deal(by, at_end=by < 0)

    def _step_deal(self, by: int, at_end: bool = False) -> None:
        if self._playback and 1 <= self._playback.deal.deal + by <= self._playback.deal.deals:
            self.run_worker(self._load(self._playback.deal.deal + by, at_end), exclusive=True)
