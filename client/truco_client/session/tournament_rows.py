"""The rows of a tournament's lists, and the cursor that goes through them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from truco_client.session.following import Following
from truco_protocol.tournament_state import FixtureInfo, TeamInfo, TeamStanding

ListName = Literal["bracket", "your_path", "fixtures", "standings", "teams"]


class Teamless(NamedTuple):
    """Those who wait together for the draw, or one who came late."""

    names: tuple[str, ...]


class ListHeading(NamedTuple):
    key: str  # Of a text. With none, it is the stage of `fixture`.
    number: int | None = None  # Of a group, or else of the rows under it.
    fixture: FixtureInfo | None = None


class ListRow(NamedTuple):
    id: str  # Keeps the cursor on it as the list changes. A heading has none.
    subject: ListHeading | FixtureInfo | TeamStanding | TeamInfo | Teamless
    rank: int = 0
    interest: int = 0  # Until it is moved, the cursor is on the first of the highest.


def lists_of(following: Following) -> list[ListName]:
    """The one that matters now comes first."""
    state = following.state
    if following.is_signing_up:
        return ["teams"]
    if not state.standings:
        return ["bracket", "fixtures", "teams"]
    lists: list[ListName] = ["your_path"] if following.own_fixtures else []
    lists += ["fixtures", "standings"]
    if state.format == "league":
        return ["standings", *lists[:-1], "teams"] if following.is_over else [*lists, "teams"]
    if any(each.group and each.winner is None for each in state.fixtures):
        return [*lists, "bracket", "teams"]
    return ["bracket", *lists, "teams"]


def rows_of(following: Following, name: ListName) -> list[ListRow]:
    return _LISTS[name](following)


def _under(heading: ListHeading, rows: Sequence[ListRow]) -> list[ListRow]:
    return [ListRow("", heading), *rows] if rows else []


def _fixture_rows(following: Following, fixtures: Iterable[FixtureInfo]) -> list[ListRow]:
    def interest(fixture: FixtureInfo) -> int:
        if following.is_over:
            return int(fixture is following.final)
        is_yours = following.you.team is not None and following.you.team in fixture.teams
        return 2 * (is_yours and fixture.winner is None) + bool(fixture.table)

    return [ListRow(f"fixture {each.fixture}", each, interest=interest(each)) for each in fixtures]


def _bracket(following: Following) -> list[ListRow]:
    """A round at a time, from the top of the tree."""
    rounds = [[following.final]] if following.final else []
    while rounds and (earlier := [e for each in rounds[0] for e in following.leading_to(each)]):
        rounds.insert(0, earlier)
    thirds = [each for each in following.state.fixtures if each.for_third]
    fixtures = [each for some in (*rounds, thirds) for each in some]
    return _under(ListHeading("tournament.bracket"), _fixture_rows(following, fixtures))


def _your_path(following: Following) -> list[ListRow]:
    rows = _fixture_rows(following, following.own_fixtures)
    return _under(ListHeading("tournament.your_path"), rows)


def _fixtures(following: Following) -> list[ListRow]:
    def stage(fixture: FixtureInfo) -> tuple[bool, int]:
        return fixture.group is None, fixture.group or fixture.round

    fixtures, rows = following.state.fixtures, []
    if following.state.format != "knockout":  # That has its open tables together anyway.
        at_tables = sorted((each for each in fixtures if each.table), key=lambda e: e.number or 0)
        rows += _under(ListHeading("tui.tournament.now"), _fixture_rows(following, at_tables))
        fixtures = [each for each in fixtures if not each.table]
    for _, some in groupby(sorted(fixtures, key=lambda each: (stage(each), each.round)), stage):
        of_stage = list(some)
        rows += _under(ListHeading("", fixture=of_stage[0]), _fixture_rows(following, of_stage))
    return rows


def _standings(following: Following) -> list[ListRow]:
    standings, rows = following.state.standings, []
    own = [each.group for each in standings if each.team == following.you.team]
    ours_first = sorted(standings, key=lambda each: each.group not in own)
    for group, some in groupby(ours_first, lambda each: each.group):
        heading = ListHeading("tournament.group" if group else "tournament.standings", group)
        ranked = [ListRow(f"standing {e.team}", e, rank) for rank, e in enumerate(some, 1)]
        rows += _under(heading, ranked)
    return rows


def _teams(following: Following) -> list[ListRow]:
    state = following.state
    late = () if following.is_signing_up else dict.fromkeys(state.spares)
    spares = [ListRow(f"spare {name}", Teamless((name,))) for name in late]
    unpaired = [ListRow(f"party {each[0]}", Teamless(each)) for each in state.unpaired]
    ours_first = sorted(state.teams, key=lambda each: each.team != following.you.team)
    teams = [ListRow(f"team {each.team}", each) for each in ours_first]
    return [
        *_under(ListHeading("tui.tournament.late", len(spares)), spares),
        *_under(ListHeading("tournament.unpaired", len(following.unpaired_names)), unpaired),
        *_under(ListHeading("tournament.teams", len(teams)), teams),
    ]


_LISTS = {
    "bracket": _bracket,
    "your_path": _your_path,
    "fixtures": _fixtures,
    "standings": _standings,
    "teams": _teams,
}


class RowCursor:
    def __init__(self) -> None:
        self.rows: list[ListRow] = []
        self._at = self._top = 0
        self._has_moved = False

    @property
    def selected(self) -> ListRow | None:
        return self.rows[self._at] if self.rows else None

    def show(self, rows: list[ListRow]) -> None:
        before, self.rows = self.selected, rows
        if before and self._has_moved:
            self._at = next((at for at, row in enumerate(rows) if row.id == before.id), self._at)
        elif rows:
            self._at = max(range(len(rows)), key=lambda at: rows[at].interest)
        self._settle(self._at, 1)

    def move(self, by: int) -> None:
        self._has_moved = True
        self._settle(self._at + by, 1 if by > 0 else -1)

    def select(self, row_id: str) -> None:
        self.move(next(at for at, row in enumerate(self.rows) if row.id == row_id) - self._at)

    def in_view(self, height: int) -> list[ListRow]:
        """Scrolls as little as it can. The row above the cursor may be its heading."""
        top = min(max(self._top, self._at - height + 1), self._at - 1, len(self.rows) - height)
        self._top = max(top, 0)
        return self.rows[self._top : self._top + height]

    def _settle(self, at: int, step: int) -> None:
        """The first row is always a heading, and the last never is."""
        self._at = max(min(at, len(self.rows) - 1), 1) if self.rows else 0
        if self.rows and not self.rows[self._at].id:
            self._at += step
