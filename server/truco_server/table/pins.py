"""Checks a table's PIN, with waits that slow down guessing it."""

import hmac
import math
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_server.model.room import Room, hash_pin

FREE_GUESSES = 3
LONGEST_WAIT = 60


class _Guesses(NamedTuple):
    wrong: int = 0
    wait_until: float = -math.inf


class PinGuard:
    """Counts by address: reconnecting doesn't help, and one guesser locks out nobody else."""

    def __init__(self) -> None:
        self._guesses: dict[str, _Guesses] = {}

    def check(self, room: Room, pin: str, address: str, now: float) -> None:
        if not room.pin:
            return
        if not pin:
            raise Refused("wrong_pin", "This table asks for a PIN.")
        wrong, wait_until = self._guesses.get(address, _Guesses())
        if now < wait_until:
            seconds = math.ceil(wait_until - now)
            raise Refused("pin_wait", f"Too many wrong PINs. Try again in {seconds} s.")
        if hmac.compare_digest(hash_pin(room.table, pin), room.pin):
            self._guesses.pop(address, None)
            return
        wrong += 1
        wait = min(2 ** (wrong - FREE_GUESSES + 1), LONGEST_WAIT) if wrong >= FREE_GUESSES else 0
        self._guesses[address] = _Guesses(wrong, now + wait)
        raise Refused("wrong_pin", "That is not this table's PIN.")
