"""Why a command failed. Clients that launch the server read its exit status."""

from enum import IntEnum


class Exit(IntEnum):
    FAILED = 1
    PORT_BUSY = 3
    FOLDER_IN_USE = 4
    BAD_DATA = 5


class Failure(Exception):
    """One sentence for the host, with what to do about it."""

    def __init__(self, status: Exit, message: str) -> None:
        super().__init__(message)
        self.status = status
