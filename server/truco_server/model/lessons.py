"""The lessons: records in which the learner is seat 0, with their texts as comments.

`# es:` and `# en:` give a text. The first is the title; any other is shown from the move that
follows it, and the last once the lesson is over.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from truco_protocol.coaching import Hint, Teaching
from truco_protocol.events import Event, Played, Said
from truco_server.model.game import Game
from truco_server.records.lines import SeatMove
from truco_server.records.referee import referee
from truco_server.rules import Deal, Match, Move

LEARNER = 0

Text = dict[str, str]


class Lesson(NamedTuple):
    title: Text
    start: Match
    cards: Deal
    moves: list[SeatMove]
    texts: dict[int, Text]  # By the number of moves made.

    def moves_followed(self, events: Sequence[Event]) -> int | None:
        """None once the hand has gone another way."""
        made = _moves_in(events)[: len(self.moves)]
        return len(made) if made == self.moves[: len(made)] else None


@cache
def lessons() -> list[Lesson]:
    records = sorted((files("truco_texts") / "lessons").iterdir(), key=lambda each: each.name)
    return [_read(each.read_text("utf-8")) for each in records]


def teaching(number: int, game: Game) -> Teaching:
    lesson, count = lessons()[number - 1], len(lessons())
    step, last = lesson.moves_followed(game.events), len(lesson.moves)
    if step == last or game.match.live_hand is None:
        return Teaching(number, count, lesson.title, lesson.texts[last], None, step != last, True)
    if step is None:
        return Teaching(number, count, lesson.title, strayed=True)
    seat, move, _ = lesson.moves[step]
    text = lesson.texts[max(each for each in lesson.texts if each <= step)]
    return Teaching(number, count, lesson.title, text, Hint(*move) if seat == LEARNER else None)


def _read(record: str) -> Lesson:
    title: Text = {}
    texts: dict[int, Text] = {}
    for found in re.finditer(r"^# (es|en): (.*)", record, re.MULTILINE):
        before = record[: found.start()]
        step = len(re.findall(r"^\d", before, re.MULTILINE))
        (texts.setdefault(step, {}) if "\ndeal " in before else title)[found[1]] = found[2]
    whole, start = referee(record), referee(record.partition("\ndeal ")[0]).match
    return Lesson(title, start, whole.deals[0], _moves_in(whole.events), texts)


def _moves_in(events: Sequence[Event]) -> list[SeatMove]:
    return [
        SeatMove(e.seat, Move("play", e.card) if isinstance(e, Played) else Move(e.action))
        for e in events
        if isinstance(e, Played | Said)
    ]
