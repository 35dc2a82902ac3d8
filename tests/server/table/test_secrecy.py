"""Change what a seat can't see, repeat the same public moves, and it is told the same."""

from random import Random

import pytest

from tests.support.host import play, sync
from tests.support.positions import MODES
from tests.support.twin_deals import run, twin_deals, with_the_discard_of
from truco_protocol.actions import ACTIONS, CARD_ACTIONS
from truco_protocol.cards import DECK
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.model.games.views import view_of
from truco_server.records.lines import format_entry
from truco_server.rules import Move
from truco_server.rules.refusals import why_not

EVERY_MOVE = [Move(each, card) for each in CARD_ACTIONS for card in DECK]
EVERY_MOVE += [Move(each) for each in ACTIONS if each not in CARD_ACTIONS]


def known_to(seat, match):
    refusals = [] if seat is None else [why_not(match, seat, move) for move in EVERY_MOVE]
    return view_of(match, seat), refusals


@pytest.mark.parametrize("settings", MODES, ids=str)
def test_views_and_refusals_do_not_depend_on_hidden_cards(settings):
    rng = Random(1)
    for _ in range(100):
        start, seat, deal, twin, moves = twin_deals(settings, rng)
        for (one, _), (other, _) in zip(
            run(start, deal, moves), run(start, twin, moves), strict=True
        ):
            assert known_to(seat, one) == known_to(seat, other)


async def overheard(new_host, deal, moves, seat):
    """All that a seat, or a watcher, is sent: live, on returning, and in a replay."""
    host = await new_host()
    host.guides = True
    people = await host.playing(deal, flor=True)
    watcher = await host.player("Gala")
    await watcher.ok("watch", table=people[0].table["table"])
    await play(people, moves)
    listener = watcher if seat is None else people[seat]
    await sync([*people, watcher])
    await listener.connect()
    await people[0].send("concede")
    await listener.ok("replay", match=1)
    await sync([*people, watcher])
    unique = ("id", "token", "server")
    return [{k: v for k, v in each.items() if k not in unique} for each in listener.messages]


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("seed", range(4))
async def test_nothing_on_the_wire_depends_on_hidden_cards(new_host, players, seed):
    rng = Random(seed)
    settings = HouseRules(players, flor=True)
    while True:
        start, seat, deal, twin, moves = twin_deals(settings, rng)
        hand = run(start, deal, moves)[-1][0].live_hand
        conceding_shows_cards = hand and hand.to_show
        if start == rules.new_match(settings) and len(moves) > 2 and not conceding_shows_cards:
            break
    heard = []
    for cards in deal, twin:
        script = ", ".join(map(format_entry, with_the_discard_of(cards, moves)))
        dealt = format_entry(cards).removeprefix("deal ")
        heard.append(await overheard(new_host, dealt, script, seat))
    assert heard[0] == heard[1]


@pytest.mark.parametrize("seat", [0, 2, 3, None])
async def test_an_unsung_flor_on_turn_looks_like_any_other_cards(new_host, seat):
    deal = "4o 5c 6b / 7c 2c {} / 7o 6o 2e / 12b 11b 4e"
    plain = await overheard(new_host, deal.format("1b"), "0 play 4o", seat)
    assert await overheard(new_host, deal.format("1c"), "0 play 4o", seat) == plain


@pytest.mark.parametrize(("seat", "same"), [(0, True), (None, True), (1, False)])
async def test_a_losing_tanto_is_known_to_its_holder_alone(new_host, seat, same):
    moves = "0 envido, 1 quiero, 0 mazo"
    high = await overheard(new_host, "7o 6o 4b / 7c 5c 1e", moves, seat)
    low = await overheard(new_host, "7o 6o 4b / 4c 5e 1b", moves, seat)
    assert (high == low) == same
