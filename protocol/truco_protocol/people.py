"""People's records, as far as the asker may see their matches."""

from dataclasses import dataclass

from truco_protocol.fields import Omitted
from truco_protocol.tables import PastMatch
from truco_protocol.tournaments import PastTournament


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    played: int  # With a person on each side.
    won: int
    bot_played: Omitted[int] = None  # Against a side of bots alone.
    bot_won: Omitted[int] = None
    rating: Omitted[int] = None


@dataclass(frozen=True, slots=True)
class Night:
    """The latest run of matches on this host."""

    people: list[Standing]
    partnerships: list[Standing]


@dataclass(frozen=True, slots=True)
class Figures:
    """Of a person's latest `matches`, from what the whole table saw."""

    matches: int
    envidos_won: int
    trucos_declined: int  # By his rivals.
    shutouts: int  # Wins in which the rivals never left the malas.
    # Those with no envidos or trucos on record: sheets, and matches that were played elsewhere.
    unrecorded: Omitted[int] = None


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    played: int
    won: int
    bot_played: int
    bot_won: int
    rating: int | None
    streak: int  # Wins in a row against people, or if negative, defeats.
    partners: list[Standing]
    rivals: list[Standing]  # Counted from his side.
    ratings: list[int]  # After each of his latest rated matches, the oldest first.
    matches: list[PastMatch]  # His latest.
    figures: Figures
    titles: list[PastTournament]
