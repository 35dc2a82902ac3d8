"""The controls that write on a real deck's sheet, and what each column shows of them."""

from collections import Counter
from functools import partial
from itertools import combinations

from truco_client.draw import palette
from truco_client.draw.buttons import cap
from truco_client.draw.sheet import SheetColumn
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu
from truco_client.screens.order_sender import OrderSender
from truco_client.session.conventions import KEYS, LATE_REPLY_TIME, SHEET_KEYS, SIDE_KEYS
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.words.sheet import side_at
from truco_protocol.views import SheetLine

_AMOUNTS = (2, 3, 4)
_FRESH_SECONDS = 2.5
_FRESH_SHOWN = 6


class Marking:
    def __init__(self, ui: Ui, sender: OrderSender, session: ServerSession) -> None:
        self._ui = ui
        self._sender = sender
        self._session = session
        self._queue = session.mark_queue
        self._known = sender.place
        self._fresh: list[tuple[SheetLine, str]] = []

    @property
    def _seen(self) -> int:
        return self._queue.leads_to(self._sender.place.version)

    @property
    def _is_open(self) -> bool:
        return self._sender.place.may_mark and self._sender.place.phase == "playing"

    def follow(self) -> None:
        """Shows for a moment what has been marked or taken back since it was last called."""
        before, now = self._known, self._sender.place
        self._known = now
        if before.table.match != now.table.match:
            self._fresh.clear()
            return
        old, new = before.marks, now.marks
        pairs = enumerate(zip(old, new, strict=False))
        shared = next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))
        for sign, lines in ("-", old[shared:]), ("+", new[shared:]):
            for line in lines:
                self._fresh.append(fresh := (line, f"{sign}{line.points}"))
                self._ui.later(_FRESH_SECONDS, partial(self._fade, fresh))

    def _fade(self, fresh: object) -> None:
        self._fresh = [each for each in self._fresh if each is not fresh]

    def columns(self) -> list[SheetColumn]:
        is_held_up = self._queue.is_late or not self._session.is_online
        return [
            SheetColumn(
                team,
                self._fresh_text(team),
                self._queue.waiting_points(team) if is_held_up else 0,
                self._column_controls(team) if self._is_open else [],
            )
            for team in self._sender.place.teams
        ]

    def _fresh_text(self, team: int) -> str:
        marks = [text for line, text in self._fresh if team in (line.team, line.partner)]
        return " ".join(marks[-_FRESH_SHOWN:])

    def controls(self) -> list[Control]:
        if not self._is_open:
            return self.buttons()
        clicked = [control for column in self.columns() for control in column.marks]
        return [*clicked, *self._amounts(), *self.buttons()]

    def _amounts(self) -> list[Control]:
        """Each asks for whom. Among three, so does 1: two arrows are too few."""
        amounts = (1, *_AMOUNTS) if self._sender.place.has_gallo else _AMOUNTS
        falta = self._ui.texts("tui.gallo.sheet.falta")
        return [
            *(Control(str(each), f"+{each}", partial(self._ask_whose, each)) for each in amounts),
            Control(SHEET_KEYS["falta"], falta, partial(self._ask_whose, None)),
        ]

    def buttons(self) -> list[Control]:
        texts, place, controls = self._ui.texts, self._sender.place, self._about_the_refused()
        if self._is_open and place.has_gallo:
            controls += self._amounts()
        may_unmark = self._queue or (place.view.sheet and place.view.sheet.may_unmark)
        if self._is_open or (place.may_mark and may_unmark):
            controls.append(self._writes(SHEET_KEYS["undo"], texts("sheet.undo"), None))
        if self._is_open and place.table.pica_pica_applies:
            hand = self._writes(
                SHEET_KEYS["hand_ended"], texts("sheet.hand_ended"), SheetLine(None, 0)
            )
            controls.append(hand._replace(repeats=False))
        return controls

    def refused_text(self) -> str:
        texts, place = self._ui.texts, self._sender.place
        points: Counter[str] = Counter()
        others = []
        for line in self._queue.refused:
            if line and line.team is not None:
                points[side_at(texts, "for", line.team, place, line.partner)] += line.points
            else:
                others.append(texts("sheet.hand_ended" if line else "sheet.undo"))
        what = ", ".join([*(f"+{total} {whose}" for whose, total in points.items()), *others])
        return what and texts("sheet.crossed", what=what)

    def _about_the_refused(self) -> list[Control]:
        def send_again() -> None:
            for line in self._queue.take_refused():
                self._write(line, self._seen)

        texts = self._ui.texts
        send = Control(KEYS["yes"], texts("sheet.send_refused"), send_again, sends=True)
        drop = Control(
            KEYS["no"], texts("sheet.drop_refused"), self._queue.take_refused, sends=True
        )
        return [*[send] * self._is_open, drop] if self._queue.refused else []

    def _column_controls(self, team: int) -> list[Control]:
        """Only the first has a key of its own: the others are clicked."""
        place = self._sender.place
        if place.has_gallo:
            return [self._writes(f"column{team}", "", SheetLine(team, 1))]
        key = SIDE_KEYS[place.teams.index(team)]
        one = f"{cap(key)} +1"
        falta = self._ui.texts("sheet.falta", points=self._falta(team))
        return [
            self._writes(key, one, SheetLine(team, 1)),
            *(self._writes(f"{key}{n}", f"+{n}", SheetLine(team, n)) for n in _AMOUNTS),
            self._writes_falta(f"{key}f", falta, team),
        ]

    def _falta(self, team: int, partner: int | None = None) -> int:
        """For a pair, the larger: nobody's score goes past the target."""
        sheet = self._sender.place.view.sheet
        return (
            max(sheet.falta[each] for each in (team, partner) if each is not None) if sheet else 0
        )

    def _writes(self, key: str, label: str, line: SheetLine | None) -> Control:
        write = partial(self._write, line, self._seen)
        return Control(key, label, write, sends=True, repeats=True)

    def _writes_falta(self, key: str, label: str, team: int, partner: int | None = None) -> Control:
        """Only the server knows what it is worth after the marks that are still waiting."""
        if self._seen != self._sender.place.version:
            wait = partial(self._ui.flash, self._ui.texts("tui.sheet.falta_waits"))
            return Control(key, label, wait)
        line = SheetLine(team, self._falta(team, partner), partner)
        return self._writes(key, label, line)._replace(repeats=False)

    def _scorers(self) -> list[tuple[str, int, int | None]]:
        """Each key, with its team and any partner."""
        place = self._sender.place
        if not place.has_gallo:
            return [(key, team, None) for key, team in zip(SIDE_KEYS, place.teams, strict=True)]
        sides: list[tuple[int, int | None]] = [(team, None) for team in place.teams]
        sides += combinations(place.teams, 2)
        return [(str(at), team, partner) for at, (team, partner) in enumerate(sides, 1)]

    def _ask_whose(self, points: int | None) -> None:
        """None stands for the falta. The question closes if someone else marks first."""
        texts, seen = self._ui.texts, self._seen

        def choice(key: str, team: int, partner: int | None) -> Control:
            side = side_at(texts, "team", team, self._sender.place, partner)
            if points is None:
                note = f"+{self._falta(team, partner)}"
                return self._writes_falta(key, side, team, partner)._replace(note=note)
            return self._writes(key, side, SheetLine(team, points, partner))._replace(repeats=False)

        def items() -> list[Control]:
            return [choice(*each) for each in self._scorers()]

        heading = texts("sheet.whose" if points else "sheet.whose_falta", points=points)
        self._sender.open_while(
            Menu(self._ui, heading, items), lambda: self._is_open and self._seen == seen
        )

    def _write(self, line: SheetLine | None, seen: int) -> None:
        if self._queue.add(line, seen):
            self._ui.spawn(self._send())
        self._ui.later(LATE_REPLY_TIME, self._ui.redraw)
        if not (self._session.is_online or (line and line.points)):
            self._ui.flash(self._ui.texts("tui.sheet.will_send"), palette.ATTENTION)

    async def _send(self) -> None:
        try:
            await self._queue.send_all()
        except Problem as problem:
            if not self._session.ended:
                self._sender.show_problem(problem)
        self._ui.redraw()
