"""The strategy that ships, and how far `hard` leans from it."""

from random import Random

import pytest

from tests.support.bot_scene import Scene, decisions, scene
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.arena.entrants import ENTRANTS
from truco_server.bots import Bot
from truco_server.bots.hard import HardStrategy, base_lookup
from truco_server.bots.hard.base import ARCHIVE
from truco_server.bots.hard.strategy import EVIDENCE_NEEDED
from truco_server.bots.situation import Choices
from truco_server.rules.legality import awaited
from truco_server.table.dealer import shuffled_deal


def shares(read, seat, cards, script, **options):
    situation = scene("hard", cards, script, **options).bots[seat].memory.situation()
    found = read(situation, Choices(situation.view.offers))
    return {offer and (offer.card or offer.action): share for offer, share in found.items()}


def test_it_is_small():
    assert ARCHIVE.stat().st_size < 3_000_000


def test_the_base_answers_an_envido_by_its_tanto_and_by_the_score():
    def declines(held, **options):
        cards = f"4c 5o 12b / {held}"
        return shares(base_lookup.of_a_bet, 1, cards, "0 falta_envido", **options)["no_quiero"]

    assert (declines("7e 6e 4b"), declines("4e 12o 11b")) == (0, 1)
    assert declines("7e 1e 4b", score=(0, 0)) > 0.5 > declines("7e 1e 4b", score=(28, 28))


def test_the_base_answers_a_truco_by_its_cards():
    strong, poor = (
        shares(base_lookup.of_the_truco, 1, f"3c 5o 12b / {held}", "0 truco")
        for held in ("1e 1b 3e", "4e 4o 5b")
    )
    assert strong["no_quiero"] == 0 and poor["no_quiero"] > 0.8


def test_it_wins_a_trick_with_the_cheapest_card_that_does():
    script = "0 truco, 1 retruco, 0 vale_cuatro, 1 quiero, 0 4e"
    assert set(decisions("hard", 1, "4e 4c 5b / 1e 1b 6c", script)) == {"6c"}


@pytest.mark.parametrize(("rival", "leans"), [("hard", False), ("normal", True), ("random", True)])
def test_it_leaves_the_base_only_against_a_rival_who_does(rival, leans):
    strategy, rng = HardStrategy(), Random(1)
    bots = [Bot(strategy, Random(2)), ENTRANTS[rival](Random(3))]
    for _ in range(3):
        table = Scene(rules.new_match(HouseRules()), bots)
        while table.match.winner is None:
            if table.match.deal_due:
                table.deal(shuffled_deal(rng, (3, 3)))
            else:
                offer = bots[seat := awaited(table.match.hand)].decide()
                table.act(seat, rules.Move(offer.action, offer.card))
    assert (strategy.valuer.evidence > EVIDENCE_NEEDED) == leans
