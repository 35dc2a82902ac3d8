"""Your cards, between your tanto and the tricks so far."""

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span
from truco_client.draw.cards import CardSize, Look, draw_card, draw_slot
from truco_client.draw.duels import draw_duel_points
from truco_client.draw.scene import Scene
from truco_client.session.conventions import CARD_KEYS, KEYS, PICK_KEYS
from truco_client.words.coaching import strength_text
from truco_client.words.rulebook import tanto_cards, tanto_sum
from truco_protocol.cards import Card

_SIDE_ROWS = 5


def draw_own(canvas: Canvas, scene: Scene, size: CardSize) -> None:
    view = scene.view
    left = (canvas.width - size.row_width(max(len(view.cards), len(CARD_KEYS)))) // 2
    side = min(left - 1, 20)
    top = size.height // 2 - 2
    _draw_tanto(canvas.area(left - side - 1, top, side, _SIDE_ROWS), scene)
    beside = canvas.area(canvas.width - left + 1 + 2 * (side > 12), top, side, _SIDE_ROWS)
    (draw_duel_points if view.duels else _draw_tricks)(beside, scene)
    if view.seat is None:
        canvas.centre(size.height // 2, (scene.texts("table.watching"), palette.MUTED))
    elif scene.sits_out:
        middle = canvas.area(left, size.height // 2 - 1, size.row_width(), 3)
        middle.paragraph(0, scene.texts("table.sitting_out"), palette.GOLD)
    for index, (key, card) in enumerate(zip(PICK_KEYS, view.cards, strict=False)):
        slot = canvas.area(left + index * (size.width + 1), 0, size.width, size.height + 1)
        if card is None:
            draw_slot(slot.rows(0, size.height))
            continue
        slot.on_click(key)
        is_picked = index == scene.picked
        picked_look: Look = "beaten" if view.discard_due else "leading"
        draw_card(slot.rows(0, size.height), card, picked_look if is_picked else "plain")
        slot.centre(size.height, *([_picked(scene)] if is_picked else _key(scene, key, card)))


def _picked(scene: Scene) -> Span:
    if scene.view.discard_due:
        return scene.texts("tui.discard.picked"), palette.DISCARD
    return f" {scene.texts('card.waits')} ", palette.ATTENTION


def _key(scene: Scene, key: str, card: Card) -> list[Span]:
    is_playable = any(offer.card == card for offer in scene.view.offers)
    style = palette.CARD_KEY if is_playable and not scene.typing else palette.MUTED
    if scene.suggested and scene.suggested.card == card:
        style = palette.ATTENTION + palette.BOLD
    strength = f" {strength_text(scene.texts, card)}" if scene.is_beginner else ""
    return [(f"[{key}]", style), (strength, palette.GOLD)]


def _draw_tanto(canvas: Canvas, scene: Scene) -> None:
    texts, view = scene.texts, scene.view
    if view.tanto is not None:
        canvas.centre(1, (texts("game.tanto", tanto=view.tanto), palette.BOLD))
    if view.flor is not None:
        canvas.centre(2, (texts("game.flor", tanto=view.flor), palette.GOLD))
    elif scene.is_beginner and view.seat is not None and view.tanto is not None:
        dealt = [*filter(None, view.cards), *view.played[view.seat]]
        is_a_pair = len(tanto_cards(dealt)) > 1
        how = tanto_sum(dealt).partition(" ")[0] if is_a_pair else texts("beginner.no_pair")
        canvas.centre(2, (how, palette.GOLD))
    has_neighbours = scene.has_cards and scene.has_other_devices and not scene.replayed
    if (scene.is_covered or has_neighbours) and not view.discard_due:
        label = texts("cover.off" if scene.is_covered else "cover.on")
        style = palette.GOLD if scene.is_covered else palette.MUTED
        canvas.centre(4, (f"{KEYS['cover']} ", palette.BOLD), (label, style))
        canvas.rows(4).on_click(KEYS["cover"])


def _draw_tricks(canvas: Canvas, scene: Scene) -> None:
    if scene.hand is None or scene.view.discard_due:
        return
    for index in range(3):
        x = canvas.write(0, index + 1, f"{index + 1}ª ", palette.MUTED)
        if index >= len(scene.hand.tricks):
            canvas.write(x, index + 1, "·", palette.MUTED)
        elif (winner := scene.hand.tricks[index]) is None:
            canvas.write(x, index + 1, scene.texts("game.parda"), palette.BOLD)
        else:
            style = scene.seat_style(winner) + palette.BOLD
            canvas.write(x, index + 1, scene.thrower(winner, index), style)
