"""One hand as a seat knows it: its view, and what was done and said on the way there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal

from truco_protocol.actions import ENVIDO_CALLS, Action, Advice, Phrase, Signal
from truco_protocol.cards import Card
from truco_protocol.events import Advised, Event, Phrased, Said, TrickEnded
from truco_protocol.tables import TableInfo
from truco_protocol.views import HandView, Offer, View
from truco_server.bots.position import Position, position_of, ranks_of
from truco_server.rules import Match
from truco_server.rules.stakes import FLOR_RAISES, TRUCO_STAKES, lacking


class Situation:
    def __init__(
        self, seat: int, view: View, table: TableInfo, hand: HandView, events: Sequence[Event]
    ) -> None:
        self.seat = seat
        self.view = view
        self.table = table
        self.hand = hand
        self.events = events  # This hand's, or this duel's.
        self.side = hand.sides[seat]
        self.cards = [card for card in view.cards if card]
        self.ranks = ranks_of(self.cards)
        self.rivals = [other for other in hand.seats if hand.sides[other] != self.side]
        self.partners = [
            other for other in hand.seats if hand.sides[other] == self.side and other != seat
        ]
        self.other_side = hand.sides[self.rivals[0]]
        self.side_size = 1 + len(self.partners)  # So many rivals the rivals have.
        self.is_duel = len(hand.seats) == 2

    def with_offers(self, offers: Iterable[Offer]) -> "Situation":
        view = replace(self.view, offers=tuple(offers))
        return Situation(self.seat, view, self.table, self.hand, self.events)

    @cached_property
    def people(self) -> list[int]:
        """The partners who are people, and are there with their cards."""
        sitters = ((seat, self.table.seats[seat]) for seat in self.partners)
        return [
            seat
            for seat, each in sitters
            if each and each.connected and not (each.bot or each.stand_in)
        ]

    @cached_property
    def plays_for_a_person(self) -> bool:
        """Whether its side's match is a person's too: one who is away, or waits out a duel."""
        sitters = zip(self.table.seats, self.hand.sides, strict=True)
        return any(each and not each.bot for each, side in sitters if side == self.side)

    @cached_property
    def position(self) -> Position:
        return position_of(self.side, self.hand, self.hand.tricks, self.view.played)

    @cached_property
    def seen(self) -> set[Card]:
        """Every card whose place is known."""
        shown = [card for hand in self.view.hands for each in hand.shown for card in each.cards]
        return {*self.cards, *shown, *[card for cards in self.view.played for card in cards]}

    @cached_property
    def match(self) -> Match:
        """As much of the match as the rules need to price a bet."""
        return Match(self.table, self.view.score, self.hand.seats[0], pica_pica=self.view.pica_pica)

    @cached_property
    def lacking(self) -> tuple[int, int]:
        """The points that its own team still needs, and those with which its rivals would win."""
        own = self.view.score[self.table.teams[self.seat]]
        return self.table.target - own, lacking(self.match, self.other_side)

    @property
    def sides_in_order(self) -> tuple[int, int]:
        """The mano's first."""
        return (self.side, self.other_side) if self.position.mano else (self.other_side, self.side)

    @property
    def call(self) -> Action | None:
        return self.view.call.action if self.view.call else None

    @property
    def bet_calls(self) -> tuple[Action, ...]:
        """The envido chain or the flor dispute that awaits an answer."""
        if self.call is None or self.call in TRUCO_STAKES:
            return ()
        said = [event.action for event in self.events if isinstance(event, Said)]
        if self.call in ENVIDO_CALLS:
            return tuple([call for call in said if call in ENVIDO_CALLS]) or (self.call,)
        return ("flor", *[call for call in said if call in FLOR_RAISES])

    def signals_of(self, seat: int) -> set[Signal]:
        return {given.signal for given in self.view.signals if given.seat == seat}

    def told_tanto(self, seat: int) -> int | None:
        for event in reversed(self.events):
            if isinstance(event, Phrased) and event.seat == seat and event.tanto is not None:
                return event.tanto
        return None

    @cached_property
    def card_advice(self) -> Phrase | None:
        """What a partner last asked of this trick's card."""
        for event in reversed(self.events):
            if isinstance(event, TrickEnded):
                break
            if phrase := self._from_partner(
                event, ("play_high", "come_to_me", "going_to_you", "tie_it")
            ):
                return phrase
        return None

    @property
    def promised_the_trick(self) -> bool:
        return Phrased(self.seat, "come_to_me") in self.view.talk

    @property
    def is_told_to_fold(self) -> bool:
        """It is the last that a person on the team has said on how the hand should go."""
        words: tuple[Phrase, ...] = (
            "fold",
            "call_truco",
            "play_high",
            "come_to_me",
            "going_to_you",
            "tie_it",
        )
        said = (
            self._from_partner(each, words)
            for each in reversed(self.events)
            if isinstance(each, Phrased) and each.seat in self.people
        )
        return next(filter(None, said), None) == "fold"

    @cached_property
    def envido_advice(self) -> Action | Literal["dont_call"] | None:
        """The call that a person on the team last asked it to open with, or that he wants none."""
        for said in reversed(self.view.talk):
            if not isinstance(said, Advised | Phrased) or said.seat not in self.people:
                continue
            if isinstance(said, Phrased):
                if said.phrase in ("call_envido", "dont_call"):
                    return "envido" if said.phrase == "call_envido" else "dont_call"
            elif said.opens and said.call in ENVIDO_CALLS:
                return "dont_call" if said.advice == "decline" else said.call
        return None

    def advice_on(self, call: Action | None, opens: bool = False) -> Advice | None:
        """The last from a person on the team."""
        for said in reversed(self.view.talk):
            if (
                isinstance(said, Advised)
                and said.seat in self.people
                and (said.call, said.opens) == (call, opens)
            ):
                return said.advice
        return None

    @cached_property
    def call_advice(self) -> Phrase | None:
        """What a partner last said about calling. Asking for a truco is good for one call."""
        called = False
        for event in reversed(self.events):
            if isinstance(event, Said) and event.action in TRUCO_STAKES:
                called |= self.hand.sides[event.seat] == self.side
            phrase = self._from_partner(event, ("call_truco", "dont_call"))
            if isinstance(event, Advised) and event.seat in self.people and event.opens:
                wish: Phrase = "dont_call" if event.advice == "decline" else "call_truco"
                phrase = wish if event.call in TRUCO_STAKES else None
            if phrase:
                return None if called and phrase == "call_truco" else phrase
        return None

    def _from_partner(self, event: Event, phrases: tuple[Phrase, ...]) -> Phrase | None:
        if isinstance(event, Phrased) and event.seat in self.partners and event.phrase in phrases:
            return event.phrase
        return None


class Choices:
    """Offers, by what they do."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        self.cards = {offer.card: offer for offer in offers if offer.card}
        self.said = {offer.action: offer for offer in offers if not offer.card}
        self.accept = self.said.get("quiero")
        self.decline = self.said.get("no_quiero") or self.said.get("achico")
        self.truco = next((offer for offer in offers if offer.action in TRUCO_STAKES), None)
        # Envido or flor calls, from the smallest to the largest.
        self.bets = [self.said[call] for call in ENVIDO_CALLS + FLOR_RAISES if call in self.said]
