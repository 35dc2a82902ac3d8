"""A tournament's teams and fixtures, by name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from truco_client.words.texts import Texts
from truco_protocol.tournaments import FixtureInfo, TournamentInfo
from truco_texts.settings import summaries

if TYPE_CHECKING:
    from truco_client.session.following import Following


def some_of(texts: Texts, items: Sequence[str], most: int, between: str = ", ") -> str:
    more = f" {texts('line.more', count=len(items) - most)}" if len(items) > most else ""
    return between.join(items[:most]) + more


def tournament_facts(texts: Texts, info: TournamentInfo) -> list[str]:
    return [texts.word("tournament.format", info.format), *summaries(texts, info, ["players"])]


def side_name(texts: Texts, following: "Following", fixture: FixtureInfo, side: int) -> str:
    if (team := fixture.teams[side]) is not None:
        return texts.listed(following.teams[team].names)
    after = fixture.after[side]
    return texts("tui.tournament.winner_of", fixture=after) if after else "?"


def fixture_name(texts: Texts, following: "Following", fixture: FixtureInfo) -> str:
    one, other = (side_name(texts, following, fixture, side) for side in (0, 1))
    return texts("tournament.against", one=one, other=other)


def stage_name(texts: Texts, following: "Following", fixture: FixtureInfo) -> str:
    if fixture.group is not None:
        return texts("tournament.group", group=fixture.group)
    return texts.said(following.rounds.get(fixture.round))
