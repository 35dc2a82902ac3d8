"""One seat at the felt: who is there, what they say, and their card in each trick."""

from collections.abc import Iterable

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, shorten, width_of
from truco_client.draw.cards import TINY, CardSize, Look, draw_card, draw_slot
from truco_client.draw.scene import Scene
from truco_client.draw.whispers import signals, whisper
from truco_client.session.conventions import FACE_DOWN
from truco_protocol.events import Quipped, Said, Spoke
from truco_protocol.views import HandView
from truco_texts.narration import spoken

_SHORTEST_NAME = 6


def draw_side_label(canvas: Canvas, scene: Scene, seat: int) -> None:
    """For a narrow area beside the cards: the name, the role and the status, a row each."""
    canvas.centre(0, _name(scene, seat, canvas.width))
    canvas.centre(1, (_role(scene, seat).strip(), palette.PLAIN))
    if status := _status(scene, seat, canvas.width):
        canvas.centre(2, status)


def draw_label(canvas: Canvas, scene: Scene, seat: int, name_last: bool) -> None:
    """The name, and on the other rows the seat's status, its words to the team and its señas."""
    width, rows = canvas.width, canvas.rows(0 if name_last else 1, canvas.height - 1)
    status, words = _status(scene, seat, width), whisper(scene, seat, width)
    lines = [line for line in ([status] if status else [], words) if line]
    given = signals(canvas, scene, seat, width)
    if status and len(lines) > rows.height and status[1] != palette.BUBBLE:
        lines.reverse()  # A reminder gives way to what is being said.
    beside_name: list[Span] = [(_role(scene, seat), palette.PLAIN)]
    if seat == scene.view.gallo:
        badge = f" {scene.texts('gallo.title').upper()} "
        beside_name = [(" ", palette.PLAIN), (badge, palette.GALLO)]
    if given and len(lines) < rows.height:
        lines.append(given)
    elif given:  # Señas stay for the whole hand, whatever else is said.
        beside_name = [(" ", palette.PLAIN), *signals(canvas, scene, seat, width - 11)]
    name = _name(scene, seat, max(width - _width(beside_name), _SHORTEST_NAME))
    canvas.centre(canvas.height - 1 if name_last else 0, name, *beside_name)
    for y, line in enumerate(lines[: rows.height]):
        rows.centre(rows.height - 1 - y if name_last else y, *line)


def _width(spans: list[Span]) -> int:
    return sum(width_of(text) for text, _ in spans)


def moving_last(scene: Scene, seats: Iterable[int]) -> list[int]:
    """In the order in which to draw them, so that a moving card passes over the others."""
    card = scene.motion and scene.motion.card
    return sorted(seats, key=lambda seat: card in scene.view.played[seat])


def draw_played(canvas: Canvas, scene: Scene, seat: int, size: CardSize, is_near: bool) -> None:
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
    if scene.table.players == 2 or scene.view.duels:
        slots = 3
    # Where the seats are close, their cards are closer still, so that it is plain whose they are.
    gap = int(size == TINY or canvas.width >= size.row_width() + 3 * (not scene.view.duels))
    row = canvas.middle(slots * (size.width + gap) - gap, size.height)
    for trick in reversed(range(slots)):
        slot = row.area(trick * (size.width + gap), 0, *size)
        if trick < len(cards):
            draw_card(slot, *cards[trick], _shift(scene, cards[trick][0], size, is_near))
        elif hand is None and scene.view.duels:
            draw_card(slot, FACE_DOWN)
        else:
            draw_slot(slot)


def _shift(scene: Scene, card: str, size: CardSize, is_near: bool) -> tuple[int, int]:
    if scene.motion is None or scene.motion.card != card:
        return 0, 0
    away, towards_its_player = scene.motion.away, 1 if is_near else -1
    if away < 0:
        return 0, -towards_its_player * (1 + size.height // 8)
    return away * size.width // 3, towards_its_player * (away * (size.height // 6))


def _hand_of(scene: Scene, seat: int) -> HandView | None:
    return next((hand for hand in scene.view.hands if seat in hand.seats), None)


def _look(hand: HandView, seat: int, trick: int) -> Look:
    best, is_over = hand.best[trick] if trick < len(hand.best) else (), trick < len(hand.tricks)
    if seat not in best:
        return "beaten" if is_over else "plain"
    return "tied" if len(best) > 1 else "winning" if is_over else "leading"


def _name(scene: Scene, seat: int, width: int) -> Span:
    if seat == scene.view.awaited:
        return f"►{scene.name(seat, width - 2)} ", palette.ATTENTION + palette.BOLD
    return scene.name(seat, width), scene.seat_style(seat) + palette.BOLD


def _role(scene: Scene, seat: int) -> str:
    texts, hand, roles = scene.texts, scene.hand, []
    if seat == scene.view.seat and scene.view.duels:  # You may be in any lane.
        roles.append(texts("game.you"))
    if seat == scene.partner:
        roles.append(texts("tui.gallo.partner"))
    if hand and seat in (hand.seats[0], *hand.pies):
        roles.append(texts("game.mano" if seat == hand.seats[0] else "game.pie"))
    if seat == scene.view.seat and scene.partner is not None:
        roles.append(texts("tui.gallo.with", name=scene.name(scene.partner, 14)))
    return f" ({', '.join(roles)})" if roles else ""


def _status(scene: Scene, seat: int, width: int) -> Span | None:
    """The most important thing to show about this seat."""
    texts, taken, hand = scene.texts, scene.table.seats[seat], _hand_of(scene, seat)
    said = scene.table_log.speech.get(seat)
    shown = next((each for each in hand.shown if each.seat == seat), None) if hand else None
    if taken and not taken.connected and not taken.stand_in:
        return shorten(f" {texts('seat.away')} ", width), palette.ALARM
    if hand and hand.winner is not None and scene.view.pica_pica:
        team = scene.table.teams[seat]
        key = "duel.took_tricks" if team == hand.winner else "duel.scored"
        is_ahead = 2 * hand.points[team] > sum(hand.points)
        result = shorten(texts(key, points=hand.points[team]), width)
        return result, palette.GOLD if is_ahead else palette.MUTED
    if shown:
        words = texts.first(f"tui.shows.{shown.contest}", "tui.shows.envido", tanto=shown.tanto)
        return shorten(words, width), palette.GOLD
    if seat in scene.table.timed_out:
        return shorten(f" {texts('seat.timed_out')} ", width), palette.ALARM
    if said and (words := _aloud(scene, said, width)):
        return f" {words} " if width_of(words) + 2 <= width else words, palette.BUBBLE
    if taken and taken.stand_in:
        return shorten(texts("seat.stand_in"), width), palette.WARNING
    if hand is None:
        return None
    tanto = next((each.tanto for each in hand.spoken if each.seat == seat), None)
    if tanto is not None:
        return texts("tui.said_tanto", tanto=tanto), palette.MUTED
    return (texts("action.flor").lower(), palette.MUTED) if seat in hand.flores else None


def _aloud(scene: Scene, said: Said | Spoke | Quipped, width: int) -> str:
    words = spoken(scene.texts, said)
    if isinstance(said, Said) and width_of(words) > width:
        words = scene.texts.word("action", said.action)
    return shorten(words, width)
