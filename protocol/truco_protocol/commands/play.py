"""Playing a match."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    model_validator,
)

from truco_protocol.actions import CARD_ACTIONS, Action
from truco_protocol.cards import DECK, Card
from truco_protocol.commands.base import BoundCommand, Command


def _card(text: str) -> Card:
    if text not in DECK:
        raise ValueError("not a card of the deck")
    return text


class Act(Command):
    type: Literal["act"] = "act"
    seen: int
    action: Action
    card: Annotated[Card, AfterValidator(_card)] | None = None

    @model_validator(mode="after")
    def _card_goes_with_play(self) -> Self:
        if (self.action in CARD_ACTIONS) != (self.card is not None):
            raise ValueError("`play` and `discard` take a card, and no other action does")
        return self


class Concede(BoundCommand):
    """Gives up the match for the sender's team."""

    type: Literal["concede"] = "concede"


class AskHint(Command):
    """Its ok suggests a move."""

    type: Literal["hint"] = "hint"
