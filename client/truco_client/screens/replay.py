"""A match, move by move, from the seat that you had in it."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, shorten
from truco_client.draw.scene import Scene
from truco_client.draw.table import draw_table
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Confirmation
from truco_client.screens.page import Page, Shell
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.playback import Playback
from truco_client.session.visit import Visit
from truco_client.words.coaching import moment_tip
from truco_protocol.coaching import Moment
from truco_protocol.commands import Replay, Reveal
from truco_protocol.messages import ReplayedDeal

LAST_STEP = -1


def offer_to_reveal(
    shell: Shell, visit: Visit, match: int, then: Callable[[], None] | None = None
) -> None:
    """Unless told what to do then, it opens the replay."""

    async def agree() -> None:
        try:
            await visit.send(Reveal, match=match)
        except Problem as problem:
            return shell.flash(shell.texts.problem(problem))
        return then() if then else shell.open(ReplayScreen(shell, visit, match))

    shell.open(Confirmation(shell, shell.texts("confirm.reveal"), lambda: shell.spawn(agree())))


class ReplayScreen(Page):
    def __init__(
        self,
        shell: Shell,
        visit: Visit,
        match: int,
        deal: int = 1,
        step: int = 0,
        moment: Moment | None = None,
    ) -> None:
        super().__init__(shell)
        self._visit = visit
        self._match = match
        self._start = deal, step
        self._moment = moment
        self._playback: Playback | None = None
        self._picture = Picture(self._paint, shell.ascii_only, self._point)
        self._wanted_for = visit.place and visit.place.wanted_for
        self._reveals = visit.story.reveals

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar

    def stands(self) -> bool:
        """It never keeps other people waiting."""
        place = self._visit.place
        return not (place and place.has_company) or place.wanted_for in (None, self._wanted_for)

    def on_mount(self) -> None:
        self._go_to(*self._start)

    def _go_to(self, deal: int, step: int) -> None:
        self.run_worker(self._load(deal, step), exclusive=True)

    def _look_again(self) -> None:
        if self._playback:
            self._go_to(self._playback.deal.deal, self._playback.step)

    async def _load(self, deal: int, step: int) -> None:
        try:
            reply = await self._visit.send(Replay, match=self._match, deal=deal)
        except Problem as problem:
            return self.shell.flash(self.texts.problem(problem))
        if reply.replay:
            self._playback = Playback(reply.replay, step % len(reply.replay.steps))
        return self.shell.redraw()

    def fill(self) -> None:
        if self._reveals != self._visit.story.reveals:
            self._reveals = self._visit.story.reveals
            self._look_again()
        self._picture.repaint()
        self.bar.show([*self._steps(), self.back()])

    def _paint(self, canvas: Canvas) -> None:
        texts, playback = self.texts, self._playback
        if playback is None:
            return
        place, deal = playback.place(), playback.deal
        is_the_moment = (deal.deal, playback.step) == self._start
        tip = moment_tip(texts, self._moment) if self._moment and is_the_moment else None
        scene = Scene(
            place.table,
            place.view,
            0,
            texts,
            playback.story(),
            replayed=True,
            open_cards=deal.cards,
            tip=tip,
        )
        draw_table(canvas, scene, [])
        position = texts(
            "replay.position",
            deal=deal.deal,
            deals=deal.deals,
            step=playback.step,
            steps=playback.last_step,
        )
        heading = f"{texts('replay.title')} · {position}", palette.GOLD
        if bluff := playback.bluff:
            call, name = texts.word("action", bluff.call).lower(), shorten(bluff.name, 12)
            heading = f" {texts('reveal.bluff', name=name, call=call)} ", palette.YOUR_CALL
        elif substitute := playback.substitute:
            by, name = substitute
            heading = (
                f" {texts.first(f'replay.by.{by}', name=shorten(name, 12))} ",
                palette.ATTENTION,
            )
        canvas.centre(canvas.height - 2, heading)
        draw_buttons(canvas.rows(canvas.height - 1), self._about_the_cards(), keys_work=True)
        if not self._about_the_cards():
            canvas.centre(canvas.height - 1, (self._why_no_more(deal), palette.MUTED))

    def _why_no_more(self, deal: ReplayedDeal) -> str:
        if deal.undecided:
            return self.texts("reveal.waiting", names=", ".join(deal.undecided))
        return self.texts("reveal.no_bluffs") if deal.cards else ""

    def _about_the_cards(self) -> list[Control]:
        texts, playback = self.texts, self._playback
        if playback and playback.deal.may_reveal:
            agree = partial(offer_to_reveal, self.shell, self._visit, self._match, self._look_again)
            return [Control(KEYS["reveal"], texts("reveal.agree"), agree)]
        if playback and playback.deal.bluffs:
            label = texts("reveal.next_bluff", count=len(playback.deal.bluffs))
            bluff = playback.next_bluff()
            return [
                Control(
                    KEYS["next_bluff"],
                    label,
                    partial(self._go_to, bluff.deal, bluff.step),
                    repeats=True,
                )
            ]
        return []

    def _point(self, target: Hashable, key: str) -> None:
        for control in self._about_the_cards():
            if control.key == key:
                self.shell.tap(target, control)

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
        return [
            *self._steps(),
            *self._about_the_cards(),
            space,
            self.back(),
            self.help(),
            self.language(),
        ]

    def _step(self, by: int) -> None:
        if (playback := self._playback) and 0 <= playback.step + by <= playback.last_step:
            playback.step += by
        else:
            self._step_deal(by, LAST_STEP if by < 0 else 0)

    def _step_deal(self, by: int, step: int = 0) -> None:
        if self._playback and 1 <= self._playback.deal.deal + by <= self._playback.deal.deals:
            self._go_to(self._playback.deal.deal + by, step)
