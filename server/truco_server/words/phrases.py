"""Puts texts together in both languages at once. None stands for nothing to say."""

from collections.abc import Callable, Sequence

from truco_protocol.guides import Words
from truco_texts.phrasebook import LANGUAGES, Phrasebook, catalogue

_BOOKS = [Phrasebook(lang) for lang in LANGUAGES]


def in_both(word: Callable[[Phrasebook], str]) -> Words:
    return {book.lang: word(book) for book in _BOOKS}


def say(key: str, /, **values: str | int | Words | None) -> Words:
    """A value may itself be in both languages."""
    if not values:
        return catalogue()[key]

    def word(book: Phrasebook) -> str:
        return book(
            key, **{k: v[book.lang] if isinstance(v, dict) else v for k, v in values.items()}
        )

    return in_both(word)


def as_it_is(text: str) -> Words:
    return dict.fromkeys(LANGUAGES, text)


def listed(names: Sequence[str]) -> Words:
    return in_both(lambda book: book.listed(names))


def joined(*parts: Words | None, between: str = " · ") -> Words | None:
    said = [each for each in parts if each]
    return in_both(lambda book: between.join(each[book.lang] for each in said)) if said else None


def sentences(*parts: Words | None) -> Words | None:
    return joined(*parts, between=" ")
