"""The card that the gallo has picked, until he discards it."""

from truco_client.session.conventions import CARD_KEYS
from truco_client.session.place import Place
from truco_protocol.cards import Card

PICK_KEYS = (*CARD_KEYS, "4")
# Not the card's own key, so that a second tap on either can't throw a card.
DISCARD_KEY = "d"


class DiscardPick:
    def __init__(self) -> None:
        self._hand: object = None
        self._card: Card | None = None

    def pick(self, place: Place, card: Card | None) -> None:
        self._hand, self._card = place.hand_id, card

    def card(self, place: Place) -> Card | None:
        return self._card if place.hand_id == self._hand and place.offer("discard") else None
