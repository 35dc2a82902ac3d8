"""Why a command failed. Clients that launch the server read its exit status."""

from enum import IntEnum

from truco_texts.lazy_text import LazyText


class Exit(IntEnum):
    FAILED = 1
    PORT_BUSY = 3
    FOLDER_IN_USE = 4
    BAD_DATA = 5


class Failure(Exception):
    """One sentence for the host, with what to do about it. `key` is of the text catalogue."""

    def __init__(self, status: Exit, key: str, /, **values: object) -> None:
        self.text = LazyText(key, **values)
        super().__init__(str(self.text))
        self.status = status
