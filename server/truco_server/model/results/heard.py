"""A seña or a phrase, as it is kept for replays."""

from typing import NamedTuple

from truco_protocol.events import Signalled, Talk


class Heard(NamedTuple):
    version: int  # The table's, when it was said.
    seats: tuple[int, ...]  # Those that it reached.
    said: Signalled | Talk
