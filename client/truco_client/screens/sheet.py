"""The screen of a table that only keeps the score, for a real deck."""

from functools import cached_property, partial

from truco_client.draw.canvas import Canvas
from truco_client.draw.outage import draw_outage
from truco_client.draw.scene import Scene
from truco_client.draw.sheet import draw_sheet
from truco_client.screens.at_table import AtTableScreen
from truco_client.screens.marking import Marking
from truco_client.screens.sheet_menu import SheetMenu
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place


class SheetScreen(AtTableScreen):
    REAL_CARDS = True

    @cached_property
    def _menu(self) -> SheetMenu:
        hosting = self._own_server.hosting
        return SheetMenu(self.ui, self._sender, self._session, self._profile, self._exits, hosting)

    @cached_property
    def _marking(self) -> Marking:
        return Marking(self.ui, self._sender, self._session)

    def _follow_the_match(self, shown: Place) -> None:
        self._marking.follow()
        if self._session.came_late:
            for question in self._menu.names.which_side():
                question.run()

    def _paint_match(self, canvas: Canvas, scene: Scene) -> None:
        marking = self._marking
        draw_sheet(
            canvas, scene, marking.columns(), self._button_controls(), marking.refused_text()
        )

    def _paint_outage(self, canvas: Canvas) -> None:
        """It leaves the columns free, since marks can still be made."""
        draw_outage(
            canvas, self.texts, self._session.status.problem, self._may_restart, 4, self._way_on
        )

    def _match_controls(self) -> list[Control]:
        return [*self._marking.controls(), self._menu.marks()]

    def _button_controls(self) -> list[Control]:
        return [*self._marking.buttons(), *self._menu.current_controls()]

    def _bar_controls(self) -> list[Control]:
        write = partial(self._session.draft.open, "all")
        marks = [] if self._sender.place.phase == "lobby" else [self._menu.marks()]
        chat = Control(KEYS["chat"], self.texts("chat.title"), write)
        return [*marks, self._menu.seat_changes.invite(), chat, self.help(), self._menu_control()]
