"""The keys of the cards and the calls."""

from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.courier import Courier
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS, KEYS
from truco_client.session.gate import Control
from truco_client.words.texts import Texts
from truco_protocol.actions import Action
from truco_protocol.commands import Recite
from truco_texts.narration import prize


def card_controls(courier: Courier) -> list[Control]:
    place = courier.place
    no_card = "table.sitting_out" if place.sits_out else "reason.not_your_card"
    why_not = Problem("error.not_seated" if place.view.seat is None else no_card)
    cards = dict(zip(CARD_KEYS, place.view.cards, strict=False))
    return [
        courier.control(key, "", orders.act(place, "play", card))._replace(action="play")
        if (card := cards.get(key))
        else Control(key, "", partial(courier.refuse, why_not), sends=True)
        for key in CARD_KEYS
    ]


def call_controls(courier: Courier, texts: Texts, on_offer_only: bool = False) -> list[Control]:
    actions = [each for each in CALL_KEYS if not on_offer_only or courier.place.offer(each)]
    return [_call(courier, texts, action) for action in actions]


def verse_controls(courier: Courier, shell: Shell, has_recited: bool) -> list[Control]:
    """With the flor, or just after one that another's brought out."""
    place, key = courier.place, KEYS["verse"]
    recite = orders.whisper(place, Recite)

    async def sing() -> None:
        if await courier.deliver(orders.act(place, "flor")):
            await courier.deliver(recite)

    if place.offer("flor"):
        label = shell.texts("verse.with_flor")
        return [Control(key, label, lambda: shell.spawn(sing()), sends=True, action="flor")]
    if place.has_just_sung_flor and not has_recited:
        return [courier.control(key, shell.texts("verse.title"), recite)]
    return []


def _call(courier: Courier, texts: Texts, action: Action) -> Control:
    """With what it puts at stake, or gives away."""
    offer, note = courier.place.offer(action), ""
    if offer and offer.points is not None:
        note = texts("tui.gives", points=offer.points)
    elif offer and offer.stakes:
        note = prize(texts, offer.stakes)
    give = partial(courier.give, orders.act(courier.place, action))
    return Control(CALL_KEYS[action], texts(f"action.{action}"), give, note, True, action)
