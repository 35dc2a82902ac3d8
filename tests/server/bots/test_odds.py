"""The bots' short cuts about tricks, checked against the rules."""

from random import Random

from truco_protocol.cards import DECK
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.bots.odds import strength
from truco_server.bots.position import position_of, ranks_of, wins_face_up
from truco_server.table.dealer import shuffled_deal


def cards_on_offer(match):
    return [move for move in rules.offers(match, match.hand.turn) if move.card]


def seat_0_wins_by_search(match):
    hand = match.hand
    if hand.over:
        return hand.winner == 0
    after = (rules.apply(match, hand.turn, move)[0] for move in cards_on_offer(match))
    return (all if hand.turn else any)(map(seat_0_wins_by_search, after))


def random_duels(count):
    rng = Random(1)
    for _ in range(count):
        match = rules.new_match(HouseRules(2), mano=rng.randrange(2))
        match, _ = rules.deal(match, shuffled_deal(rng, (3, 3)))
        while not match.hand.over:
            yield match
            match, _ = rules.apply(match, match.hand.turn, rng.choice(cards_on_offer(match)))


def seen_by_seat_0(hand):
    held = {seat: ranks_of(set(hand.cards[seat]) - set(hand.played[seat])) for seat in (0, 1)}
    return position_of(0, hand, hand.tricks, hand.played), held


def test_the_winner_with_the_cards_face_up_is_the_one_that_a_full_search_finds():
    for match in random_duels(400):
        assert wins_face_up(*seen_by_seat_0(match.hand)) == seat_0_wins_by_search(match)


def test_strength_is_close_to_the_share_of_rival_hands_that_it_beats():
    rng, errors = Random(2), []
    for match in random_duels(30):
        position, held = seen_by_seat_0(match.hand)
        rivals = [ranks_of(rng.sample(DECK, len(held[1]))) for _ in range(150)]
        beaten = sum(wins_face_up(position, held | {1: rival}) for rival in rivals) / len(rivals)
        errors.append(abs(strength(position, held) - beaten))
    assert sum(errors) / len(errors) < 0.05
