"""What all the tables of a server share."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from truco_server.clock import Clock
from truco_server.limits import Limits
from truco_server.players import Players
from truco_server.shuffle import Dealer
from truco_server.storage.journal import Journal
from truco_server.tasks import Tasks


@dataclass(frozen=True)
class House:
    journal: Journal
    players: Players
    match_numbers: Iterator[int]
    dealer: Dealer
    rng: Random
    clock: Clock
    pace: float
    limits: Limits
    tasks: Tasks
