"""Reads a record and plays it through the rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from truco_protocol.events import Event
from truco_server import rules
from truco_server.records.errors import BadLine, RecordError
from truco_server.records.header import HEADINGS, Header
from truco_server.records.lines import (
    SHEET_WORDS,
    Concession,
    Entry,
    SeatMove,
    parse_entry,
    quoted,
    step,
)
from truco_server.records.spelling import spelt_out
from truco_server.rules import Deal, Match, RuleError

MAX_RECORD_BYTES = 1024 * 1024


class Refereed(NamedTuple):
    match: Match
    events: list[Event]
    deals: list[Deal]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # A server never needs it, and it is large.

    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(1, BadLine("too_large"))
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
    if text is None or "\0" in str(text):
        raise RecordError(1, BadLine("not_text"))
    return str(text)


def referee(text: str) -> Refereed:
    header = Header()
    match: Match | None = None
    events: list[Event] = []
    deals: list[Deal] = []
    for number, line in _lines(text):
        first, *rest = line.split()
        try:
            if first in HEADINGS:
                if match:
                    raise BadLine("late_setting", name=first)
                header.add(number, first, rest)
            elif first == "deal" or first in SHEET_WORDS or first.isdigit():
                before, entry = match or header.match(number), parse_entry(line)
                match, news = _step(before, entry)
                events += news
                deals += [match.hand.cards] if match.hand and match.deals > before.deals else []
            elif match:
                raise BadLine("expected", text=quoted(first))
            else:
                known = ", ".join(HEADINGS)
                raise BadLine("unknown_setting", text=quoted(first), known=known)
        except RuleError as error:
            raise RecordError(number, error) from None
    return Refereed(match or header.match(1), events, deals)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    # Not `splitlines`, which also breaks where editors don't and would miscount.
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        if line := spelt_out(raw.partition("#")[0]):
            yield number, line


def _step(match: Match, entry: Entry) -> rules.Step:
    if isinstance(entry, SeatMove | Concession) and entry.seat >= match.rules.players:
        raise BadLine("no_seat", seat=entry.seat, last=match.rules.players - 1)
    if isinstance(entry, SeatMove) and match.live_hand is None:
        if match.rules.real_cards:
            raise BadLine("real_cards")
        raise BadLine("deal_due" if match.deal_due else "over")
    return step(match, entry)
