"""The whole log."""

from rich.text import Text

from truco_client.draw.log import log_line
from truco_client.screens.base import Ui
from truco_client.screens.text_screen import TextScreen
from truco_client.screens.widgets import plain
from truco_client.session.cover import is_secret
from truco_client.session.table_log import TableLog


class LogScreen(TextScreen):
    def __init__(self, ui: Ui, table_log: TableLog, is_covered: bool) -> None:
        super().__init__(ui, "log.title")
        self._table_log = table_log
        self._is_covered = is_covered

    def on_mount(self) -> None:
        self.scroller.anchor()

    def tab_text(self, number: int) -> Text:
        shown = (e for e in self._table_log.entries if not (self._is_covered and is_secret(e.what)))
        said = (log_line(self.texts, happening) for happening in shown)
        lines = (plain(line, style) for text, style in said for line in text.splitlines())
        return Text("\n").join(lines)
