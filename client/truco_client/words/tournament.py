"""A tournament's teams, fixtures and your own path through it, in words."""

from collections.abc import Sequence

from truco_client.session.following import Following
from truco_client.words.texts import Texts
from truco_protocol.tournaments import FixtureInfo, TournamentInfo
from truco_texts.settings import summaries

_LAST_ROUNDS = ("tournament.final", "tournament.semi_finals", "tournament.quarter_finals")


def joined(texts: Texts, names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return texts("tui.tournament.and", others=", ".join(names[:-1]), last=names[-1])


def some_of(texts: Texts, items: Sequence[str], most: int, between: str = ", ") -> str:
    more = f" {texts('line.more', count=len(items) - most)}" if len(items) > most else ""
    return between.join(items[:most]) + more


def tournament_facts(texts: Texts, info: TournamentInfo) -> list[str]:
    return [texts.word("tournament.format", info.format), *summaries(texts, info, ["players"])]


def side_name(texts: Texts, following: Following, fixture: FixtureInfo, side: int) -> str:
    if (team := fixture.teams[side]) is not None:
        return joined(texts, following.teams[team].names)
    after = fixture.after[side]
    return texts("tui.tournament.winner_of", fixture=after) if after else "?"


def fixture_name(texts: Texts, following: Following, fixture: FixtureInfo) -> str:
    one, other = (side_name(texts, following, fixture, side) for side in (0, 1))
    return texts("tournament.against", one=one, other=other)


def stage_name(texts: Texts, following: Following, fixture: FixtureInfo) -> str:
    if fixture.group is not None:
        return texts("tournament.group", group=fixture.group)
    to_go = max(each.round for each in following.state.fixtures) - fixture.round
    if following.state.format != "league" and to_go < len(_LAST_ROUNDS):
        return texts(_LAST_ROUNDS[to_go])
    return texts("tournament.round", round=fixture.round)


def champions_text(texts: Texts, names: Sequence[str]) -> str:
    key = "tournament.champions" if len(names) > 1 else "tournament.champion"
    return texts(key, names=joined(texts, names))


def path_text(texts: Texts, following: Following) -> str:
    """What comes next for you."""
    state, you = following.state, following.you
    if state.champion is not None:
        return champions_text(texts, following.teams[state.champion].names)
    if following.is_signing_up and you.is_organiser:
        return texts("tui.tournament.you_start")
    if you.name is None:
        return texts.word("tournament.phase", state.phase)
    if you.is_spare and following.namesake(you.name):
        return texts("tournament.you_await_a_yes", name=state.organiser)
    if following.is_signing_up:
        parties = (*(each.names for each in state.teams), *state.unpaired)
        partners = [n for each in parties if you.name in each for n in each if n != you.name]
        key = "tournament.you_wait_with" if partners else "tournament.you_wait"
        return texts(key, name=state.organiser, names=joined(texts, partners))
    if you.team is None:
        return texts("tournament.you_are_spare", name=state.organiser)
    if following.teams[you.team].withdrawn:
        return texts("tournament.you_withdrew")
    if fixture := following.next_fixture:
        return _next_text(texts, following, fixture)
    return texts(
        "tui.tournament.group_decides" if following.awaits_own_group else "tournament.no_more"
    )


def _next_text(texts: Texts, following: Following, fixture: FixtureInfo) -> str:
    side = 1 - fixture.teams.index(following.you.team)
    rivals = side_name(texts, following, fixture, side)
    if fixture.table:
        return texts("tournament.called", number=fixture.number, names=rivals)
    if fixture.teams[side] is not None:
        return texts("tournament.next_against", names=rivals)
    before = following.fixtures.get(fixture.after[side] or 0)
    if before and None not in before.teams:
        one, other = (side_name(texts, following, before, each) for each in (0, 1))
        return texts("tournament.next_after", one=one, other=other)
    return texts("tournament.next_unknown")


def holdup_text(texts: Texts, following: Following, fixture: FixtureInfo) -> str:
    """What its table is waiting for, if anything."""
    if (live := following.live.get(fixture.fixture)) is None:
        return ""
    if live.claims:
        claim = live.claims[0]
        other = fixture.players[claim.seat]
        return texts(
            "tui.tournament.claimed_own" if claim.own else "news.claimed",
            name=claim.name,
            other=other,
        )
    if live.to_confirm is not None:
        return texts("tournament.to_confirm")
    if live.expected:
        return texts("tournament.expected", names=joined(texts, live.expected))
    return texts("lobby.some_away", names=joined(texts, live.away)) if live.away else ""
