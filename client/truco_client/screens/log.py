"""The whole log."""

from rich.text import Text

from truco_client.draw.log import log_line
from truco_client.screens.base import Ui
from truco_client.screens.text_screen import TextScreen
from truco_client.screens.widgets import plain
from truco_client.session.table_log import TableLog


class LogScreen(TextScreen):
    def __init__(self, ui: Ui, table_log: TableLog) -> None:
        super().__init__(ui, "log.title")
        self._table_log = table_log

    def on_mount(self) -> None:
        self.scroller.anchor()

    def tab_text(self, number: int) -> Text:
        lines = (log_line(self.texts, happening) for happening in self._table_log.entries)
        return Text("\n").join(plain(text, style) for text, style in lines if text)
