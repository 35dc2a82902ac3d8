"""Every colour of the client.

What has to stand out is drawn in reverse video, so that it still does with no colour at all.
"""

from rich.style import Style

NIGHT = "#121614"
SLATE = "#1f2622"
GREEN = "#14532d"
CREAM = "#f7f0dc"
YELLOW = "#ffd24a"
INK = "#1c1c1c"


def _lit(colour: str, ink: str = INK) -> Style:
    return Style(color=colour, bgcolor=ink, reverse=True)


ROOM = Style(color=CREAM, bgcolor=NIGHT)
PANEL = Style(color=CREAM, bgcolor=SLATE)
SELECTED = Style(color=CREAM, bgcolor="#39453e")
TIP = Style(color=CREAM, bgcolor="#16405f")
FELT = Style(color=CREAM, bgcolor=GREEN)
RESTING_FELT = Style(color=CREAM, bgcolor="#0e3a20")

PLAIN = Style()
BOLD = Style(bold=True)
UNLIT = Style(color=CREAM, bold=False)  # In a list, even under its cursor.
REVERSE = Style(reverse=True)
UNDERLINE = Style(underline=True)
ITALIC = Style(italic=True)
MUTED = Style(color="#a9b8ad")
FAINT = Style(color="#56635b")
CHALK = Style(color="#3f8558")  # Lines on the felt.
GOLD = Style(color=YELLOW, bold=True)
WARNING = Style(color="#ff9d87", bold=True)
CHAT = Style(color="#e2c4ff")
SIGNAL = Style(color="#ffe9a3", italic=True)
WHISPER = Style(color="#ffffff", bgcolor="#16405f", italic=True)
OURS = Style(color="#8fd3ff")
THEIRS = Style(color="#ffb38a")
MATCHSTICK = Style(color="#e8c58a", bold=True)
BUENAS_STICK = Style(color="#ffffff", bold=True)
MATCH_HEAD = Style(color="#ff5f4d")

PAPER = Style(color="#6b6250", bgcolor=CREAM)
WINNING_PAPER = Style(color="#5c4300", bgcolor="#ffe58a")
VERSE = Style(color=INK, bgcolor=CREAM)
INDEX = _lit("#2b2118", CREAM) + BOLD
TIED_PAPER = Style(color="#3d566b", bgcolor="#cfe3f2")
BACK = Style(color="#b9555a", bgcolor="#7d1f27")
BEATEN_PAPER = Style(color="#5d6156", bgcolor="#b9bba8")
SUITS = {
    "e": Style(color="#1546a8"),
    "b": Style(color="#17692a"),
    "o": Style(color="#b06a00"),
    "c": Style(color="#b81d24"),
}
DOTS = {  # By their letters in deck.txt.
    "k": "#2b2118",
    "n": "#7a4a21",
    "s": "#eeb083",
    "y": "#f5bd32",
    "o": "#b06a00",
    "a": "#dd8a1c",
    "r": "#b81d24",
    "p": "#ec7f78",
    "b": "#1546a8",
    "l": "#7fa9de",
    "g": "#17692a",
    "v": "#62ad48",
}

KEY = _lit(CREAM) + BOLD
LIST_KEY = Style(color=YELLOW, bgcolor="#333d37", bold=True)
CARD_KEY = _lit(NIGHT, YELLOW) + BOLD
BUBBLE = _lit("#ffffff") + BOLD
ATTENTION = _lit(YELLOW)
YOUR_CALL = _lit("#ff9f43")
DISCARD = _lit("#e2c4ff")
GALLO = _lit("#ff9f43") + BOLD
CALL = _lit("#8a3b0a", "#ffffff")
GOOD_NEWS = _lit("#8fd3ff")
BAD_NEWS = _lit("#ffb38a")
ALARM = _lit("#b3261e", "#ffffff") + BOLD
QR = Style(color="#ffffff", bgcolor="#000000")
