"""The rules of one table, in words. Keep it in step with the page's `words/rulebook.js`."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from truco_client.session.conventions import EXAMPLES
from truco_client.words.texts import Texts
from truco_protocol import points
from truco_protocol.cards import Card, number_of, suit_of
from truco_protocol.settings import PublishedRules
from truco_texts.narration import card_name
from truco_texts.phrasebook import catalogue


class Chapter(NamedTuple):
    topic: str
    title: str
    text: str
    examples: list[tuple[list[Card], str]]  # Each with its caption.


def chapters(texts: Texts, table: PublishedRules | None) -> list[Chapter]:
    """The chapters that apply at the table. With no table, all of them, by the usual rules."""
    rules = table or PublishedRules()
    values = points.BY_NAME | {"target": rules.target, "buenas": rules.buenas}
    values["pica_pica_end"] = rules.target - points.PICA_PICA_MARGIN - 1
    falta = texts.word("rules.falta", rules.falta, **values)
    applies = {
        "teams": rules.players > 2,
        "gallo": rules.has_gallo(),
        "flor": rules.flor,
        "pica_pica": rules.pica_pica_applies,
    }
    keys = (key.split(".") for key in catalogue() if key.startswith("rules."))
    return [
        Chapter(
            topic,
            texts(f"rules.{topic}.title"),
            texts(f"rules.{topic}.text", falta=falta, **values),
            [(cards, _caption(texts, kind, cards)) for kind, *cards in EXAMPLES.get(topic, ())],
        )
        for _, topic, *part in keys
        if part == ["text"] and (table is None or applies.get(topic, True))
    ]


def tanto_cards(cards: Sequence[Card]) -> list[Card]:
    """The two that make the tanto, or the one."""
    pairs = [[a, b] for a, b in combinations(cards, 2) if suit_of(a) == suit_of(b)]
    return max(pairs or [[card] for card in cards], key=lambda some: sum(map(_value, some)))


def tanto_sum(cards: Sequence[Card]) -> str:
    """Such as `20+7+6 = 33`."""
    values = [_value(card) for card in tanto_cards(cards)]
    terms = [points.TANTO_BASE, *values]
    return f"{'+'.join(map(str, terms))} = {sum(terms)}" if values[1:] else str(values[0])


def _value(card: Card) -> int:
    return number_of(card) if number_of(card) < 10 else 0


def _caption(texts: Texts, kind: str, cards: list[Card]) -> str:
    return texts(f"example.{kind}", first=card_name(texts, cards[0]), sum=tanto_sum(cards))
