"""Señas and phrases: what a bot tells its partners, and what it makes of theirs."""

from truco_protocol.actions import ENVIDO_CALLS, Phrase, Signal
from truco_protocol.events import Phrased
from truco_server.bots.position import Ranks
from truco_server.bots.situation import Situation
from truco_server.model.games.signals import SIGNAL_RANK, signals_for
from truco_server.rules.tricks import RANK

Remark = Signal | tuple[Phrase, int | None]

GOOD_TANTO = 27
LOWEST_SIGNALLED = RANK["1c"]
# Typical hands, by the number of cards left.
_UNKNOWN: tuple[Ranks, ...] = ((), (6,), (8, 4), (8, 5, 2))
_NOTHING: tuple[Ranks, ...] = ((), (3,), (4, 2), (5, 3, 1))


def remarks_due(situation: Situation) -> list[Remark]:
    """All that fits the moment, whether or not it has been said."""
    remarks: list[Remark] = []
    hand, seat = situation.hand, situation.seat
    if situation.cards and not situation.signals_of(seat):
        remarks += signals_for(situation.ranks)
        if hand.envido_open and (situation.view.tanto or 0) >= GOOD_TANTO:
            remarks.append("tilted_head")
    if seat in hand.pies:
        if _wants_tantos(situation):
            remarks.append(("ask_tanto", None))
        if advice := _first_trick_advice(situation):
            remarks.append((advice, None))
        if _wants_the_envido_first(situation):
            remarks.append(("call_envido", None))
    said = [e.phrase for e in situation.events if isinstance(e, Phrased) and e.seat == seat]
    return [remark for remark in remarks if remark[0] not in said]


def claimed_ranks(situation: Situation, seat: int) -> list[int]:
    """The cards that a seat has signalled and not played, but for those plainly untrue."""
    played = {RANK[card] for card in situation.view.played[seat]}
    gone = {RANK[card] for card in situation.seen if RANK[card] >= RANK["7o"]}
    claimed = {SIGNAL_RANK[signal] for signal in situation.signals_of(seat) & SIGNAL_RANK.keys()}
    return sorted(claimed - played - gone, reverse=True)


def guessed_hands(situation: Situation, hopeful: bool = True) -> dict[int, Ranks]:
    """The team's cards: its own, and for each partner his señas filled out with typical ones.

    Unless it is hopeful, a partner who has given none is counted on for nothing.
    """
    hands = {situation.seat: situation.ranks}
    for partner in situation.partners:
        held = 3 - len(situation.view.played[partner])
        claimed = claimed_ranks(situation, partner)[:held]
        silent = not situation.signals_of(partner) - {"tilted_head"}
        typical = _UNKNOWN if silent and hopeful else _NOTHING
        hands[partner] = (*claimed, *typical[held - len(claimed)])
    return hands


def guessed_tanto(situation: Situation) -> int:
    """The best tanto that the team is known to have."""
    tantos = [situation.view.tanto or 0]
    for partner in situation.partners:
        told = situation.told_tanto(partner)
        if told is not None:
            tantos.append(told)
        elif "tilted_head" in situation.signals_of(partner):
            tantos.append(GOOD_TANTO + 2)
    return max(tantos)


def _wants_tantos(situation: Situation) -> bool:
    untold = [seat for seat in situation.partners if situation.told_tanto(seat) is None]
    if situation.call in ENVIDO_CALLS:
        return bool(untold) and situation.view.awaited == situation.seat
    boasting = any("tilted_head" in situation.signals_of(seat) for seat in untold)
    return boasting and situation.hand.envido_open


def _wants_the_envido_first(situation: Situation) -> bool:
    view = situation.view
    may_ask = "call_envido" in view.phrases and view.awaited in situation.people
    return may_ask and (view.tanto or 0) >= GOOD_TANTO


def _first_trick_advice(situation: Situation) -> Phrase | None:
    """A pie directs the people on his team. Bots work it out from his señas."""
    turn = situation.view.turn
    if situation.hand.tricks or turn not in situation.people or len(situation.cards) < 3:
        return None
    if situation.ranks[0] >= max(RANK["3e"], situation.position.theirs + 1):
        return "come_to_me"
    has_a_card_to_beat = situation.position.theirs > situation.position.ours
    return "play_high" if has_a_card_to_beat and situation.ranks[0] < LOWEST_SIGNALLED else None
