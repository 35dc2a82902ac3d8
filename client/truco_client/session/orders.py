"""Orders: commands made from a place at a table, each with any question to confirm first.

An order is made when its key is pressed, and stays bound to the table as it was then.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from truco_client.session.place import Place
from truco_protocol import commands
from truco_protocol.actions import Action, Advice
from truco_protocol.cards import Card
from truco_protocol.guides import ListedAction, Words


@dataclass(frozen=True)
class Order:
    command: Callable[..., commands.Command]
    fields: dict[str, Any]
    question: Words | None = None
    is_valid: Callable[[], bool] = lambda: True  # Whether the question still means what it did.

    @property
    def is_about_the_hand(self) -> bool:
        return self.command in (commands.Act, commands.Advise)


def listed(action: ListedAction, **more: Any) -> Order:
    fields = action.command | more
    return Order(commands.COMMAND_OF_TYPE[fields["type"]], fields, action.question)


def act(now: Callable[[], Place], action: Action, card: Card | None = None) -> Order:
    """A move that is not on offer is sent anyway, so that the server says why not."""
    fields = {"seen": now().version, "action": action, "card": card}
    return _asking(now, Order(commands.Act, fields), action)


def advise(now: Callable[[], Place], advice: Advice) -> Order:
    return _asking(now, whisper(now(), commands.Advise, seen=now().version, advice=advice), advice)


def whisper(place: Place, command: Callable[..., commands.Command], **fields: Any) -> Order:
    """The server refuses it once the table has gone on to other cards."""
    bounds = {"match": place.table.match or 0, "deal": place.view.deal or None}
    return Order(command, fields | bounds)


def _asking(now: Callable[[], Place], order: Order, move: str) -> Order:
    def situation() -> tuple[object, Words | None]:
        return now().question_id, (now().words.questions or {}).get(move)

    seen = situation()
    return replace(order, question=seen[1], is_valid=lambda: situation() == seen)
