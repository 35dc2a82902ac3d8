"""The controls for throwing cards, discarding and making calls."""

from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS, KEYS
from truco_client.session.discard import DISCARD_KEY, PICK_KEYS, DiscardPick
from truco_client.session.gate import Control
from truco_client.words.texts import Texts
from truco_protocol.actions import Action
from truco_protocol.commands import Recite
from truco_texts.narration import card_name, prize


def card_controls(sender: OrderSender) -> list[Control]:
    place = sender.place
    no_card = "table.sitting_out" if place.sits_out else "reason.not_your_card"
    why_not = Problem("error.not_seated" if place.view.seat is None else no_card)
    cards = dict(zip(CARD_KEYS, place.view.cards, strict=False))
    return [
        sender.control(key, "", orders.act(sender.now, "play", card))._replace(action="play")
        if (card := cards.get(key))
        else Control(key, "", partial(sender.show_problem, why_not), sends=True)
        for key in CARD_KEYS
    ]


def pick_controls(sender: OrderSender, pick: DiscardPick) -> list[Control]:
    """While the gallo has to discard, the cards' keys only pick one."""
    place = sender.place
    return [
        Control(key, "", partial(pick.pick, place, card), repeats=True)
        for key, card in zip(PICK_KEYS, place.view.cards, strict=False)
    ]


def discard_controls(sender: OrderSender, texts: Texts, pick: DiscardPick) -> list[Control]:
    if (card := pick.card(sender.place)) is None:
        return []
    label = texts("tui.discard.button", move=card_name(texts, card))
    control = sender.control(DISCARD_KEY, label, orders.act(sender.now, "discard", card))
    return [control._replace(action="discard")]


def call_controls(sender: OrderSender, texts: Texts, on_offer_only: bool = False) -> list[Control]:
    actions = [each for each in CALL_KEYS if not on_offer_only or sender.place.offer(each)]
    return [_call(sender, texts, action) for action in actions]


def verse_controls(sender: OrderSender, ui: Ui, has_recited: bool) -> list[Control]:
    """A verse is offered with your flor, or just after another's flor made you sing yours."""
    place, key = sender.place, KEYS["verse"]
    recite = orders.whisper(place, Recite)

    async def sing() -> None:
        if await sender.send_now(orders.act(sender.now, "flor")):
            await sender.send_now(recite)

    if place.offer("flor"):
        label = ui.texts("verse.with_flor")
        return [Control(key, label, lambda: ui.spawn(sing()), sends=True, action="flor")]
    if place.words.may_recite and not has_recited:
        return [sender.control(key, ui.texts("verse.title"), recite)]
    return []


def _call(sender: OrderSender, texts: Texts, action: Action) -> Control:
    """The control for a call, noting what it puts at stake or gives away."""
    offer, note = sender.place.offer(action), ""
    if offer and offer.points is not None:
        note = texts("tui.gives", points=offer.points)
    elif offer and offer.stakes:
        note = prize(texts, offer.stakes)
    give = partial(sender.submit, orders.act(sender.now, action))
    return Control(CALL_KEYS[action], texts(f"action.{action}"), give, note, True, action)
