"""The keys, the card ranking and the rules."""

from rich.text import Text

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, wrap
from truco_client.draw.cards import MEDIUM, draw_card
from truco_client.screens.base import Ui
from truco_client.screens.text_screen import TextScreen
from truco_client.session.conventions import CALL_KEYS
from truco_client.words.rulebook import chapters
from truco_client.words.texts import Texts
from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.cards import RANKING, SUITS, Card, number_of, suit_of
from truco_protocol.settings import PublishedRules
from truco_texts.narration import card_name
from truco_texts.settings import departures_text

Spans = list[Span]

_EXAMPLE_WIDTH = 25

_CALL_GROUPS: tuple[tuple[Action, ...], ...] = (
    ("quiero", "no_quiero", "mazo"),
    ("truco", "retruco", "vale_cuatro"),
    ENVIDO_CALLS,
    ("flor", "contraflor", "contraflor_al_resto"),
    ("achico",),
)
_OTHER_KEYS = {
    "0": "cover",
    "S": "signals",
    "P": "phrases",
    "Y": "say",
    "7 8 9": "advice",
    "H": "hint",
    "B": "verse",
    "←": "last_hand",
    "↑": "log",
    "Enter": "chat",
    "Tab": "team_chat",
    "J": "players",
    "K U": "yes_no",
    "W": "invite",
    "I": "language",
    "/": "find",
    "Esc": "menu",
    "Ctrl+Q": "quit",
}
_TOURNAMENT_KEYS = {
    "G": "go",
    "T": "back",
    "↑ ↓": "move",
    "← →": "lists",
    "Enter": "row",
    "J": "attend",
}
_MARK_KEYS = {"← →": "mark", "2 3 4": "mark_more", "F": "mark_falta"}
_GALLO_MARK_KEYS = {"1 2 3 4": "mark_among_three", "F": "mark_falta_among_three"}
_SHEET_KEYS = {
    "↓": "unmark",
    "↑": "marks",
    "M": "hand_over",
    "J": "names",
    "O": "sheet_settings",
    **{key: _OTHER_KEYS[key] for key in ("Enter", "K U", "W", "I", "/", "Esc", "Ctrl+Q")},
}


class HelpScreen(TextScreen):
    def __init__(self, ui: Ui, table: PublishedRules | None, in_a_tournament: bool) -> None:
        super().__init__(ui, "tui.help.keys", "tui.help.cards", "rules.title")
        self._table = table
        self._in_a_tournament = in_a_tournament

    def tab_text(self, number: int) -> Text:
        lines = (self._all_keys, _ranking, self._rules)[number](self.texts)
        return Text("\n").join(Text.assemble(*line) for line in lines)

    def _all_keys(self, texts: Texts) -> list[Spans]:
        table = self._table
        has_gallo = bool(table and table.has_gallo())
        lines = (_sheet_keys if table and table.real_cards else _keys)(texts, has_gallo)
        if not self._in_a_tournament:
            return lines
        own = [[(texts("tournament.title"), palette.GOLD)], *_explained(texts, _TOURNAMENT_KEYS)]
        return [*lines, [], *own] if self._table else [*own, [], *lines]

    def _rules(self, texts: Texts) -> list[Spans]:
        lines: list[Spans] = []
        if self._table and (rules := departures_text(texts, self._table)):
            lines += [[(texts("house.told", rules=rules), palette.ATTENTION)], []]
        for topic, title, text, examples in chapters(texts, self._table):
            if topic == "ranking":
                lines += [*_ranking(texts), []]
                continue
            lines += [[(title, palette.GOLD)], [(text, palette.PLAIN)]]
            lines += [*_pictures(examples, self.ui.ascii_only), []]
        return lines[:-1]


def _pictures(examples: list[tuple[list[Card], str]], ascii_only: bool) -> list[Spans]:
    if not examples:
        return []
    canvas = Canvas.blank(3 * _EXAMPLE_WIDTH, MEDIUM.height + 2, palette.FELT, ascii_only)
    for index, (cards, caption) in enumerate(examples):
        area = canvas.area(index * _EXAMPLE_WIDTH, 0, _EXAMPLE_WIDTH, canvas.height)
        row = area.rows(0, MEDIUM.height).middle(len(cards) * MEDIUM.width, MEDIUM.height)
        for at, card in enumerate(cards):
            draw_card(row.area(at * MEDIUM.width, 0, *MEDIUM), card)
        for y, line in enumerate(wrap(caption, _EXAMPLE_WIDTH - 1), MEDIUM.height):
            area.centre(y, (line, palette.GOLD))
    rows = map(canvas.segments, range(canvas.height))
    return [[(text, style or palette.PLAIN) for text, style, _ in row] for row in rows]


def _keys(texts: Texts, has_gallo: bool) -> list[Spans]:
    lines: list[Spans] = [
        [("1 2 3".ljust(8), palette.GOLD), (texts("tui.key.cards"), palette.PLAIN)]
    ]
    lines += _explained(texts, {"1-4, D": "discard"} if has_gallo else {})
    lines.append([])
    for group in _CALL_GROUPS:
        lines.append([])
        for action in group:
            lines[-1].append((f"{CALL_KEYS[action].upper()}  ", palette.GOLD))
            lines[-1].append((texts(f"action.{action}").ljust(19), palette.PLAIN))
    lines.append([])
    return [*lines, *_explained(texts, _OTHER_KEYS), [], [(texts("tui.help.mouse"), palette.PLAIN)]]


def _sheet_keys(texts: Texts, has_gallo: bool) -> list[Spans]:
    keys = (_GALLO_MARK_KEYS if has_gallo else _MARK_KEYS) | _SHEET_KEYS
    mouse = texts("tui.gallo.sheet.mouse" if has_gallo else "tui.sheet.mouse")
    return [*_explained(texts, keys), [], [(mouse, palette.PLAIN)]]


def _explained(texts: Texts, keys: dict[str, str]) -> list[Spans]:
    return [
        [(key.ljust(8), palette.GOLD), (texts(f"tui.key.{what}"), palette.PLAIN)]
        for key, what in keys.items()
    ]


def _ranking(texts: Texts) -> list[Spans]:
    lines: list[Spans] = [[(texts("rules.ranking.title"), palette.GOLD)], []]
    for place, tier in enumerate(RANKING, 1):
        lines.append([(f"{place:>4}.  ", palette.MUTED)])
        if len(tier) == len(SUITS):
            lines[-1].append((texts("tui.help.any", number=number_of(tier[0])), palette.PLAIN))
            continue
        for card in tier:
            name = f" {card_name(texts, card)} "
            style = palette.PAPER + palette.SUITS[suit_of(card)] + palette.BOLD
            lines[-1] += [(name, style), (" ", palette.PLAIN)]
    return [*lines, [], [(texts("rules.ranking.text"), palette.PLAIN)]]
