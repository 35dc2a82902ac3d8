"""The keys, the card ranking and the rules."""

from rich.text import Text

from truco_client.draw import palette
from truco_client.draw.canvas import Span
from truco_client.screens.page import Shell
from truco_client.screens.reader import Reader
from truco_client.session.conventions import CALL_KEYS
from truco_client.words.narration import card_name
from truco_client.words.texts import Texts, catalogue
from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.cards import RANKING, SUITS, number_of, suit_of

Spans = list[Span]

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
    "D": "consult",
    "7 8 9": "advice",
    "B": "verse",
    "←": "last_hand",
    "Enter": "chat",
    "Tab": "team_chat",
    "↑": "log",
    "W": "invite",
    "I": "language",
    "Esc": "menu",
    "Ctrl+Q": "quit",
}


class HelpScreen(Reader):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "tui.help.keys", "tui.help.cards", "rules.title")

    def page(self, number: int) -> Text:
        lines = (_keys, _ranking, _rules)[number](self.texts)
        return Text("\n").join(Text.assemble(*line) for line in lines)


def _keys(texts: Texts) -> list[Spans]:
    lines: list[Spans] = [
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
    return [*lines, [], [(texts("tui.help.mouse"), palette.PLAIN)]]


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


def _rules(texts: Texts) -> list[Spans]:
    lines: list[Spans] = []
    for key in catalogue():
        if key.startswith("rules.") and key.endswith(".text") and "ranking" not in key:
            title = texts(key.removesuffix("text") + "title")
            lines += [[(title, palette.GOLD)], [(texts(key), palette.PLAIN)], []]
    return lines[:-1]
