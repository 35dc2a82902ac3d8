"""A finished match, move by move, from the seat that you had in it."""

from dataclasses import replace

from truco_client.problems import Problem
from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, draw_buttons
from truco_client.tui.draw.canvas import Canvas
from truco_client.tui.draw.table import draw_table
from truco_client.tui.scene import Scene
from truco_client.tui.screens.painted import Painted
from truco_client.tui.story import Story
from truco_client.tui.visit import Visit
from truco_protocol import commands
from truco_protocol.messages import ReplayedDeal
from truco_protocol.tables import PastMatch, SeatInfo, TableInfo


class Replay(Painted):
    def __init__(self, visit: Visit, match: PastMatch) -> None:
        super().__init__()
        self._visit = visit
        self._match = match
        self._deal: ReplayedDeal | None = None
        self._step = 0
        self._table = TableInfo(
            table="",
            phase="playing",
            players=len(match.names),
            target=match.target,
            flor=match.flor,
            pica_pica=True,
            clock=0,
            catch_signals=False,
            locked=False,
            owner=0,
            seats=tuple(SeatInfo(name) for name in match.names),
            watchers=(),
            tally=(0, 0),
            match=match.match,
        )

    def on_mount(self) -> None:
        self._go_to(1)

    def _go_to(self, deal: int, at_end: bool = False) -> None:
        if deal >= 1 and (self._deal is None or deal <= self._deal.deals):
            self.run_worker(self._load(deal, at_end), exclusive=True)

    async def _load(self, deal: int, at_end: bool) -> None:
        try:
            reply = await self._visit.send(commands.Replay, match=self._match.match, deal=deal)
        except Problem as problem:
            return self.flash(self.texts(problem.key, **problem.values))
        self._deal = reply.replay
        self._step = len(self._deal.steps) - 1 if self._deal and at_end else 0
        return self.repaint()

    def paint(self, canvas: Canvas) -> None:
        texts, deal = self.texts, self._deal
        footer = canvas.rows(canvas.height - 1)
        back = Button("escape", texts("common.back"))
        if deal is None:
            return draw_buttons(footer, [back], quiet=True)
        story = Story()
        for step in deal.steps[: self._step + 1]:
            story.follow(step.events, self._table, step.view.seat)
        view = replace(deal.steps[self._step].view, offers=())
        buttons = [
            Button("left", texts("replay.previous")),
            Button("right", texts("replay.next")),
            Button("up", texts("replay.previous_deal")),
            Button("down", texts("replay.next_deal")),
            back,
        ]
        scene = Scene(texts, self._table, view, story, replayed=True)
        draw_table(canvas.rows(0, canvas.height - 1), scene, [])
        position = texts(
            "replay.position",
            deal=deal.deal,
            deals=deal.deals,
            step=self._step,
            steps=len(deal.steps) - 1,
        )
        canvas.centre(canvas.height - 3, (f"{texts('replay.title')} · {position}", palette.GOLD))
        return draw_buttons(footer, buttons, quiet=True)

    def press(self, key: str) -> None:
        deal = self._deal
        if key == "escape":
            self.close()
        elif deal and key in ("left", "right", "space"):
            step = self._step + (-1 if key == "left" else 1)
            if 0 <= step < len(deal.steps):
                self._step = step
            else:
                self._go_to(deal.deal + (-1 if step < 0 else 1), at_end=step < 0)
        elif deal and key in ("up", "down"):
            self._go_to(deal.deal + (1 if key == "down" else -1))
        else:
            super().press(key)
