"""Hints, reviews and lessons."""

from dataclasses import dataclass
from typing import Literal

from truco_protocol.actions import Action
from truco_protocol.cards import Card
from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing
from truco_protocol.guides import Words

Grounds = Literal[
    "flor",
    "partner_says",
    "must_accept",  # Declining would lose the match.
    "nothing_to_lose",  # So would losing the hand as it stands.
    "tanto_good",
    "tanto_bluff",
    "tanto_price",  # Likelier to lose than to win, but declining costs too.
    "tanto_poor",
    "cards_good",
    "cards_bluff",
    "cards_price",
    "cards_poor",
    "partner_would_win",  # Among three, those points would give him the match.
    "partner_leads",  # They would bring him so close that losing the hand is better.
    "discard_lowest",
    "discard_for_tanto",
    "discard_for_flor",
    "any_card",
    "trick_won",
    "cannot_win",
    "cheapest_winner",
    "parda",
    "fight",
    "keep_best",
    "lesson",  # It is the move that the lesson asks for.
]


@dataclass(frozen=True, slots=True)
class Hint:
    action: Growing[Action]
    card: Omitted[Card] = None
    grounds: Omitted[Growing[Grounds]] = None
    percent: Omitted[int] = None  # How often the team's tanto, or its cards, would be the better.
    text: Omitted[Words] = None


@dataclass(frozen=True, slots=True)
class Moment:
    """A decision worth a second look."""

    deal: int
    step: int  # Of the replay, just before the move.
    made: Hint
    cost: float  # In the chance of winning the match.
    better: Omitted[Hint] = None  # None if the move was right, and lost all the same.
    cards: Omitted[tuple[Card, ...]] = None  # Those that a mazo threw away,
    tanto: Omitted[int] = None  # and their tanto, if the envido was still open.
    title: Omitted[Words] = None
    text: Omitted[Words] = None


@dataclass(frozen=True, slots=True)
class ReviewedDeal:
    deal: int
    deals: int
    chance: float  # The team's, of winning the match, from the score after this deal.
    moments: tuple[Moment, ...]
    without_talk: bool  # It was played in teams, and señas are not stored.


@dataclass(frozen=True, slots=True)
class Teaching:
    """Where a lesson stands."""

    lesson: int
    lessons: int
    title: Words
    text: Omitted[Words] = None  # None once the player has strayed from it.
    move: Omitted[Hint] = None  # The one that it asks of him now.
    strayed: bool = False
    over: bool = False
    shows_ranking: bool = False  # The text goes with the order of the cards.
