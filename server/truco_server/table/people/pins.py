"""Checks a table's PIN and its seats' codes, with waits that slow down guessing."""

import hmac
import math
from typing import NamedTuple

from truco_protocol import commands as cmd
from truco_protocol.errors import ErrorCode, Refused
from truco_server.model.seats import claims
from truco_server.model.seats.room import Room, hash_pin
from truco_server.runtime.clock import Clock

FREE_GUESSES = 3
LONGEST_WAIT = 60

PinCommand = cmd.Join | cmd.Watch | cmd.Claim | cmd.Queue | cmd.TakeControls


class _Guesses(NamedTuple):
    wrong: int = 0
    wait_until: float = -math.inf


class _GuessLimit:
    """Counts by address: reconnecting doesn't help, and one guesser locks out nobody else."""

    def __init__(self, secret: str, if_wrong: ErrorCode, if_soon: ErrorCode) -> None:
        self._secret = secret
        self._if_wrong = if_wrong
        self._if_soon = if_soon
        self._guesses: dict[str, _Guesses] = {}

    def check(self, is_right: bool, address: str, now: float) -> None:
        wrong, wait_until = self._guesses.get(address, _Guesses())
        if now < wait_until:
            seconds = math.ceil(wait_until - now)
            message = f"Too many wrong {self._secret}s. Try again in {seconds} s."
            raise Refused(self._if_soon, message)
        if is_right:
            return
        wrong += 1
        wait = min(2 ** (wrong - FREE_GUESSES + 1), LONGEST_WAIT) if wrong >= FREE_GUESSES else 0
        self._guesses[address] = _Guesses(wrong, now + wait)
        raise Refused(self._if_wrong, f"That is not the {self._secret}.")

    def forgive(self, address: str) -> None:
        self._guesses.pop(address, None)


class PinCheck:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pins = _GuessLimit("PIN", "wrong_pin", "pin_wait")
        self._codes = _GuessLimit("code", "wrong_code", "code_wait")

    def check(self, room: Room, player: str, command: PinCommand, address: str) -> None:
        """A seat's code stands for the PIN too."""
        if isinstance(command, cmd.Claim) and command.code:
            seat = claims.seat_opened_by(room, command.code, self._clock.unix_time())
            is_right = seat is not None and command.seat in (None, seat)
            return self._codes.check(is_right, address, self._clock.now())
        person = room.people.get(player)
        if not room.pin or (person and (person.vetted or isinstance(command, cmd.Watch))):
            return None
        return self.check_pin(room.pin_scope, room.pin, command.pin, address)

    def check_pin(self, scope: str, hashed: str, typed: str, address: str) -> None:
        if not typed:
            raise Refused("wrong_pin", "It asks for a PIN.")
        is_right = hmac.compare_digest(hash_pin(scope, typed), hashed)
        self._pins.check(is_right, address, self._clock.now())
        # Not so for codes, where a guesser could clear his count with one of his own.
        self._pins.forgive(address)
