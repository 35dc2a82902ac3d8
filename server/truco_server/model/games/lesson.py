"""The lessons: records in which the learner is seat 0, with their texts as comments.

`# es:` and `# en:` give a text. The first is the title; any other is shown from the move that
follows it, and the last once the lesson is over.
A line `# ranking` shows the order of the cards too.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import ClassVar, NamedTuple

from truco_protocol.cards import Card
from truco_protocol.coaching import Hint, Teaching
from truco_protocol.events import Discarded, Event, Played, Said
from truco_protocol.tables import TableInfo
from truco_server.model.games.cards import CardGame
from truco_server.records.lines import SeatMove
from truco_server.records.referee import referee
from truco_server.rules import Deal, Match, Move

LEARNER = 0

Text = dict[str, str]


class Lesson(NamedTuple):
    title: Text
    start: Match
    cards: Deal
    discarded: Card | None
    moves: list[SeatMove]
    texts: dict[int, Text]  # By the number of moves made.
    shows_ranking: bool


@cache
def lessons() -> list[Lesson]:
    records = sorted((files("truco_texts") / "lessons").iterdir(), key=lambda each: each.name)
    return [_read(each.read_text("utf-8")) for each in records]


@dataclass(frozen=True, slots=True)
class LessonGame(CardGame):
    is_solo: ClassVar[bool] = True

    number: int

    @property
    def deal_is_due(self) -> bool:
        return False  # The learner says when the next hand comes.

    def quips(self, table: TableInfo) -> Sequence[Event]:
        return ()

    @property
    def script(self) -> Sequence[SeatMove]:
        return lessons()[self.number - 1].moves

    @property
    def teaching(self) -> Teaching:
        lesson = lessons()[self.number - 1]
        heading = self.number, len(lessons()), lesson.title
        step, last = moves_followed(lesson.moves, self.events), len(lesson.moves)
        hand = self.match.hand
        if step is None or (hand and hand.discarded not in (None, lesson.discarded)):
            return Teaching(*heading, strayed=True, over=self.match.live_hand is None)
        text = lesson.texts[max(each for each in lesson.texts if each <= step)]
        if step == last:
            return Teaching(*heading, text, over=True)
        seat, move, _ = lesson.moves[step]
        card = lesson.discarded if move.action == "discard" else move.card
        asked = Hint(move.action, card) if seat == LEARNER else None
        return Teaching(*heading, text, asked, shows_ranking=lesson.shows_ranking)


def moves_followed(script: Sequence[SeatMove], events: Sequence[Event]) -> int | None:
    """How many of the script's moves have been made. None once the hand has gone another way."""
    made = _moves_in(events)[: len(script)]
    return len(made) if made == list(script[: len(made)]) else None


def _read(record: str) -> Lesson:
    title: Text = {}
    texts: dict[int, Text] = {}
    for found in re.finditer(r"^# (es|en): (.*)", record, re.MULTILINE):
        before = record[: found.start()]
        step = len(re.findall(r"^\d", before, re.MULTILINE))
        (texts.setdefault(step, {}) if "\ndeal " in before else title)[found[1]] = found[2]
    whole, start = referee(record), referee(record.partition("\ndeal ")[0]).match
    cards = whole.deals[0], whole.match.hand and whole.match.hand.discarded
    return Lesson(title, start, *cards, _moves_in(whole.events), texts, "\n# ranking\n" in record)


def _moves_in(events: Sequence[Event]) -> list[SeatMove]:
    """A discard has no card, since no event tells it."""
    moves = []
    for each in events:
        if isinstance(each, Played):
            moves.append(SeatMove(each.seat, Move("play", each.card)))
        elif isinstance(each, Said | Discarded):
            action = each.action if isinstance(each, Said) else "discard"
            moves.append(SeatMove(each.seat, Move(action)))
    return moves
