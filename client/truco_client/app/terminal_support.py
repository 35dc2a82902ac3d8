"""Adapts input and output to terminals that lack colour or UTF-8, and exits with the terminal."""

import codecs
import os
import sys
import threading
import time
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_HUNG_UP = 129
_ASCII_LOOKALIKES = {
    "+": "╭╮╰╯┌┐└┘├┤",
    "-": "─━╸╺┄—–−·",
    "|": "│┃",
    ":": "┆",
    "#": "╔╗╚╝┏┓┗┛║█",
    "=": "═",
    "/": "╱",
    "\\": "╲",
    "*": "★✓",
    '"': "“”",
    "o": "•●",
    ">": "►»→",
    "<": "«←◄",
    "^": "↑",
    "v": "↓",
    "~": "…",
    ".": "ª",
    " ": "¡¿▁▂▃▄▅▆▇▀▔▎▊",
}
_ASCII = {fancy: plain for plain, group in _ASCII_LOOKALIKES.items() for fancy in group}


class TerminalKind(NamedTuple):
    has_colour: bool
    has_utf8: bool
    is_multiplexer: bool

    def output_filters(self) -> list[LineFilter]:
        filters: list[LineFilter] = [] if self.has_colour else [Colourless()]
        if not self.has_utf8:
            filters.append(AsciiOnly())
        elif self.is_multiplexer:
            filters.append(KnownCharactersOnly())
        return filters


def own_terminal() -> TerminalKind:
    is_multiplexer = "TMUX" in os.environ or "STY" in os.environ
    return TerminalKind(not os.environ.get("NO_COLOR"), supports_utf8(), is_multiplexer)


def supports_utf8() -> bool:
    if sys.platform == "win32":
        return True
    if sys.__stdout__ and codecs.lookup(sys.__stdout__.encoding).name != "utf-8":
        return False
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") in ("C.UTF-8", "UTF-8"):
        del environment["LC_CTYPE"]  # Python itself sets it, when it starts in the C locale.
    return locale_has_utf8(environment)


def locale_has_utf8(environment: Mapping[str, str]) -> bool:
    """True unless the locale says otherwise: most terminals with no locale set do."""
    name = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "UTF-8").lower()
    return "utf" in name or ("." not in name and name not in ("c", "posix"))


def end_with_the_terminal() -> None:
    """Where SIGHUP is ignored, Textual would spin on the dead terminal, and hold the seat."""

    def watch() -> None:
        while os.isatty(0):
            time.sleep(1)
        os._exit(_HUNG_UP)

    threading.Thread(target=watch, daemon=True).start()


def accept_latin1_keys() -> None:
    """Textual stops at the first key that is not UTF-8, and has no setting for it."""
    if sys.platform == "win32":
        return
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: key_decoder


def key_decoder() -> codecs.IncrementalDecoder:
    """Reads UTF-8, and what isn't as Latin-1."""

    def as_latin1(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode("latin-1"), error.end

    codecs.register_error("truco_latin1", as_latin1)
    return codecs.getincrementaldecoder("utf-8")("truco_latin1")


@cache
def _to_ascii(character: str) -> str:
    """As wide as the original, so that nothing moves."""
    width = get_character_cell_size(character)
    letter = _ASCII.get(character) or unicodedata.normalize("NFKD", character)[0]
    return (letter if letter.isascii() else "?").ljust(width)[:width]


def in_ascii(text: str) -> str:
    return text if text.isascii() else "".join(map(_to_ascii, text))


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]


class KnownCharactersOnly(LineFilter):
    """tmux and screen drop an emoji newer than the system, and the rest of its row shifts."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text if text.isprintable() else "".join(map(_known, text)), style)
            for text, style, _ in segments
        ]


def _known(character: str) -> str:
    return _to_ascii(character) if unicodedata.category(character) == "Cn" else character


class Colourless(LineFilter):
    """Textual's own answer to NO_COLOR is shades of grey, which are colours still."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and style.without_color) for text, style, _ in segments]
