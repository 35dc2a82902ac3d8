"""A bot knows what a person in its seat is sent, and nothing else."""

import re
from random import Random

import pytest

from tests.support.bot_scene import LEVELS, Scene
from truco_protocol.cards import DECK
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.bots import Bot
from truco_server.rules.legality import awaited
from truco_server.table.dealer import shuffled_deal


async def test_a_real_table_gives_it_no_card_that_its_rival_has_not_shown(fast_host, monkeypatch):
    given, see = [], Bot.see

    def spy(bot, update):
        given.append(update)
        see(bot, update)

    monkeypatch.setattr(Bot, "see", spy)
    (ana,) = await fast_host.seated(2, people=1)
    await ana.ok("add_bot", seat=1, level="hard")
    await ana.ok("start")
    await ana.play_to_the_end(Random(1))

    hers = {update["version"]: update["view"] for update in ana.received("update")}
    assert len(given) > 20
    for update in given:
        view = hers[update.version]
        shown = {c for hand in view["hands"] for each in hand["shown"] for c in each["cards"]}
        assert update.view.seat == 1
        assert not (set(view["cards"]) - shown) & set(re.findall(r"'(\d+[eboc])'", repr(update)))


def with_other_hidden_cards(hand, rng):
    """Seat 0's cards and those on the table stay as they are."""
    known = {*hand.cards[0], *(card for played in hand.played for card in played)}
    others = iter(rng.sample([card for card in DECK if card not in known], 15))
    return tuple(
        tuple(card if card in known else next(others) for card in held) for held in hand.cards
    )


def decisions_of_seat_0(level, cards, moves):
    players = len(cards)
    bots = [Bot(level, Random(seat)) for seat in range(players)]
    table = Scene(rules.new_match(HouseRules(players)), bots)
    table.deal(cards)
    made = []
    for move in moves:
        made.append((bots[0].remarks(), bots[0].decide()))
        table.act(*move)
    return made


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_it_does_the_same_whatever_the_cards_that_it_cannot_see(level, players):
    rng = Random(players)
    for _ in range(8):
        cards = shuffled_deal(rng, (3,) * players)
        match, _ = rules.deal(rules.new_match(HouseRules(players)), cards)
        moves = []
        while len(match.hand.tricks) < 1 or len(match.hand.trick) < 1:
            seat = awaited(match.hand)
            allowed = ("play", "truco", "quiero")
            move = rng.choice([m for m in rules.offers(match, seat) if m.action in allowed])
            moves.append((seat, move))
            match, _ = rules.apply(match, seat, move)
        other_cards = with_other_hidden_cards(match.hand, rng)

        assert other_cards != cards
        assert decisions_of_seat_0(level, other_cards, moves) == decisions_of_seat_0(
            level, cards, moves
        )
