"""The Spanish deck. A card is its number and its suit's initial: `1e`, `12c`."""

Card = str

SUITS = "eboc"
NUMBERS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
DECK: tuple[Card, ...] = tuple(f"{number}{suit}" for suit in SUITS for number in NUMBERS)

# From high to low; the cards of one tier tie.
RANKING: tuple[tuple[Card, ...], ...] = (
    ("1e",),
    ("1b",),
    ("7e",),
    ("7o",),
    ("3e", "3b", "3o", "3c"),
    ("2e", "2b", "2o", "2c"),
    ("1o", "1c"),
    ("12e", "12b", "12o", "12c"),
    ("11e", "11b", "11o", "11c"),
    ("10e", "10b", "10o", "10c"),
    ("7b", "7c"),
    ("6e", "6b", "6o", "6c"),
    ("5e", "5b", "5o", "5c"),
    ("4e", "4b", "4o", "4c"),
)


def number_of(card: Card) -> int:
    return int(card[:-1])


def suit_of(card: Card) -> str:
    return card[-1]
