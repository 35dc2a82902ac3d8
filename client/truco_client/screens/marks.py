"""The list of a real deck's marks: of the match in play, or as a past one's replay."""

from collections.abc import Sequence

from rich.text import Text

from truco_client.draw import palette
from truco_client.draw.scene import allegiance
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.text_screen import TextScreen
from truco_client.screens.widgets import plain
from truco_client.session.place import teams_as_listed
from truco_client.session.server_session import ServerSession
from truco_client.words.texts import Texts
from truco_protocol.commands import Replay
from truco_protocol.messages import ReplayedDeal
from truco_protocol.settings import PublishedRules
from truco_protocol.tables import PastMatch
from truco_protocol.views import View
from truco_texts.narration import Viewpoint, column_text


class MarksScreen(TextScreen):
    def __init__(self, ui: Ui, session: ServerSession) -> None:
        super().__init__(ui, "sheet.marks")
        self._session = session

    def on_mount(self) -> None:
        self.call_after_refresh(self.scroller.scroll_end, animate=False)

    def tab_text(self, number: int) -> Text:
        place = self._session.place
        assert place
        names = [each.name if each else "" for each in place.table.seats]
        return _listed(self.texts, place.view, place.table, names, place.view.seat)


class MarksReplayScreen(TextScreen):
    def __init__(self, ui: Ui, session: ServerSession, match: PastMatch | ReplayedDeal) -> None:
        super().__init__(ui, "sheet.marks")
        self._session = session
        self._match = match
        self._view: View | None = None

    def on_mount(self) -> None:
        self.run_worker(self._load())

    async def _load(self) -> None:
        try:
            replay = (await self._session.send(Replay, match=self._match.match)).replay
        except Problem as problem:
            return self.ui.flash(self.texts.problem(problem))
        self._view = replay.steps[-1].view if replay else None
        return self.ui.redraw()

    def tab_text(self, number: int) -> Text:
        if self._view is None:
            return plain(self.texts("link.connecting"), palette.MUTED)
        return _listed(self.texts, self._view, self._match, self._match.names, self._view.seat)


def _listed(
    texts: Texts, view: View, rules: PublishedRules, names: Sequence[str], seat: int | None
) -> Text:
    """Each mark after the score that it led to, in the order of the sheet's columns."""
    if not (view.sheet and view.sheet.marks):
        return plain(texts("sheet.no_marks"), palette.MUTED)
    score, lines = list(rules.nil_score()), []
    first, *others = teams_as_listed(rules.teams, seat)
    for mark in view.sheet.marks:
        if mark.team is None:
            lines.append(plain(f"{'':10}── {texts('sheet.hand_ended')}", palette.MUTED))
            continue
        scorers = [each for each in (mark.team, mark.partner) if each is not None]
        for team in scorers:
            score[team] = min(score[team] + mark.points, rules.target)
        side = column_text(texts, "for", mark.team, Viewpoint(tuple(names), seat), mark.partner)
        told = texts("event.marked", points=mark.points, for_team=side)
        so_far = " - ".join((f"{score[first]:>2}", *(f"{score[team]:<2}" for team in others)))
        style = allegiance(rules.teams[seat or 0] in scorers)
        lines.append(Text.assemble(plain(f"{so_far}   ", palette.MUTED), plain(told, style)))
    return Text("\n").join(lines)
