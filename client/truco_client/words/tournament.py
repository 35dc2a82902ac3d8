"""A tournament's teams and fixtures, by name."""

from typing import TYPE_CHECKING

from truco_client.words.texts import Texts
from truco_protocol.tournaments import TournamentInfo
from truco_texts.settings import summaries

if TYPE_CHECKING:
    from truco_client.session.following import Following
    from truco_protocol.tournament_state import FixtureInfo


def tournament_facts(texts: Texts, info: TournamentInfo) -> list[str]:
    return [texts.word("tournament.format", info.format), *summaries(texts, info, ["players"])]


def side_name(texts: Texts, following: "Following", fixture: "FixtureInfo", side: int) -> str:
    if (team := fixture.teams[side]) is not None:
        return texts.listed(following.teams[team].names)
    if fixture.from_groups and (qualifier := fixture.from_groups[side]):
        return texts("tournament.from_group", group=qualifier[0], place=qualifier[1])
    after = fixture.after[side]
    return (
        texts("tui.tournament.winner_of", fixture=after) if after else texts("tournament.unknown")
    )


def fixture_name(texts: Texts, following: "Following", fixture: "FixtureInfo") -> str:
    one, other = (side_name(texts, following, fixture, side) for side in (0, 1))
    return texts("tournament.against", one=one, other=other)


def stage_name(texts: Texts, following: "Following", fixture: "FixtureInfo") -> str:
    if fixture.group is not None:
        return texts("tournament.group", group=fixture.group)
    return texts.said(following.rounds.get(fixture.round))


def ending_text(texts: Texts, fixture: "FixtureInfo") -> str:
    return texts.word("tournament.ending", fixture.ending) if fixture.ending else ""
