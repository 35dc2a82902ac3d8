"""What holds in every position of seeded random matches."""

from itertools import islice
from random import Random

import pytest

from tests.support.positions import MODES, all_moves, random_match, random_rules
from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.events import Scored, Spoke
from truco_protocol.settings import teams_of
from truco_server.model.games.views import view_of
from truco_server.records.lines import step
from truco_server.rules import apply, offers
from truco_server.rules.legality import awaited

SEEDS = range(15)
# A deal takes under 100 moves and scores at least a point.
LONGEST_MATCH = 80 * 100

every_mode = pytest.mark.parametrize("settings", MODES, ids=str)


def steps(settings):
    for seed in SEEDS:
        yield from random_match(settings, seed)


@every_mode
def test_every_match_ends_exactly_at_the_target(settings):
    for seed in SEEDS:
        *_, (_, _, last, _) = islice(random_match(settings, seed), LONGEST_MATCH)
        assert last.score[last.winner] == settings.target > min(last.score)
        assert not all_moves(last)


@every_mode
def test_the_awaited_seat_can_always_act_and_every_point_is_explained(settings):
    for before, _, after, events in steps(settings):
        if after.live_hand:
            assert offers(after, awaited(after.hand))
        else:
            assert after.deal_due != (after.winner is not None)
        for team in range(len(after.score)):
            scored = [e.points for e in events if isinstance(e, Scored) and e.team == team]
            assert after.score[team] == before.score[team] + sum(scored)
            assert all(scored)


@every_mode
def test_an_envido_and_someone_elses_truco_commute(settings):
    crossed = 0
    for _, _, match, _ in steps(settings):
        moves = all_moves(match)
        for envido in (each for each in moves if each.move.action in ENVIDO_CALLS):
            for truco in (each for each in moves if each.move.action == "truco"):
                if truco.seat == envido.seat:
                    continue
                envido_first, truco_first = step(match, envido)[0], step(match, truco)[0]
                if envido_first.winner is None:
                    envido_first = step(envido_first, truco)[0]
                if not match.hand.unsung:  # Or else the truco has already annulled the envido.
                    truco_first = step(truco_first, envido)[0]
                assert envido_first == truco_first
                crossed += 1
    assert crossed > 50


@every_mode
def test_declining_costs_what_the_offer_says(settings):
    for _, _, match, _ in steps(settings):
        if not match.live_hand or match.hand.unsung:
            continue
        seat = awaited(match.hand)
        sides, teams = match.hand.sides, teams_of(settings.players)
        rivals = {team for team, side in zip(teams, sides, strict=True) if side != sides[seat]}
        for offer, move in zip(view_of(match, seat).offers, offers(match, seat), strict=True):
            if move.action in ("no_quiero", "achico", "mazo"):
                after = apply(match, seat, move)[0]
                given = offer.points
                if after.winner is not None:  # Nothing counts after the points that end it.
                    given = max(after.score[each] - match.score[each] for each in rivals)
                    assert (
                        settings.target - max(match.score[e] for e in rivals)
                        <= given
                        <= offer.points
                    )
                assert after.score == tuple(
                    min(points + given * (team in rivals), settings.target)
                    for team, points in enumerate(match.score)
                )


@pytest.mark.parametrize("seed", range(60))
def test_under_any_settings_an_accepted_call_pays_what_it_offered(seed):
    settings = random_rules(Random(seed))
    for before, entry, after, events in random_match(settings, seed):
        if any(isinstance(event, Spoke) for event in events):
            offered = view_of(before, entry.seat).stakes
            payments = [event for event in events if isinstance(event, Scored)]
            assert 1 <= len(payments) <= 1 + (settings.players == 3)
            for paid in payments:
                lacking = settings.target - before.score[paid.team]
                assert paid.points == min(offered.accepted, lacking) > 0
            assert after.winner is not None or not offered.match
        if after.pica_pica and not before.pica_pica:
            assert settings.target >= 20 and 5 <= max(after.score) < settings.target - 5
    assert max(after.score) == settings.target
