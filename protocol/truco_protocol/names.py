"""What people may type as a name, a chat line or a PIN, and when two names are one person."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 24
MAX_CHAT = 300
CODE_DIGITS = 6
PIN_PATTERN = "[0-9]{4,8}"


# These are fixed lists, because a host's Python may not know the emoji that a phone types.
# Controls, line breaks, lone surrogates, and whatever overrides the direction of text.
FORBIDDEN = r"[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufff9-\ufffb]"
# Left by a paste, and never needed: soft hyphens, zero-width spaces, direction marks.
LITTER = r"[\u00ad\u061c\u200b\u200e\u200f\u2060-\u2065\ufeff]"
BREAKS = r"[\t-\r\u2028\u2029]+"

# Every accent but the tilde of an ñ, which is a letter of its own.
_ACCENTS = r"(?!(?<=n)\u0303)[\u0300-\u036f]"
# These draw nothing: spaces, fillers, joiners, variation selectors and tags.
_INVISIBLE = [
    *map(ord, " \u034f\u115f\u1160\u1680\u17b4\u17b5\u200c\u200d\u2800\ufffc"),
    *range(0x180B, 0x1810),
    *range(0xFE00, 0xFE10),
    *range(0xFFF0, 0xFFF9),
    *range(0x13430, 0x13440),
    *range(0x1BCA0, 0x1BCA4),
    *range(0x1D173, 0x1D17B),
    *range(0xE0000, 0xE1000),
]
# Cyrillic, Greek and ASCII twins of Latin letters. Some are twins only as capitals.
_CAPITAL_TWINS = str.maketrans("ΗΜΝΥΖ", "HMNYZ")
_TWINS = str.maketrans(
    "авекмнорстухіјѕԁԛԝһӏ" + "αβεικνορτυχ" + "ɑɡı10",
    "abekmhopctyx|jsdqwh|" + "abe|kvoptux" + "ag||o",
)
_STROKES = ({"|", "i"}, {"|", "l"})  # A stroke passes for either, but an i is not an l.


@lru_cache(4096)
def person_of(name: str) -> str:
    """Who a name stands for. It is equal for names that differ only by case, accents or spacing."""
    letters = unicodedata.normalize("NFKD", without_litter(name).casefold()).casefold()
    return re.sub(_ACCENTS, "", letters).translate(dict.fromkeys(_INVISIBLE))


def is_same_person(one: str, other: str) -> bool:
    return person_of(one) == person_of(other)


def passes_for(one: str, other: str) -> bool:
    """Whether they are one person's, or one imitates the other with other alphabets or digits.

    It only keeps a name from being taken. It never says who someone is.
    """
    ours, theirs = _as_latin(one), _as_latin(other)
    return is_same_person(one, other) or (
        len(ours) == len(theirs)
        and all(a == b or {a, b} in _STROKES for a, b in zip(ours, theirs, strict=True))
    )


@lru_cache(1024)
def _as_latin(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).translate(_CAPITAL_TWINS)
    return person_of(letters).translate(_TWINS)


def is_forgotten(name: str) -> bool:
    """Whether it is the mark that is left in place of a name that the host has forgotten."""
    return re.fullmatch(r"\?[0-9]+", name) is not None


def without_litter(text: str) -> str:
    return re.sub(LITTER, "", text)


def tidied(typed: str) -> str:
    """What a client makes of a line or a paste, so that the server has nothing to refuse."""
    return re.sub(FORBIDDEN, "", re.sub(BREAKS, " ", without_litter(typed)))


def is_drawable(text: str) -> bool:
    return not re.search(f"{FORBIDDEN}|{LITTER}", text)


def is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and is_drawable(text) and bool(person_of(text))


def is_chat(text: str) -> bool:
    return 1 <= len(text) <= MAX_CHAT and is_drawable(text)
