"""The whole log."""

from rich.text import Text

from truco_client.draw.log import log_line
from truco_client.screens.page import Shell
from truco_client.screens.reader import Reader
from truco_client.screens.widgets import plain
from truco_client.session.story import Story


class LogScreen(Reader):
    def __init__(self, shell: Shell, story: Story) -> None:
        super().__init__(shell, "log.title")
        self._story = story

    def on_mount(self) -> None:
        self.scroller.anchor()

    def page(self, number: int) -> Text:
        lines = (log_line(self.texts, happening) for happening in self._story.log)
        return Text("\n").join(plain(text, style) for text, style in lines if text)
