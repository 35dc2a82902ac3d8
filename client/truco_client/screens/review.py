"""A finished match: how your chance went, and the decisions that cost the most."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter

from rich.table import Table
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.chart import draw_chart
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.replay import ReplayScreen
from truco_client.screens.widgets import Caption, PickList, Picture, plain
from truco_client.session.conventions import MISTAKES_REVIEWED
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.words.coaching import moment_tip
from truco_protocol.coaching import Moment, ReviewedDeal
from truco_protocol.commands import Review


class _Moments(PickList):
    def row(self, control: Control) -> Table:
        made, _, verdict = control.label.partition("\n")
        row = Table.grid(expand=True)
        row.add_column(width=4)
        row.add_column(ratio=1)
        heading = plain(made, palette.BOLD) + plain(f"  {control.note}", palette.WARNING)
        row.add_row(plain(f" {control.key} ", palette.LIST_KEY), heading)
        row.add_row("", plain(verdict, palette.UNLIT))
        return row


def match_controls(ui: Ui, session: ServerSession, match: int) -> list[Control]:
    """The two ways to look back at a match that was dealt here."""
    replay, review = (partial(each, ui, session, match) for each in (ReplayScreen, ReviewScreen))
    return [
        Control("", ui.texts("replay.whole"), lambda: ui.open(replay())),
        Control("", ui.texts("review.title"), lambda: ui.open(review())),
    ]


class ReviewScreen(BaseScreen):
    def __init__(self, ui: Ui, session: ServerSession, match: int) -> None:
        super().__init__(ui)
        self._session = session
        self._match = match
        self._attention_id = session.place and session.place.attention_id
        self._deals: list[ReviewedDeal] = []
        self._title, self._remark = Caption("title"), Caption("remark")
        self._chart = Picture(self._paint, ui.ascii_only)
        self._list = _Moments(ui.tap)

    @property
    def focus_target(self) -> Widget:
        return self._list

    @property
    def _is_complete(self) -> bool:
        return bool(self._deals) and len(self._deals) == self._deals[0].deals

    def parts(self) -> Iterable[Widget]:
        return self._title, self._chart, self._remark, self._list, self.bar

    def is_valid(self) -> bool:
        place = self._session.place
        return not (place and place.is_needed_since(self._attention_id))

    def on_mount(self) -> None:
        self.run_worker(self._load())

    async def _load(self) -> None:
        while not self._is_complete:
            try:
                reply = await self._session.send(
                    Review, match=self._match, deal=len(self._deals) + 1
                )
            except Problem as problem:
                if not self._deals:
                    self.ui.close(self)
                return self.ui.flash(self.texts.problem(problem))
            assert reply.review
            self._deals.append(reply.review)
            self.ui.redraw()
        return None

    def _moments(self) -> list[Moment]:
        """The costliest mistakes, and the unluckiest moment."""
        found = [each for deal in self._deals for each in deal.moments] if self._is_complete else []
        found.sort(key=attrgetter("cost"), reverse=True)
        mistakes = [each for each in found if each.better][:MISTAKES_REVIEWED]
        return mistakes + [each for each in found if not each.better][:1]

    def _paint(self, canvas: Canvas) -> None:
        if self._deals:
            chances, marked = (
                [each.chance for each in self._deals],
                {m.deal for m in self._moments()},
            )
            draw_chart(canvas.inset(1), chances, self._deals[0].deals, marked)

    def refresh_parts(self) -> None:
        texts, moments = self.texts, self._moments()
        self._title.say(f"{texts('review.title')} · {texts('review.chart')}", palette.GOLD)
        self._chart.repaint()
        if not self._is_complete:
            deals = self._deals[0].deals if self._deals else "…"
            remarks = [texts("review.progress", deal=len(self._deals) + 1, deals=deals)]
        else:
            remarks = [texts("review.clean")] * (not any(each.better for each in moments))
            remarks += [texts("review.without_talk")] * self._deals[0].without_talk
        self._remark.say(" ".join(remarks) or " ", palette.MUTED)
        self._list.show([self._control(str(at), each) for at, each in enumerate(moments, 1)])
        opens = [
            each._replace(label=texts("review.open"), note="") for each in self._list.by_enter()
        ]
        self.bar.show([*opens, self.back()])

    def _control(self, key: str, moment: Moment) -> Control:
        def open_replay() -> None:
            ui, where = self.ui, (self._match, moment.deal, moment.step)
            ui.open(ReplayScreen(ui, self._session, *where, moment))

        cost = self.texts("review.cost", percent=max(round(100 * moment.cost), 1))
        label = "\n".join(moment_tip(self.texts, moment))
        return Control(key, label, open_replay, cost if moment.better else "")

    def controls(self) -> list[Control]:
        return [*self._list.by_enter(), *self._list.controls, self.back(), self.language()]
