"""The host's past matches and standings."""

from collections.abc import Callable
from datetime import datetime

from truco_client.problems import Problem
from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, draw_buttons
from truco_client.tui.draw.canvas import Canvas
from truco_client.tui.screens.painted import Painted
from truco_client.tui.screens.replay import Replay
from truco_client.tui.visit import Visit
from truco_protocol import commands
from truco_protocol.tables import PastMatch, Standing


class History(Painted):
    def __init__(self, visit: Visit, closed: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self._visit = visit
        self._when_closed = closed
        self._matches: list[PastMatch] = []
        self._standings: list[Standing] = []
        self._cursor = 0
        self._first_standing = 0
        self._standings_rows = 1
        self._complete = False

    def on_mount(self) -> None:
        self._load_more()

    def on_unmount(self) -> None:
        self._when_closed()

    def _load_more(self) -> None:
        self.run_worker(self._load(), exclusive=True)

    async def _load(self) -> None:
        before = self._matches[-1].match if self._matches else None
        try:
            reply = await self._visit.send(commands.History, before=before)
        except Problem as problem:
            return self.flash(self.texts(problem.key, **problem.values))
        self._matches += reply.matches or []
        self._standings = reply.standings or []
        self._complete = not reply.matches
        return self.repaint()

    def paint(self, canvas: Canvas) -> None:
        texts = self.texts
        canvas.rows(0).fill(palette.FELT)
        canvas.centre(0, (texts("history.title"), palette.GOLD))
        body = canvas.middle(min(canvas.width - 2, 120), canvas.height - 4)
        side = max(body.width // 3, 30)
        self._paint_matches(body.area(0, 0, body.width - side - 3, body.height))
        self._paint_standings(body.area(body.width - side, 0, side, body.height))
        buttons = [Button("enter", texts("tui.history.replay"))] if self._matches else []
        if len(self._standings) > self._standings_rows:
            buttons.append(Button("right", texts("history.standings")))
        buttons.append(Button("escape", texts("common.back")))
        draw_buttons(canvas.rows(canvas.height - 1), buttons)

    def _paint_matches(self, canvas: Canvas) -> None:
        texts = self.texts
        canvas.write(0, 0, texts("history.matches"), palette.GOLD)
        if not self._matches:
            words = texts("history.empty" if self._complete else "link.connecting")
            canvas.write(0, 2, words, palette.MUTED)
        room = (canvas.height - 1) // 3
        first = max(self._cursor - room + 1, 0)
        for index, match in enumerate(self._matches[first : first + room], first):
            block = canvas.rows(2 + 3 * (index - first), 2)
            block.on_click(f"match {index}")
            block.write(0, 0, "►" if index == self._cursor else "", palette.GOLD)
            ended = datetime.fromtimestamp(match.ended).strftime(texts("tui.history.date"))
            notes = ended, texts("history.conceded") if match.conceded else ""
            for y, team in enumerate((match.winner, 1 - match.winner)):
                end = block.right(y, notes[y], palette.MUTED)
                line = f"{match.score[team]:>2}  {', '.join(match.names[team::2])}"
                block.area(2, y, end - 3, 1).write(0, 0, line, palette.PLAIN if y else palette.BOLD)

    def _paint_standings(self, canvas: Canvas) -> None:
        texts = self.texts
        canvas.write(0, 0, texts("history.standings"), palette.GOLD)
        self._standings_rows = canvas.height - 3
        shown = self._standings[self._first_standing :][: self._standings_rows]
        heading = texts("history.player"), texts("history.won"), texts("history.played")
        rows = [heading, *((each.name, str(each.won), str(each.played)) for each in shown)]
        for y, (name, won, played) in enumerate(rows, 2):
            style = palette.MUTED if y == 2 else palette.PLAIN
            end = canvas.right(y, f"{won:>7} {played:>7}", style)
            canvas.area(0, y, end - 1, 1).write(0, 0, name, style)

    def press(self, key: str) -> None:
        if key.startswith("match "):
            self._cursor, key = int(key.removeprefix("match ")), "enter"
        if key == "escape":
            self.close()
        elif key in ("up", "down") and self._matches:
            last = len(self._matches) - 1
            self._cursor = min(max(self._cursor + (1 if key == "down" else -1), 0), last)
            if self._cursor == last and not self._complete:
                self._load_more()
        elif key == "right":
            following = self._first_standing + self._standings_rows
            self._first_standing = following if following < len(self._standings) else 0
        elif key == "enter" and self._matches:
            self.truco.open(Replay(self._visit, self._matches[self._cursor]))
        else:
            super().press(key)
