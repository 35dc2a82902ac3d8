"""Which card to throw, by the rules of thumb of any table."""

from truco_protocol.cards import Card
from truco_server.bots.position import NO_CARD, PARDA, WON
from truco_server.bots.situation import Situation
from truco_server.bots.talk import guessed_hands
from truco_server.rules.tricks import RANK

GOOD = RANK["2e"]


def obvious_card(situation: Situation) -> Card | None:
    """The card that a won trick or a partner's word leaves no doubt about."""
    position = situation.position
    cards = sorted(situation.cards, key=RANK.__getitem__)
    lowest, highest = cards[0], cards[-1]
    if RANK[lowest] == RANK[highest] or trick_is_won(situation):
        return lowest
    if RANK[highest] < position.theirs or RANK[highest] <= position.ours:
        return lowest
    tie = next((card for card in cards if RANK[card] == position.theirs), None)
    if situation.card_advice == "tie_it" and tie:
        return tie
    if situation.card_advice in ("play_high", "going_to_you") or situation.promised_the_trick:
        if position.rivals_to_play:
            return highest
        return _cheapest_over(cards, position.theirs) or highest
    if situation.card_advice == "come_to_me" and len(position.to_play) > 1:
        return lowest
    return None


def usual_card(situation: Situation) -> Card:
    position = situation.position
    cards = sorted(situation.cards, key=RANK.__getitem__)
    lowest, highest = cards[0], cards[-1]
    top = max(position.ours, position.theirs)
    winner = _cheapest_over(cards, top)
    first = position.results[0] if position.results else None
    tie = next((card for card in cards if RANK[card] == position.theirs > position.ours), None)
    if not position.rivals_to_play:
        if tie and (first == WON or (first is None and RANK[highest] > RANK["3e"])):
            return tie  # A parda takes the hand, or leaves it to one high card.
        return winner or tie or lowest
    if first == PARDA:
        return highest
    hands = guessed_hands(situation)
    behind = [hands[seat][0] for seat in position.to_play if seat != situation.seat]
    if max(behind, default=NO_CARD) > max(top, RANK[highest] - 1) and first is None:
        return lowest  # A partner who plays later can do it better.
    if position.ours > position.theirs and position.ours >= GOOD:
        return lowest
    if first == WON:
        return lowest if top == NO_CARD else tie or winner or lowest
    return _cheapest_over(cards, max(top, GOOD - 1)) or (highest if winner else tie or lowest)


def _cheapest_over(cards: list[Card], rank: int) -> Card | None:
    return next((card for card in cards if RANK[card] > rank), None)


def trick_is_won(situation: Situation) -> bool:
    position = situation.position
    if position.ours <= position.theirs:
        return False
    return not position.rivals_to_play or all(
        card in situation.seen for card, rank in RANK.items() if rank >= position.ours
    )
