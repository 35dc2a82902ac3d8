"""Bots look on while a match is played at random, with lies for señas, and are asked often."""

from itertools import cycle, product
from random import Random

import pytest

from tests.support.bot_scene import LEVELS, Scene
from tests.support.positions import MODES, florid_deal, random_move
from truco_protocol.actions import PHRASES, SIGNALS
from truco_protocol.messages import Update
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.bots import Bot
from truco_server.model.games.views import view_of
from truco_server.rules.stakes import lacking


def random_remark(rng):
    phrase = rng.choice(PHRASES)
    said = phrase, rng.randrange(34) if phrase == "my_tanto" else None
    return rng.choice([said, rng.choice(SIGNALS)])


def random_positions(settings, level, seed):
    """Yields the table, and this deal's events, after every deal and move."""
    rng = Random(seed)
    bots = [Bot(level, Random(rng.random())) for _ in range(settings.players)]
    table = Scene(rules.new_match(settings), bots)
    while table.match.winner is None:
        if table.match.deal_due:
            cards = florid_deal(rng, table.match)
            events = rules.deal(table.match, cards)[1]
            table.deal(cards)
        else:
            move = random_move(table.match, rng)
            events = events + rules.apply(table.match, move.seat, move.move)[1]
            table.act(move.seat, move.move)
        if table.match.live_hand and settings.players > 2 and not table.match.pica_pica:
            table.tell(rng.randrange(settings.players), [random_remark(rng)])
        yield table, events


def check_decision(bot, match, seat):
    offer, view = bot.decide(), view_of(match, seat)
    if view.awaited != view.seat:
        assert offer is None or offer.action in ("truco", "retruco", "vale_cuatro")
    if offer or view.awaited == view.seat:
        assert offer in view.offers
        side = match.hand.sides[seat]
        assert offer.action != "mazo" or match.rules.players == 3
        assert (offer.points or 0) < lacking(match, match.hand.other_side(side))


@pytest.mark.parametrize(
    ("settings", "level"),
    [*product(MODES[1:8:2], LEVELS), *zip(MODES[:8:2] + MODES[8:], cycle(LEVELS))],
    ids=str,
)
def test_a_bot_has_a_legal_move_that_does_not_give_up_the_match(settings, level):
    for table, _ in random_positions(settings, level, seed=1):
        for seat, bot in enumerate(table.bots):
            check_decision(bot, table.match, seat)
            if settings.players == 2 or table.match.pica_pica:
                assert bot.remarks() == []


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_stand_in_can_take_over_at_any_moment(players, level):
    for table, events in random_positions(HouseRules(players, flor=True), level, seed=2):
        if hand := table.match.live_hand:
            view = view_of(table.match, rules.legality.awaited(hand))
            bot = Bot(level, Random(0))
            bot.see(Update(1, events, view, table.info, recap=True))
            check_decision(bot, table.match, view.seat)


@pytest.mark.parametrize("level", LEVELS)
def test_before_the_first_deal_it_has_nothing_to_do_or_say(level):
    table = Scene(rules.new_match(HouseRules(4)), [])
    bot = Bot(level, Random(0))
    assert (bot.decide(), bot.remarks()) == (None, [])

    bot.see(Update(0, [], view_of(table.match, 1), table.info))
    assert (bot.decide(), bot.remarks()) == (None, [])
