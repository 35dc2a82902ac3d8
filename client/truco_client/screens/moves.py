"""The controls for throwing cards, discarding and making calls."""

import asyncio
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS, KEYS, PICK_KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_protocol.actions import Action
from truco_protocol.cards import Card
from truco_protocol.commands import Recite
from truco_texts.narration import card_name, prize


class Moves:
    def __init__(self, sender: OrderSender) -> None:
        self._sender = sender
        self._ui = sender.ui
        self._picked: tuple[object, Card] | None = None  # With its hand.
        self._call: asyncio.Future[bool] | None = None  # Says whether the server took it.

    @property
    def picked(self) -> Card | None:
        """The card to discard, or the one to throw once your call has been answered."""
        hand, card = self._picked or (None, None)
        return card if hand == self._sender.place.hand_id else None

    def follow(self, shown: Place) -> None:
        """Throws the card that was waiting, unless the answer was another call."""
        place, card = self._sender.place, self.picked
        if card is None or place.view.discard_due or place.has_called:
            return
        if place.view.call or card not in place.view.cards:
            self._picked = None
        elif shown.is_awaited:
            self._picked = None
            self._sender.submit(orders.act(self._sender.now, "play", card))

    def card_controls(self) -> list[Control]:
        place = self._sender.place
        if place.offer("discard"):
            picks = zip(PICK_KEYS, place.view.cards, strict=False)
            return [Control(key, "", partial(self._pick, c), repeats=True) for key, c in picks]
        no_card = "table.sitting_out" if place.sits_out else "reason.not_your_card"
        why_not = Problem("error.not_seated" if place.view.seat is None else no_card)
        cards = dict(zip(CARD_KEYS, place.view.cards, strict=False))
        return [
            Control(key, "", partial(self._throw, card, place), sends=True, action="play")
            if (card := cards.get(key))
            else Control(key, "", partial(self._sender.show_problem, why_not), sends=True)
            for key in CARD_KEYS
        ]

    def picked_controls(self, is_covered: bool) -> list[Control]:
        texts, sender = self._ui.texts, self._sender
        if (card := self.picked) is None:
            return []
        if not sender.place.offer("discard"):
            return [Control("escape", texts("card.keep"), partial(self._pick, None))]
        label = texts("tui.discard.button", move="" if is_covered else card_name(texts, card))
        order = orders.act(sender.now, "discard", card)
        return [sender.control(KEYS["discard"], label.strip(), order)._replace(action="discard")]

    def call_controls(self) -> list[Control]:
        return list(map(self._call_control, CALL_KEYS))

    def verse_controls(self, place: Place, has_recited: bool) -> list[Control]:
        """A verse leads up to your flor, or follows one that another's flor made you sing."""
        texts, recite = self._ui.texts, orders.whisper(place, Recite)
        if place.offer("flor"):
            sing = partial(self._make, recite, orders.act(self._sender.now, "flor"))
            return [Control(KEYS["verse"], texts("verse.with_flor"), sing, "", True, "flor")]
        if place.words.may_recite and not has_recited:
            return [self._sender.control(KEYS["verse"], texts("verse.title"), recite)]
        return []

    def _call_control(self, action: Action) -> Control:
        """It notes what the call puts at stake or gives away."""
        texts, offer, note = self._ui.texts, self._sender.place.offer(action), ""
        if offer and offer.points is not None:
            note = texts("tui.gives", points=offer.points)
        elif offer and offer.stakes:
            note = prize(texts, offer.stakes)
        order = orders.act(self._sender.now, action)
        make = partial(self._sender.submit if order.question else self._make, order)
        return Control(CALL_KEYS[action], texts(f"action.{action}"), make, note, True, action)

    def _make(self, *call: orders.Order) -> None:
        self._call = asyncio.ensure_future(self._sender.send_in_turn(*call))

    def _pick(self, card: Card | None) -> None:
        self._picked = None if card is None else (self._sender.place.hand_id, card)

    def _throw(self, card: Card, seen: Place) -> None:
        """A card that follows a call of yours waits for it, and stays in hand if it is refused."""

        def after_the_call(call: asyncio.Future[bool]) -> None:
            if (
                not call.cancelled()
                and call.result()
                and self._sender.place.hand_id == seen.hand_id
            ):
                self._throw(card, self._sender.place)
                self._ui.redraw()

        if self._call and not self._call.done():
            self._call.add_done_callback(after_the_call)
        elif seen.has_called and seen.view.turn == seen.view.seat:
            self._pick(None if card == self.picked else card)
        else:
            self._picked = None
            self._sender.submit(orders.act(lambda: seen, "play", card))
