"""Every betting chain, with what it pays written out by hand."""

from operator import sub

import pytest

from tests.support.positions import MODES, position, random_match
from truco_protocol.events import EnvidoAnnulled, Scored, Shown, Spoke
from truco_server.model.games.views import public_view, view_of
from truco_server.rules import Move, apply, offers
from truco_server.rules.legality import awaited

NO_FLOR = "7o 6o 1e / 12c 5c 4e"
FLORES = "7o 6o 1o / 2c 4c 12c"
FALTA = 12  # At 3 to 18.

# Chain: (accepted, declined)
ENVIDO = {
    "envido": (2, 1),
    "real_envido": (3, 1),
    "falta_envido": (FALTA, 1),
    "envido envido": (4, 2),
    "envido real_envido": (5, 2),
    "envido falta_envido": (FALTA, 2),
    "real_envido falta_envido": (FALTA, 3),
    "envido envido real_envido": (7, 4),
    "envido envido falta_envido": (FALTA, 4),
    "envido real_envido falta_envido": (FALTA, 5),
    "envido envido real_envido falta_envido": (FALTA, 7),
}
FLOR = {
    "flor contraflor": (6, 4),
    "flor contraflor_al_resto": (FALTA, 4),
    "flor contraflor contraflor_al_resto": (FALTA, 6),
}
TRUCO = {"truco": (2, 1), "truco retruco": (3, 2), "truco retruco vale_cuatro": (4, 3)}


def after(chain, answer=""):
    calls = [*chain.split(), *answer.split()]
    moves = ", ".join(f"{turn % 2} {call}" for turn, call in enumerate(calls))
    if chain in TRUCO and answer == "quiero":
        moves += ", 0 play 1e, 1 play 4e, 0 play 7o, 1 play 5c"
    return position(FLORES if "flor" in chain else NO_FLOR, moves, "flor yes, score 3 18")


def gains(record):
    return [record.match.score[0] - 3, record.match.score[1] - 18]


def chains_from(match, family, chain=()):
    for move in offers(match, awaited(match.hand)):
        if move.action in family:
            longer = (*chain, move.action)
            yield " ".join(longer)
            yield from chains_from(apply(match, awaited(match.hand), move)[0], family, longer)


@pytest.mark.parametrize(("table", "cards"), [(ENVIDO, NO_FLOR), (TRUCO, NO_FLOR), (FLOR, FLORES)])
def test_these_are_all_the_chains(table, cards):
    family = {call for chain in table for call in chain.split()}
    found = set(chains_from(position(cards, settings="flor yes").match, family))
    assert found - {"flor"} == set(table)


@pytest.mark.parametrize(("chain", "pays"), (ENVIDO | FLOR | TRUCO).items())
def test_a_chain_pays_what_it_announces(chain, pays):
    accepted, declined = pays
    stakes = public_view(after(chain).match).stakes
    assert (stakes.accepted, stakes.declined) == pays
    assert gains(after(chain, "quiero")) == [accepted, 0]
    caller = (len(chain.split()) - 1) % 2
    assert gains(after(chain, "no_quiero")) == ([0, declined] if caller else [declined, 0])


@pytest.mark.parametrize(("chain", "pays"), (ENVIDO | TRUCO).items())
def test_the_mazo_as_an_answer(chain, pays):
    assert sum(gains(after(chain, "mazo"))) == pays[1] + (chain in ENVIDO)


def of_type(record, kind):
    return [event for event in record.events if isinstance(event, kind)]


def test_only_a_better_tanto_is_spoken():
    cards = "5o 1o 4b / 4c 2c 1b / 7e 6e 2o / 12b 11b 4e"
    record = position(cards, "0 play 4b, 1 play 1b, 2 envido, 3 quiero")
    assert [(e.seat, e.tanto) for e in of_type(record, Spoke)] == [
        (0, 26),
        (1, None),
        (2, 33),
        (3, None),
    ]


@pytest.mark.parametrize("ending", ["0 mazo", "1 truco, 0 no_quiero"])
def test_the_envido_winner_shows_when_the_hand_ends_and_not_before(ending):
    assert not of_type(position(NO_FLOR, "0 envido, 1 quiero"), Shown)
    shown = of_type(position(NO_FLOR, f"0 envido, 1 quiero, {ending}"), Shown)
    assert shown == [Shown(0, "envido", 33, ("7o", "6o", "1e"))]


def test_an_envido_that_ends_the_match_is_shown():
    assert [e.seat for e in of_type(position(NO_FLOR, "0 falta_envido, 1 quiero"), Shown)] == [0]


def test_a_declined_envido_shows_nothing():
    assert not of_type(position(NO_FLOR, "0 envido, 1 no_quiero, 0 mazo"), Shown)


@pytest.mark.parametrize(
    ("answers", "seat"),
    [("1 achico", 0), ("1 contraflor, 0 no_quiero", 1), ("1 contraflor, 0 quiero", 0)],
)
def test_only_the_flor_that_scored_is_shown(answers, seat):
    record = position(FLORES, f"0 flor, {answers}, 0 mazo", "flor yes")
    assert [event.seat for event in of_type(record, Shown)] == [seat]


def test_a_flor_sung_out_of_turn_is_the_first():
    assert position(FLORES, "1 flor, 0 achico", "flor yes").match.score == (0, 4)


def test_a_flor_annuls_the_envido_aloud():
    record = position("7o 6o 1e / 2c 4c 12c", "0 falta_envido", "flor yes")
    assert of_type(record, EnvidoAnnulled)
    assert of_type(record, Scored) == [Scored(1, 3, "flor")]


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        ("4o 5c 6b / 7c 2c 1c / 7o 6o 2o / 12b 11b 4b", (0, 7)),
        ("4o 5c 6b / 7c 2c 1b / 7o 6o 2o / 12b 11b 4e", (0, 2)),
    ],
)
def test_the_mazo_loses_a_partners_unsung_flor(cards, score):
    record = position(cards, "0 mazo", "flor yes")
    assert record.match.score == score
    assert 2 not in [event.seat for event in of_type(record, Shown)]


def test_a_flor_outside_the_duel_waits_for_its_own():
    cards = "1e 4o 5c / 3b 6b 10b / 7o 6o 2e / 12b 11c 4e / 2c 5b 10e / 7c 3c 1b"
    settings = "flor yes, score 5 0"
    assert position(cards, "0 truco, 3 no_quiero", settings).match.score == (6, 0)
    assert position(cards, "0 truco, 3 no_quiero, 4 truco", settings).match.score == (6, 3)


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_mazo_warns_of_a_flor_whenever_it_could_pay_for_one(rules):
    paid_more = 0
    for *_, match, _ in (step for seed in range(8) for step in random_match(rules, seed)):
        seat = awaited(match.hand)
        for offer in view_of(match, seat).offers:
            if offer.action == "mazo":
                after, _ = apply(match, seat, Move("mazo"))
                paid = max(map(sub, after.score, match.score))
                assert paid <= offer.points or offer.with_flor == 4
                assert rules.flor or offer.with_flor is None
                paid_more += paid > offer.points
    assert bool(paid_more) == rules.flor


@pytest.mark.parametrize(("score", "risky"), [("20 25", True), ("25 20", None)])
def test_a_falta_says_whether_it_may_lose_the_match(score, risky):
    def offer(moves, seat, action):
        match = position("7o 6o 1e / 12c 5c 4e", moves, f"score {score}").match
        return next(each for each in view_of(match, seat).offers if each.action == action)

    assert offer("", 0, "falta_envido").may_lose == risky
    assert offer("0 falta_envido", 1, "quiero").may_lose == (None if risky else True)
    assert offer("", 0, "envido").may_lose is None
