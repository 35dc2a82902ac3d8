"""Pages to scroll through: the help, and the whole log."""

import sys
from collections.abc import Callable

from truco_client.texts import Texts, catalogue
from truco_client.tui.draw import palette
from truco_client.tui.draw.buttons import Button, draw_buttons
from truco_client.tui.draw.canvas import Canvas, Span, wrap
from truco_client.tui.draw.log import log_lines
from truco_client.tui.keys import CALL_KEYS
from truco_client.tui.narration import card_name
from truco_client.tui.scene import Scene
from truco_client.tui.screens.painted import Painted
from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.cards import RANKING, SUITS, number_of, suit_of

Line = list[Span]
Page = Callable[[Texts, int], list[Line]]

_WIDTH = 76
_CALL_GROUPS: tuple[tuple[Action, ...], ...] = (
    ("quiero", "no_quiero", "mazo"),
    ("truco", "retruco", "vale_cuatro"),
    ENVIDO_CALLS,
    ("flor", "contraflor", "contraflor_al_resto"),
    ("achico",),
)
_OTHER_KEYS = {
    "S": "signals",
    "P": "phrases",
    "Y": "tanto",
    "Enter": "chat",
    "Tab": "team_chat",
    "↑": "log",
    "I": "language",
    "Esc": "menu",
    "Ctrl+Q": "quit",
}


class Reader(Painted):
    """`pages` go by the key of their title."""

    def __init__(self, pages: dict[str, Page], from_the_end: bool = False) -> None:
        super().__init__()
        self._pages = pages
        self._page = 0
        self._top = sys.maxsize if from_the_end else 0
        self._last_top = self._rows = 0

    def paint(self, canvas: Canvas) -> None:
        texts = self.texts
        canvas.rows(0).fill(palette.FELT)
        column = canvas.middle(_WIDTH, canvas.height)
        x = 0
        for index, title in enumerate(self._pages):
            style = palette.ATTENTION + palette.BOLD if index == self._page else palette.PLAIN
            end = column.write(x, 0, f" {texts(title)} ", style)
            column.area(x, 0, end - x, 1).on_click(str(index + 1))
            x = end + 1
        lines = list(self._pages.values())[self._page](texts, _WIDTH)
        self._rows = canvas.height - 4
        self._last_top = max(len(lines) - self._rows, 0)
        top = min(self._top, self._last_top)
        for y, line in enumerate(lines[top : top + self._rows], 2):
            column.spans(0, y, line)
        buttons = [Button("up", texts("tui.scroll.up"))] if top else []
        if top < self._last_top:
            buttons.append(Button("down", texts("tui.scroll.down")))
        if len(self._pages) > 1:
            following = list(self._pages)[(self._page + 1) % len(self._pages)]
            buttons.append(Button("right", texts(following)))
        buttons.append(Button("escape", texts("common.back")))
        draw_buttons(canvas.rows(canvas.height - 1), buttons, quiet=True)

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        turns = {"left": self._page - 1, "right": self._page + 1, "tab": self._page + 1}
        turns |= {str(index + 1): index for index in range(len(self._pages))}
        if key in steps:
            self._top = max(min(self._top, self._last_top) + steps[key], 0)
        elif key in turns:
            self._page, self._top = turns[key] % len(self._pages), 0
        elif key in ("escape", "?"):
            self.close()
        else:
            super().press(key)


def help_screen() -> Reader:
    return Reader({"tui.help.keys": _keys, "tui.help.cards": _ranking, "rules.title": _rules})


def log_screen(scene: Callable[[], Scene]) -> Reader:
    def page(_: Texts, width: int) -> list[Line]:
        return [[line] for line in log_lines(scene(), width)]

    return Reader({"log.title": page}, from_the_end=True)


def _keys(texts: Texts, width: int) -> list[Line]:
    lines: list[Line] = [
        [("1 2 3".ljust(8), palette.GOLD), (texts("tui.key.cards"), palette.PLAIN)]
    ]
    lines.append([])
    for group in _CALL_GROUPS:
        lines.append([])
        for action in group:
            lines[-1].append((f"{CALL_KEYS[action].upper()}  ", palette.GOLD))
            lines[-1].append((texts(f"action.{action}").ljust(19), palette.PLAIN))
    lines.append([])
    for key, what in _OTHER_KEYS.items():
        lines.append([(key.ljust(8), palette.GOLD), (texts(f"tui.key.{what}"), palette.PLAIN)])
    return [*lines, [], *_prose(texts("tui.help.mouse"), width)]


def _ranking(texts: Texts, width: int) -> list[Line]:
    lines: list[Line] = [[(texts("rules.ranking.title"), palette.GOLD)], []]
    for place, tier in enumerate(RANKING, 1):
        lines.append([(f"{place:>4}.  ", palette.MUTED)])
        if len(tier) == len(SUITS):
            lines[-1].append((texts("tui.help.any", number=number_of(tier[0])), palette.PLAIN))
            continue
        for card in tier:
            name = f" {card_name(texts, card)} "
            style = palette.PAPER + palette.SUITS[suit_of(card)] + palette.BOLD
            lines[-1] += [(name, style), (" ", palette.PLAIN)]
    return [*lines, [], *_prose(texts("rules.ranking.text"), width)]


def _rules(texts: Texts, width: int) -> list[Line]:
    lines: list[Line] = []
    for key in catalogue():
        if key.startswith("rules.") and key.endswith(".text") and "ranking" not in key:
            title = texts(key.removesuffix("text") + "title")
            lines += [[(title, palette.GOLD)], *_prose(texts(key), width), []]
    return lines[:-1]


def _prose(text: str, width: int) -> list[Line]:
    return [[(line, palette.PLAIN)] for line in wrap(text, width)]
