"""How the base strategy tells one decision of a 1v1 hand from another, and how it is stored.

Training compiles these functions too, so they take and return plain numbers.
"""

from truco_protocol.actions import ENVIDO_CALLS, TANTOS, Action
from truco_server.rules.stakes import raises_over

# The points that a side lacks, and what a falta pays, each stand for the nearest of these.
TRUCO_LACKING = (1, 2, 3, 4, 6, 15)
ENVIDO_LACKING = (1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 26, 34)
FALTAS = (*ENVIDO_LACKING[:-1], 40)

STAGES = 7
STRENGTHS = 22
HANDS = 680
TRUCO_SPOTS = STAGES * 2 * 7 * 4 * 6 * 3 * STRENGTHS
CARD_SPOTS = 4 * 2 * 15 * 4 * 6 * HANDS
# A spot is a byte: the chances of its first and last choices, in fifteenths.
PARTS = 15
UNSEEN = 255

_TIER = (0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 6, 6, 6)  # By rank, from no card.
_BROAD_TIER = (0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3)


def stage_of(tricks: int, first: int) -> int:
    """In the third trick, the first one's result implies the second's."""
    return 3 * tricks - 1 + first if tricks else 0


def strength_step(strength: float) -> int:
    """The first and the last are for certainty."""
    if strength <= 0 or strength >= 1:
        return (STRENGTHS - 1) * int(strength >= 1)
    return 1 + int(strength * (STRENGTHS - 2))


def hand_number(high: int, middle: int, low: int) -> int:
    """Of three ranks, with -1 for each card that has been played."""
    a, b = high + 1, middle + 1
    return a * (a + 1) * (a + 2) // 6 + b * (b + 1) // 2 + low + 1


def truco_spot(
    stage: int, mano: int, table: int, last_winner: int, worth: int, facing: int, since: int
) -> int:
    """To which a step of strength is added. The choices: decline, accept or wait, raise or call.

    `table` and `last_winner` are ranks, and `since` counts the cards played since a quiero.
    """
    cards = ((stage * 2 + mano) * 7 + _TIER[table + 1]) * 4 + _BROAD_TIER[last_winner + 1]
    age = min((since + 1) // 2, 2) if worth > 1 else 0
    return ((cards * 6 + (worth - 1) * 2 + facing) * 3 + age) * STRENGTHS


def card_spot(stage: int, mano: int, table: int, last_winner: int, worth: int, quiero: int) -> int:
    """To which a hand's number is added. The choices are its cards, from the highest."""
    cards = ((stage * 2 + mano) * 15 + table + 1) * 4 + _BROAD_TIER[last_winner + 1]
    bet = 0 if worth == 1 else 5 if worth == 4 else 2 * worth - 3 + quiero
    return (cards * 6 + bet) * HANDS


def _chains(calls: tuple[Action, ...]) -> list[tuple[Action, ...]]:
    higher = raises_over(calls) if calls else ENVIDO_CALLS
    return [calls, *(chain for call in higher for chain in _chains((*calls, call)))]


# Whether the mano has the first word in it, and the calls so far.
ENVIDO_NODES = [(by_mano, calls) for by_mano in (True, False) for calls in _chains(())]
ENVIDO_CHOICES: tuple[Action, ...] = ("no_quiero", "quiero", *ENVIDO_CALLS)  # Quiero, or no call.
ENVIDO_SPOTS = len(ENVIDO_NODES) * len(TANTOS) * len(ENVIDO_CHOICES)


def nearest(levels: tuple[int, ...], points: int) -> int:
    """Returns the index of the level that is nearest to those points."""
    return min(range(len(levels)), key=lambda at: max(levels[at] / points, points / levels[at]))
