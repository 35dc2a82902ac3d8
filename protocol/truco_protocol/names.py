"""What people may type as a name, a chat line or a PIN, and when two names look alike."""

import unicodedata

MAX_NAME = 24
MAX_CHAT = 300
PIN_PATTERN = "[0-9]{4,8}"

# Printable by Unicode's account, yet they draw nothing: fillers, joiners, variation selectors.
_INVISIBLE = [
    *map(ord, " \u034f\u115f\u1160\u17b4\u17b5\u2800"),
    *range(0x180B, 0x1810),
    *range(0xFE00, 0xFE10),
    *range(0xE0100, 0xE01F0),
]
# Cyrillic, Greek and ASCII twins of Latin letters. Some are twins only as capitals.
_CAPITAL_TWINS = str.maketrans("ΗΜΝΥΖ", "HMNYZ")
_TWINS = str.maketrans(
    "авекмнорстухіјѕԁԛԝһӏ" + "αβεικνορτυχ" + "ɑɡıi1|0",
    "abekmhopctyxljsdqwhl" + "abelkvoptux" + "agllllo",
) | dict.fromkeys(_INVISIBLE)


def look_of(name: str) -> str:
    """Equal for two names that a reader could take for each other."""
    letters = unicodedata.normalize("NFKD", name)
    return letters.translate(_CAPITAL_TWINS).casefold().translate(_TWINS)


def is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and text.isprintable() and bool(look_of(text))


def is_chat(text: str) -> bool:
    return 1 <= len(text) <= MAX_CHAT and text.isprintable()
