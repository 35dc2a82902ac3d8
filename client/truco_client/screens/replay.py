"""A match, move by move, from the seat that you had in it."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.board import draw_board
from truco_client.draw.buttons import draw_buttons
from truco_client.draw.canvas import Canvas, shorten
from truco_client.draw.scene import Scene
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.dialogs import Confirmation, Menu
from truco_client.screens.widgets import Picture
from truco_client.session.conventions import KEYS, REPLAY_KEYS
from truco_client.session.gate import Control
from truco_client.session.replay_cursor import ReplayCursor
from truco_client.session.server_session import ServerSession
from truco_client.words.coaching import moment_tip
from truco_client.words.summary import dashed
from truco_protocol.coaching import Moment
from truco_protocol.commands import Replay, Reveal
from truco_protocol.messages import ReplayedDeal

LAST_STEP = -1


def offer_to_reveal(
    ui: Ui, session: ServerSession, match: int, then: Callable[[], None] | None = None
) -> None:
    """Asks whether to turn the cards up. Then it calls `then`, or else opens the replay."""

    async def agree() -> None:
        try:
            await session.send(Reveal, match=match)
        except Problem as problem:
            return ui.flash(ui.texts.problem(problem))
        return then() if then else ui.open(ReplayScreen(ui, session, match))

    ui.open(Confirmation(ui, ui.texts("confirm.reveal"), lambda: ui.spawn(agree())))


class ReplayScreen(BaseScreen):
    def __init__(
        self,
        ui: Ui,
        session: ServerSession,
        match: int,
        deal: int = 1,
        step: int = 0,
        moment: Moment | None = None,
    ) -> None:
        super().__init__(ui)
        self._session = session
        self._match = match
        self._start = deal, step
        self._moment = moment
        self._cursor: ReplayCursor | None = None
        self._picture = Picture(self._paint, ui.ascii_only, self._on_hotspot)
        self._attention_id = session.place and session.place.attention_id
        self._reveals = session.table_log.reveals

    def parts(self) -> Iterable[Widget]:
        return self._picture, self.bar

    def is_valid(self) -> bool:
        """A replay closes when other people are waiting for you."""
        place = self._session.place
        return not (place and place.is_needed_since(self._attention_id))

    def on_mount(self) -> None:
        self._go_to(*self._start)

    def _go_to(self, deal: int, step: int) -> None:
        self.run_worker(self._load(deal, step), exclusive=True)

    def _reload(self) -> None:
        if self._cursor:
            self._go_to(self._cursor.deal.deal, self._cursor.step)

    async def _load(self, deal: int, step: int) -> None:
        try:
            reply = await self._session.send(Replay, match=self._match, deal=deal)
        except Problem as problem:
            return self.ui.flash(self.texts.problem(problem))
        if reply.replay:
            self._cursor = ReplayCursor(reply.replay, step % len(reply.replay.steps))
        return self.ui.redraw()

    def refresh_parts(self) -> None:
        if self._reveals != self._session.table_log.reveals:
            self._reveals = self._session.table_log.reveals
            self._reload()
        self._picture.repaint()
        self.bar.show([*self._steps()[:2], *self._hands(), self.help(), self.back()])

    def _paint(self, canvas: Canvas) -> None:
        texts, cursor = self.texts, self._cursor
        if cursor is None:
            return
        place, deal = cursor.place(), cursor.deal
        is_the_moment = (deal.deal, cursor.step) == self._start
        tip = moment_tip(texts, self._moment) if self._moment and is_the_moment else None
        scene = Scene(
            place.table,
            place.view,
            0,
            texts,
            cursor.table_log(),
            replayed=True,
            open_cards=deal.cards,
            discarded=cursor.discarded,
            tip=tip,
        )
        draw_board(canvas, scene, [])
        position = texts(
            "replay.position",
            deal=deal.deal,
            deals=deal.deals,
            step=cursor.step,
            steps=cursor.last_step,
        )
        heading = f"{texts('replay.title')} · {position}", palette.GOLD
        if bluff := cursor.bluff:
            call, name = texts.word("action", bluff.call).lower(), shorten(bluff.name, 12)
            heading = f" {texts('reveal.bluff', name=name, call=call)} ", palette.YOUR_CALL
        elif substitute := cursor.substitute:
            by, name = substitute
            heading = (
                f" {texts.first(f'replay.by.{by}', name=shorten(name, 12))} ",
                palette.ATTENTION,
            )
        canvas.centre(canvas.height - 2, heading)
        draw_buttons(canvas.rows(canvas.height - 1), self._reveal_controls(), keys_work=True)
        if not self._reveal_controls():
            canvas.centre(canvas.height - 1, (self._reveal_status(deal), palette.MUTED))

    def _reveal_status(self, deal: ReplayedDeal) -> str:
        if deal.undecided:
            return self.texts("reveal.waiting", names=", ".join(deal.undecided))
        return self.texts("reveal.no_bluffs") if deal.cards else ""

    def _reveal_controls(self) -> list[Control]:
        texts, cursor = self.texts, self._cursor
        if cursor and cursor.deal.may_reveal:
            agree = partial(offer_to_reveal, self.ui, self._session, self._match, self._reload)
            return [Control(KEYS["yes"], texts("reveal.agree"), agree)]
        if cursor and cursor.deal.bluffs:
            label = texts("reveal.next_bluff", count=len(cursor.deal.bluffs))
            bluff = cursor.next_bluff()
            return [
                Control(
                    REPLAY_KEYS["next_bluff"],
                    label,
                    partial(self._go_to, bluff.deal, bluff.step),
                    repeats=True,
                )
            ]
        return []

    def _on_hotspot(self, target: Hashable, key: str) -> None:
        for control in self._reveal_controls():
            if control.key == key:
                self.ui.tap(target, control)

    def _steps(self) -> list[Control]:
        texts, step = self.texts, partial(Control, repeats=True)
        return [
            step("left", texts("replay.previous"), partial(self._step, -1)),
            step("right", texts("replay.next"), partial(self._step, 1)),
            step("up", texts("replay.previous_deal"), partial(self._step_deal, -1)),
            step("down", texts("replay.next_deal"), partial(self._step_deal, 1)),
        ]

    def _hands(self) -> list[Control]:
        if not (self._cursor and self._cursor.deal.scores):
            return []
        return [
            Control(
                REPLAY_KEYS["hands"],
                self.texts("replay.hands"),
                partial(self._list_hands, self._cursor),
            )
        ]

    def _list_hands(self, cursor: ReplayCursor) -> None:
        texts, teams, rows = self.texts, cursor.place().teams, []
        for deal, (points, after) in enumerate(cursor.points_by_deal(), 1):
            gains = dict(
                zip(("first", "second", "third"), (points[t] for t in teams), strict=False)
            )
            key = "tui.gallo.hand_row" if len(teams) > 2 else "replay.hand_row"
            label = texts(key, deal=deal, score=dashed(after, teams), **gains)
            rows.append(Control("", label, partial(self._go_to, deal, 0)))
        at = min(cursor.deal.deal, len(rows)) - 1
        self.ui.open(Menu(self.ui, texts("replay.hands"), rows, at))

    def help(self) -> Control:
        """The replay's own keys. The table's help is one more `?` away."""
        rules = super().help()

        def show_keys() -> None:
            keys = [*self._steps(), *self._hands(), *self._reveal_controls(), rules]
            items = [each._replace(repeats=False) for each in keys]
            self.ui.open(Menu(self.ui, self.texts("tui.replay.keys"), items))

        return rules._replace(run=show_keys)

    def controls(self) -> list[Control]:
        space = Control(" ", "", partial(self._step, 1), repeats=True)
        return [
            *self._steps(),
            *self._hands(),
            *self._reveal_controls(),
            space,
            self.back(),
            self.help(),
            self.language(),
        ]

    def _step(self, by: int) -> None:
        if (cursor := self._cursor) and 0 <= cursor.step + by <= cursor.last_step:
            cursor.step += by
        else:
            self._step_deal(by, LAST_STEP if by < 0 else 0)

    def _step_deal(self, by: int, step: int = 0) -> None:
        if self._cursor and 1 <= self._cursor.deal.deal + by <= self._cursor.deal.deals:
            self._go_to(self._cursor.deal.deal + by, step)
