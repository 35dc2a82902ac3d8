"""What only a seat's own team hears: its señas, and its words, which go in brackets."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, shorten, width_of
from truco_client.draw.cards import card_style, pip
from truco_client.draw.scene import Scene
from truco_client.words.texts import Texts
from truco_protocol.actions import SIGNALLED_CARDS
from truco_protocol.cards import number_of
from truco_protocol.events import Consulted, Phrased, Talk
from truco_texts.narration import question_text, spoken


def whisper(scene: Scene, seat: int, width: int) -> list[Span]:
    """As much as fits, keeping a tanto and then the latest."""
    texts = scene.texts
    talk = [each for each in scene.view.talk if isinstance(each, Talk) and each.seat == seat]
    if not talk:
        return []
    talk.sort(key=lambda each: isinstance(each, Phrased) and each.tanto is not None)
    lines = [spoken(texts, each) for each in talk]
    wordings = [" · ".join(lines[first:]) for first in range(len(lines))]
    wordings.insert(0, f"{texts('talk.team_only')}: {wordings[0]}")
    match talk[-1]:
        case Phrased(phrase="ask_tanto"):
            wordings.append(texts("phrase.ask_tanto.short"))
        case Consulted(call=call, opens=opens):
            wordings.append(question_text(texts, call, opens))
    fitting = (words for words in wordings if width_of(words) + 2 <= width)
    return [(f"({next(fitting, shorten(wordings[-1], width - 2))})", palette.WHISPER)]


def signals(canvas: Canvas, scene: Scene, seat: int, width: int) -> list[Span]:
    """In words if they fit, or else as small cards."""
    texts = scene.texts
    given = list(dict.fromkeys(each.signal for each in scene.view.signals if each.seat == seat))
    wordings = (
        ", ".join(f"{texts.word('signal', each)}: {texts.word('meaning', each)}" for each in given),
        ", ".join(texts.word("meaning", each) for each in given),
    )
    if words := next((each for each in wordings if width_of(each) + 2 <= width), None):
        return [(f"«{words}»", palette.SIGNAL)]
    spans: list[Span] = []
    for signal in given:
        cards = SIGNALLED_CARDS.get(signal, ())
        spans += [
            (f"{number_of(card)}{pip(card, canvas.ascii_only)}", card_style(card)) for card in cards
        ] or [(_briefly(texts, signal), palette.SIGNAL)]
    return [each for span in spans for each in ((" ", palette.PLAIN), span)][1:]


def _briefly(texts: Texts, signal: str) -> str:
    return texts.first(f"tui.brief.{signal}") or texts.word("meaning", signal)
