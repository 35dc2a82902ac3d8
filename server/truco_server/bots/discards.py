"""What the gallo is left with after each discard."""

from truco_protocol.actions import TANTOS
from truco_protocol.cards import Card
from truco_protocol.points import FLOR_POINTS
from truco_server.bots.holdings import Clues, tanto_chances
from truco_server.bots.odds import strength
from truco_server.bots.position import ranks_of
from truco_server.bots.situation import Situation
from truco_server.bots.talk import GOOD_TANTO
from truco_server.rules.tanto import flor_of, tanto_of
from truco_server.rules.tricks import RANK

# The points between surely winning and surely losing each, with the calls that they tend to draw.
_TRICKS_SWING, _ENVIDO_SWING = 3.8, 3.2


def kept_without(situation: Situation, card: Card) -> list[Card]:
    return [each for each in situation.cards if each != card]


def keeps_a_flor(situation: Situation, card: Card) -> bool:
    return situation.table.flor and flor_of(kept_without(situation, card)) is not None


def usual_discard(situation: Situation) -> Card:
    """The lowest card that breaks up no flor and no good tanto."""

    def merit(card: Card) -> tuple[bool, bool, int]:
        has_a_tanto = tanto_of(kept_without(situation, card)) >= GOOD_TANTO
        return keeps_a_flor(situation, card), has_a_tanto and RANK[card] < RANK["2e"], -RANK[card]

    return max(situation.cards, key=merit)


def points_after(situation: Situation, card: Card) -> float:
    """What the three that remain can be expected to gain on the rivals."""
    kept = kept_without(situation, card)
    tricks = strength(situation.position, {situation.seat: ranks_of(kept)})
    if keeps_a_flor(situation, card):
        return _TRICKS_SWING * (tricks - 0.5) + FLOR_POINTS
    chances, own = tanto_chances(Clues(0, None)), tanto_of(kept)
    envido: float = sum(chances[each] for each in TANTOS if each < own) ** len(situation.rivals)
    return _TRICKS_SWING * (tricks - 0.5) + _ENVIDO_SWING * (envido - 0.5)
