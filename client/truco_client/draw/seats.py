"""One seat at the felt: who is there, what they say, and their card in each trick."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, shorten, width_of
from truco_client.draw.cards import CardSize, Look, card_style, draw_card, draw_slot, pip
from truco_client.draw.scene import Scene
from truco_protocol.actions import SIGNALLED_CARDS, team_of
from truco_protocol.cards import number_of
from truco_protocol.events import Consulted, Phrased, Quipped, Said, Spoke, Talk
from truco_protocol.views import HandView
from truco_texts.narration import question_text, spoken


def draw_side_label(canvas: Canvas, scene: Scene, seat: int) -> None:
    """For a narrow area beside the cards: the name, the role and the status, a row each."""
    canvas.centre(0, _name(scene, seat, canvas.width))
    canvas.centre(1, (_role(scene, seat).strip(), palette.PLAIN))
    if status := _status(scene, seat, canvas.width):
        canvas.centre(2, status)


def draw_label(canvas: Canvas, scene: Scene, seat: int, name_last: bool) -> None:
    """The name, and on the other rows the seat's status and señas."""
    role = _role(scene, seat)
    name = _name(scene, seat, canvas.width - width_of(role))
    canvas.centre(canvas.height - 1 if name_last else 0, name, (role, palette.PLAIN))
    talk = canvas.rows(0 if name_last else 1, canvas.height - 1)
    status = _status(scene, seat, canvas.width)
    signals = _signals(canvas, scene, seat, canvas.width)
    lines = [line for line in ([status] if status else [], signals) if line]
    if status and signals and talk.height == 1:
        brief = _signals(canvas, scene, seat, canvas.width - width_of(status[0]) - 1)
        if sum(width_of(text) for text, _ in (status, *brief)) < canvas.width:
            lines = [[status, (" ", palette.PLAIN), *brief]]
        elif status[1] == palette.MUTED:
            lines = [signals]  # Señas give way to what is being said, but not to a reminder.
    for y, line in enumerate(lines):
        talk.centre(talk.height - 1 - y if name_last else y, *line)


def draw_played(canvas: Canvas, scene: Scene, seat: int, size: CardSize) -> None:
    hand, played = _hand_of(scene, seat), scene.view.played[seat]
    cards: list[tuple[str, Look]] = []
    shown: tuple[str, ...] = ()
    if hand:
        cards = [(card, _look(hand, seat, trick)) for trick, card in enumerate(played)]
        shown = next((each.cards for each in hand.shown if each.seat == seat), ())
    if scene.open_cards and seat != scene.view.seat:
        shown = scene.open_cards[seat]
    cards += [(card, "shown") for card in shown if card not in played]
    slots = max(len(cards), len(hand.tricks) + 1 if hand and not hand.over else 0)
    if scene.table.players == 2:
        slots = 3
    # Where the seats are close, their cards are closer still, so that it is plain whose they are.
    gap = int(canvas.width >= size.row_width() + 3)
    row = canvas.middle(slots * (size.width + gap) - gap, size.height)
    for trick in range(slots):
        slot = row.area(trick * (size.width + gap), 0, *size)
        if trick < len(cards):
            draw_card(slot, *cards[trick])
        else:
            draw_slot(slot)


def _hand_of(scene: Scene, seat: int) -> HandView | None:
    return next((hand for hand in scene.view.hands if seat in hand.seats), None)


def _look(hand: HandView, seat: int, trick: int) -> Look:
    if trick >= len(hand.tricks):
        return "plain"
    return "winning" if hand.tricks[trick] == seat else "beaten"


def _name(scene: Scene, seat: int, width: int) -> Span:
    if seat == scene.view.awaited:
        return f"►{scene.name(seat, width - 2)} ", palette.ATTENTION + palette.BOLD
    return scene.name(seat, width), scene.team_style(team_of(seat)) + palette.BOLD


def _role(scene: Scene, seat: int) -> str:
    hand = scene.hand
    if hand is None or seat not in (hand.seats[0], *hand.pies):
        return ""
    return f" ({scene.texts('game.mano' if seat == hand.seats[0] else 'game.pie')})"


def _status(scene: Scene, seat: int, width: int) -> Span | None:
    """The most important thing to show about this seat."""
    texts, taken, hand = scene.texts, scene.table.seats[seat], _hand_of(scene, seat)
    said = scene.table_log.speech.get(seat)
    shown = next((each for each in hand.shown if each.seat == seat), None) if hand else None
    if taken and not taken.connected and not taken.stand_in:
        return shorten(f" {texts('seat.away')} ", width), palette.ALARM
    if hand and hand.winner is not None and scene.view.pica_pica:
        won, points = hand.winner == team_of(seat), hand.points[team_of(seat)]
        result = texts("tui.duel.won" if won else "tui.duel.lost")
        result += f" (+{points})" if points else ""
        return shorten(result, width), palette.GOLD if won else palette.MUTED
    if shown:
        words = texts.first(f"tui.shows.{shown.contest}", "tui.shows.envido", tanto=shown.tanto)
        return shorten(words, width), palette.GOLD
    talk = [each for each in scene.view.talk if isinstance(each, Talk) and each.seat == seat]
    if seat in scene.table.timed_out and not talk:
        return shorten(f" {texts('seat.timed_out')} ", width), palette.ALARM
    if words := _fitting(_wordings(scene, said, talk), width):
        return f" {words} " if width_of(words) + 2 <= width else words, palette.BUBBLE
    if taken and taken.stand_in:
        return shorten(texts("seat.stand_in"), width), palette.WARNING
    if hand is None:
        return _upcoming_duel(scene, seat, width) if scene.view.pica_pica else None
    tanto = next((each.tanto for each in hand.spoken if each.seat == seat), None)
    if tanto is not None:
        return texts("tui.said_tanto", tanto=tanto), palette.MUTED
    return (texts("action.flor").lower(), palette.MUTED) if seat in hand.flores else None


def _wordings(scene: Scene, said: Said | Spoke | Quipped | None, talk: list[Talk]) -> list[str]:
    """Ways to word what a seat says, from the fullest to the briefest."""
    texts = scene.texts
    if isinstance(said, Said):
        # A tanto that was told matters most just when a call is made.
        told = [spoken(texts, each) for each in talk[-1:]]
        shout = spoken(texts, said)
        return [" · ".join([*told, shout]), shout, texts.word("action", said.action)]
    if said:
        return [spoken(texts, said)]
    lines = [spoken(texts, each) for each in talk]
    wordings = [" · ".join(lines[first:]) for first in range(len(lines))]
    match talk[-1:]:
        case [Phrased(phrase="ask_tanto")]:
            wordings.append(texts("phrase.ask_tanto.short"))
        case [Consulted(call=call, opens=opens)]:
            wordings.append(question_text(texts, call, opens))
    return wordings


def _fitting(wordings: list[str], width: int) -> str:
    briefest = shorten(wordings[-1], width) if wordings else ""
    return next((words for words in wordings if width_of(words) <= width), briefest)


def _upcoming_duel(scene: Scene, seat: int, width: int) -> Span:
    duel, rival = (seat - (scene.view.mano or 0)) % 3 + 1, (seat + 3) % 6
    words = scene.texts("tui.duel.waits", duel=duel, name=scene.name(rival, width - 8))
    return words, palette.MUTED


def _signals(canvas: Canvas, scene: Scene, seat: int, width: int) -> list[Span]:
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
        ] or [(texts.word("meaning", signal), palette.SIGNAL)]
    return [each for span in spans for each in ((" ", palette.PLAIN), span)][1:]
