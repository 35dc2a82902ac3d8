"""The rows of a tournament's lists, and the cursor that goes through them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from truco_client.session.following import Following
from truco_protocol.tournaments import FixtureInfo, TeamInfo, TeamStanding

ListName = Literal["fixtures", "standings", "teams"]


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


def lists_of(following: Following) -> list[ListName]:
    if following.is_signing_up:
        return ["teams"]
    return (
        ["fixtures", "standings", "teams"] if following.state.standings else ["fixtures", "teams"]
    )


def rows_of(following: Following, name: ListName) -> list[ListRow]:
    return {"fixtures": _fixtures, "standings": _standings, "teams": _teams}[name](following)


def _under(heading: ListHeading, rows: Sequence[ListRow]) -> list[ListRow]:
    return [ListRow("", heading), *rows] if rows else []


def _fixtures(following: Following) -> list[ListRow]:
    def stage(fixture: FixtureInfo) -> tuple[bool, int]:
        return fixture.group is None, fixture.group or fixture.round

    fixtures = following.state.fixtures
    own = [ListRow(f"own {each.fixture}", each) for each in following.own_fixtures]
    rows = _under(ListHeading("tournament.your_path"), own)
    if following.you.is_organiser and following.state.format != "knockout":
        # Only a knockout has its open tables together anyway.
        at_tables = sorted((each for each in fixtures if each.table), key=lambda e: e.number or 0)
        now = [ListRow(f"now {each.fixture}", each) for each in at_tables]
        rows += _under(ListHeading("tui.tournament.now"), now)
    for _, some in groupby(sorted(fixtures, key=lambda each: (stage(each), each.round)), stage):
        of_stage = list(some)
        heading = ListHeading("", fixture=of_stage[0])
        rows += _under(heading, [ListRow(f"fixture {each.fixture}", each) for each in of_stage])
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
