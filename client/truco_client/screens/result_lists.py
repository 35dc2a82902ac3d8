"""The lists of matches and of people, which the history and a person's page share."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from itertools import zip_longest

from rich.style import Style
from rich.table import Table

from truco_client.draw import palette
from truco_client.draw.canvas import shorten
from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu
from truco_client.screens.marks import MarksReplayScreen
from truco_client.screens.review import match_controls
from truco_client.screens.widgets import PickList, plain
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_client.words.texts import Texts
from truco_protocol.settings import by_team
from truco_protocol.tables import PastMatch
from truco_texts.settings import departures_text


def date_of(texts: Texts, match: PastMatch) -> str:
    return datetime.fromtimestamp(match.ended).strftime(texts("tui.history.date"))


class MatchList(PickList):
    """A line for each team, the winners first, and one for any earlier players and house rules."""

    def __init__(self, ui: Ui, session: ServerSession) -> None:
        super().__init__(ui.tap)
        self._ui = ui
        self._session = session
        self._matches: Sequence[PastMatch] = ()

    @property
    def selected(self) -> PastMatch | None:
        return self._matches[self.highlighted or 0] if self._matches else None

    @property
    def selected_names(self) -> list[str]:
        match = self.selected
        if match is None:
            return []
        people = (name for seat, name in enumerate(match.names) if seat not in match.bots)
        return [*people, *(name for seat in match.earlier for name in seat)]

    def show_matches(self, matches: Sequence[PastMatch]) -> None:
        self._matches = tuple(matches)
        self.show([self._control(match) for match in matches])

    def row(self, control: Control) -> Table:
        row = Table.grid(expand=True)
        row.add_column(ratio=1, no_wrap=True)
        row.add_column(no_wrap=True, justify="right")
        lines = list(zip_longest(control.label.split("\n"), control.note.split("\n"), fillvalue=""))
        losers = [Style(bold=False)] * (len(lines) - 2)
        styles = palette.BOLD, *losers, palette.MUTED + Style(bold=False)
        for (team, note), style in zip(lines, styles, strict=True):
            row.add_row(plain(team, style), plain(f" {note} ", palette.MUTED))
        return row

    def _control(self, match: PastMatch) -> Control:
        texts = self._ui.texts
        names = by_team(match.names)
        places = sorted(
            range(len(names)), key=lambda each: (each != match.winner, -match.score[each])
        )
        teams = [
            f"{match.score[team]:>2}  "
            + (", ".join(filter(None, names[team])) or texts("sheet.unnamed"))
            for team in places
        ]
        ended = date_of(texts, match)
        by = shorten(match.conceded_by, 10)
        conceded = texts("history.conceded_by", name=by) if by else texts("history.conceded")
        notes = ended, texts("history.annulled") if match.annulled else conceded * match.conceded
        earlier = ", ".join(dict.fromkeys(name for seat in match.earlier for name in seat))
        remarks = (
            match.played_at and texts("history.played_at", host=match.played_at),
            earlier and texts("history.earlier", names=earlier),
            departures_text(texts, match),
        )
        teams.append(f"    {' · '.join(filter(None, remarks))}")
        return Control("", "\n".join(teams), partial(self._replay, match), "\n".join(notes))

    def _replay(self, match: PastMatch) -> None:
        ui, session = self._ui, self._session
        if match.played_at:
            ui.flash(ui.texts("history.replay_at", host=match.played_at), palette.ATTENTION)
        elif match.real_cards:
            ui.open(MarksReplayScreen(ui, session, match))
        else:
            ui.open(
                Menu(ui, ui.texts("replay.look_back"), match_controls(ui, session, match.match))
            )


class PeopleList(PickList):
    """A name, or a partnership's names one under another, with figures on the right."""

    def row(self, control: Control) -> Table:
        row = Table.grid(expand=True)
        row.add_column(ratio=1, no_wrap=True)
        row.add_column(no_wrap=True)
        for at, name in enumerate(control.label.split("\n")):
            row.add_row(plain(f"+ {name}" if at else name), plain("" if at else control.note))
        return row


class SideBySide:
    """Lists of which one has the cursor. The arrows pass over those that are empty."""

    def __init__(self, *lists: PickList) -> None:
        self._lists = lists
        self.current = lists[0]

    def step(self, by: int) -> Callable[[], None]:
        return partial(setattr, self, "current", self.neighbour(by))

    def neighbour(self, by: int) -> PickList:
        lists = [each for each in self._lists if each.controls or each is self.current]
        return lists[(lists.index(self.current) + by) % len(lists)]

    def show_cursor(self) -> None:
        if not self.current.controls:
            self.current = self._lists[0]
        for each in self._lists:
            each.set_class(each is not self.current, "resting")
