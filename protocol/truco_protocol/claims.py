"""A request for a seat that is taken."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SeatClaim:
    name: str
    seat: int
    own: bool = False  # He says that he is the person in that seat.
    asked: tuple[int, ...] = ()  # The seats that may answer. The host's computer always may.
    other: str = ""  # Who has the seat.
