"""Everything that the table is drawn from, seen from one seat."""

from dataclasses import dataclass

from rich.style import Style

from truco_client.texts import Texts
from truco_client.tui.draw import palette
from truco_client.tui.draw.canvas import shorten
from truco_client.tui.story import Story
from truco_protocol.actions import team_of
from truco_protocol.tables import TableInfo
from truco_protocol.views import HandView, View


def side_of(team: int, seat: int | None) -> str:
    """The end of a text's key: `us` or `them` for a player, the team's number for a watcher."""
    if seat is None:
        return str(team)
    return "us" if team == team_of(seat) else "them"


def team_style(team: int, seat: int | None) -> Style:
    return palette.OURS if team == team_of(seat or 0) else palette.THEIRS


@dataclass(frozen=True)
class Scene:
    texts: Texts
    table: TableInfo
    view: View
    story: Story
    seconds_left: int | None = None
    replayed: bool = False

    @property
    def hand(self) -> HandView | None:
        """The hand or duel being played, or that has just ended."""
        return self.view.hands[-1] if self.view.hands else None

    @property
    def teams(self) -> tuple[int, int]:
        """Our own first."""
        ours = team_of(self.view.seat or 0)
        return ours, 1 - ours

    @property
    def is_owner(self) -> bool:
        return self.view.seat == self.table.owner

    @property
    def is_awaited(self) -> bool:
        return (
            not self.replayed and self.view.seat is not None and self.view.awaited == self.view.seat
        )

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, taken in enumerate(self.table.seats) if taken is None]

    @property
    def has_team_talk(self) -> bool:
        in_duels = self.view.pica_pica and self.table.phase == "playing"
        return self.view.seat is not None and self.table.players > 2 and not in_duels

    def name(self, seat: int, width: int = 48) -> str:
        taken = self.table.seats[seat]
        return shorten(taken.name if taken else f"({self.texts('seat.free')})", width)

    def team_text(self, prefix: str, team: int) -> str:
        return self.texts(f"{prefix}.{side_of(team, self.view.seat)}")

    def team_style(self, team: int) -> Style:
        return team_style(team, self.view.seat)

    def tally(self) -> str:
        first, second = (self.table.tally[team] for team in self.teams)
        return self.texts("table.tally", first=first, second=second)
