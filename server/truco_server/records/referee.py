"""Reads a record and plays it through the rules."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from truco_protocol.events import Event
from truco_server import rules
from truco_server.records.header import HEADINGS, Header, RecordError
from truco_server.records.lines import (
    BadLine,
    Concession,
    Entry,
    SeatMove,
    parse_entry,
    quoted,
    step,
)
from truco_server.rules import Match, RuleError

MAX_RECORD_BYTES = 1024 * 1024


class Refereed(NamedTuple):
    match: Match
    events: list[Event]


def decode(data: bytes) -> str:
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(1, "this is not a match record: it is larger than 1 MiB")
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Only comments may hold more than ASCII, so an old encoding does no harm.
    text = data.decode("utf-16" if utf16 else "utf-8", errors="replace")
    if "\0" in text:
        raise RecordError(1, "this is not a match record: it is not a text file")
    return text


def referee(text: str) -> Refereed:
    header = Header()
    match: Match | None = None
    events: list[Event] = []
    for number, line in _lines(text):
        first, *rest = line.split()
        try:
            if first in HEADINGS:
                if match:
                    raise BadLine(f"{first} is a setting, and settings come before the first deal")
                header.add(number, first, rest)
            elif first == "deal" or first.isdigit():
                match, news = _step(match or header.match(number), parse_entry(line))
                events += news
            elif match:
                raise BadLine(f"expected a deal or a seat's number, not {quoted(first)}")
            else:
                known = ", ".join(HEADINGS)
                raise BadLine(f"unknown setting {quoted(first)}; a match record has {known}")
        except (BadLine, RuleError) as error:
            raise RecordError(number, str(error)) from None
    return Refereed(match or header.match(1), events)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    # Not `splitlines`, which also breaks where editors don't and would miscount.
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = raw.replace("\ufeff", "").partition("#")[0].strip().lower()
        if line:
            yield number, line


def _step(match: Match, entry: Entry) -> rules.Step:
    if isinstance(entry, SeatMove | Concession) and entry.seat >= match.rules.players:
        raise BadLine(f"there is no seat {entry.seat}; seats are 0 to {match.rules.players - 1}")
    if isinstance(entry, SeatMove) and match.live_hand is None:
        raise BadLine("a deal is due before this move" if match.deal_due else "the match is over")
    return step(match, entry)
