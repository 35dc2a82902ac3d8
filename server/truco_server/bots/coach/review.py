"""Judges a person's moves by what he could know when he made them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.coaching import Hint, Moment
from truco_protocol.events import Scored
from truco_protocol.messages import Update
from truco_protocol.views import Offer
from truco_server.bots.cardplay import obvious_card
from truco_server.bots.coach.reasons import explained, is_about_tantos, not_calling
from truco_server.bots.hard import base_lookup
from truco_server.bots.hard.offer_values import Appraisal, OfferValuer
from truco_server.bots.hard.own_score import way_to_lose
from truco_server.bots.memory import Memory
from truco_server.bots.situation import Choices, Situation
from truco_server.rules import Move

CARE = 3
EVEN_SHARE = 50
# These are in points.
CLOSE = 0.15
MISTAKE = 0.6
RECKLESS = 1.5  # A call that loses less than this is a reasonable bluff.
LEAST_COST = 0.005  # In the chance of winning: nothing is a mistake in a match that is decided.
USUAL = 0.1  # Nor is a call or an answer that the base strategy makes this often.
FAVOURITE = 0.7  # A right bet with this chance that loses was unlucky.

_ALL_IN = ("falta_envido", "contraflor_al_resto")
_NO_CALL = Offer("play")  # With no card: the better move was to carry on.


class _Verdict(NamedTuple):
    cost: float
    point: float
    better: Offer | None = None


class Reviewer:
    """A move is a mistake only if it is one against a stranger, and against these rivals too."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self._memory = Memory()
        self._seasoned = OfferValuer(CARE, EVEN_SHARE)
        self._fresh = OfferValuer(CARE, EVEN_SHARE)
        self._good_bets: dict[bool, tuple[Moment, Situation]] = {}  # By whether it is of tantos.

    def see(self, update: Update) -> None:
        self._memory.see(update)
        for event in update.events:
            if isinstance(event, Scored):
                self._settle(event)
            elif event.type in ("dealt", "duel_started"):
                self._good_bets = {}
        for finished in self._memory.finished_hands():
            self._seasoned.learn(finished)

    def judge(self, move: Move, step: int) -> None:
        """The seat's move, before the update that it causes."""
        situation = self._memory.situation()
        assert situation
        made = next(each for each in situation.view.offers if (each.action, each.card) == move)
        deal = situation.view.deal
        seasoned, fresh = (
            _verdict(situation, made, each) for each in (self._seasoned, self._fresh)
        )
        cost = min(seasoned.cost, fresh.cost)
        if seasoned.better and fresh.better and cost >= LEAST_COST:
            if seasoned.better is _NO_CALL:
                better = not_calling(situation, made, self._seasoned)
            else:
                better = explained(situation, seasoned.better, self._seasoned)
            moment = Moment(deal, step, Hint(*move), round(cost, 3), better)
            if move.action == "mazo":
                tanto_counts = situation.hand.envido_open or situation.call in ENVIDO_CALLS
                tanto = situation.view.tanto if tanto_counts else None
                moment = replace(moment, cards=tuple(situation.cards), tanto=tanto)
            self.moments.append(moment)
        elif made.stakes and (situation.view.awaited == situation.seat or not situation.call):
            bet, of_tantos = (
                explained(situation, made, self._seasoned),
                is_about_tantos(situation, made),
            )
            self._good_bets.pop(of_tantos, None)
            if seasoned.cost < CLOSE * seasoned.point and (bet.percent or 0) >= 100 * FAVOURITE:
                self._good_bets[of_tantos] = Moment(deal, step, bet, cost=0), situation

    def _settle(self, scored: Scored) -> None:
        if scored.reason not in ("envido", "contraflor", "tricks"):
            return
        bet, situation = self._good_bets.pop(scored.reason != "tricks", (None, None))
        # One that he threw away himself was not lost by luck.
        if (
            bet
            and situation
            and scored.team in (situation.table.teams[each] for each in situation.rivals)
            and not any(
                each.better and each.deal == bet.deal and each.step > bet.step
                for each in self.moments
            )
        ):
            odds = self._seasoned.odds(situation)
            cost = round(odds.after(0) - odds.after(-scored.points), 3)
            self.moments.append(Moment(bet.deal, bet.step, bet.made, cost))


def _verdict(situation: Situation, made: Offer, valuer: OfferValuer) -> _Verdict:
    """Of the worst side of the move. It has `better` only if that is a mistake."""
    verdicts = [
        _Verdict(0, valuer.odds(situation).point),
        *_sides(situation, made, valuer),
    ]
    return max(verdicts, key=lambda each: (each.better is not None, each.cost))


def _sides(situation: Situation, made: Offer, valuer: OfferValuer) -> Iterator[_Verdict]:
    """A card, say, is also an envido and a truco that were not called."""
    choices, rng = Choices(situation.view.offers), Random(0)
    is_awaited = situation.view.awaited == situation.seat
    if made.action == "flor" or "flor" in choices.said or (situation.call and not is_awaited):
        return
    if made.action == "discard":
        yield _compared(valuer.discards(situation), made)
    elif way_to_lose(situation) and made.stakes is None:
        return  # The values take it that a hand is played to be won.
    elif made.action == "mazo":
        yield _of_the_mazo(situation, made, valuer)
    elif is_about_tantos(situation, made):
        if made is not choices.truco:
            yield _compared(
                valuer.bet(situation, choices), made, base_lookup.of_a_bet(situation, choices)
            )
    else:
        if choices.bets:
            yield _compared(
                valuer.bet(situation, choices), None, base_lookup.of_a_bet(situation, choices)
            )
        if choices.truco or situation.call:
            yield _compared(
                valuer.truco(situation, choices, rng),
                None if made.card else made,
                base_lookup.of_the_truco(situation, choices),
            )
        if made.card:
            yield _of_a_card(situation, made, valuer.cards(situation, choices, rng))


def _compared(
    appraisal: Appraisal, made: Offer | None, shares: base_lookup.Shares | None = None
) -> _Verdict:
    values, point, chance = appraisal

    def is_a_bluff(offer: Offer | None) -> bool:
        return bool(offer and offer.stakes and offer.action != "quiero" and chance < 0.5)

    # Nobody is blamed for not bluffing, or for not betting the match.
    sound = {
        offer: value
        for offer, value in values.items()
        if not is_a_bluff(offer) and (offer is None or offer is made or offer.action not in _ALL_IN)
    }
    better = _modest_best(sound, point)
    cost = sound[better] - values[made]
    is_mistake = cost >= (RECKLESS if is_a_bluff(made) else MISTAKE) * point
    is_mistake &= (shares or {}).get(made, 0) < USUAL
    return _Verdict(cost, point, (better or _NO_CALL) if is_mistake else None)


def _of_a_card(situation: Situation, made: Offer, appraisal: Appraisal) -> _Verdict:
    values, point, _ = appraisal
    obvious = obvious_card(situation)
    better = Offer("play", obvious) if obvious else _modest_best(values, point)
    cost = values[better] - values[made]
    return _Verdict(
        cost, point, better if cost >= (CLOSE if obvious else MISTAKE) * point else None
    )


def _of_the_mazo(situation: Situation, made: Offer, valuer: OfferValuer) -> _Verdict:
    choices = Choices(situation.view.offers)
    if situation.bet_calls:
        appraisal = valuer.bet(situation, choices)
    else:
        appraise = valuer.truco if situation.call else valuer.cards
        appraisal = appraise(situation, choices, Random(0))
    appraisal.values[made] = valuer.odds(situation).after(-(made.points or 0))
    return _compared(appraisal, made)


def _modest_best(values: dict[Offer | None, float], point: float) -> Offer | None:
    best = max(values.values())
    return next(offer for offer, value in values.items() if value >= best - CLOSE * point / 2)
