"""Checks PINs and seat codes, with waits that slow down guessing.

The counts are the server's, so they outlast a table's time in memory.
"""

import hmac
import math
from typing import NamedTuple

from truco_protocol import commands as cmd
from truco_protocol.errors import ErrorCode, Refused
from truco_server.model.seats import handovers
from truco_server.model.seats.room import Room, hash_pin
from truco_server.runtime.clock import Clock
from truco_server.table.people.players import Player

FREE_GUESSES = 3  # For a device. Then its waits double.
LONGEST_WAIT = 60
# An address earns a guess back in `LONGEST_WAIT`, so one device can never use them all up.
ADDRESS_GUESSES = 40
FORGOTTEN_AFTER = ADDRESS_GUESSES * LONGEST_WAIT

PinCommand = cmd.Join | cmd.Watch | cmd.Claim | cmd.Queue | cmd.TakeControls


class _Guesses(NamedTuple):
    wrong: int = 0
    wait_until: float = -math.inf


class _GuessLimit:
    """A new token is a new device, so the address has a limit too. Many friends may share one."""

    def __init__(self, secret: str, if_wrong: ErrorCode, if_soon: ErrorCode) -> None:
        self._secret = secret
        self._if_wrong = if_wrong
        self._if_soon = if_soon
        self._of_device: dict[str, _Guesses] = {}
        self._paid_off_at: dict[str, float] = {}  # When each address has all its guesses again.

    def check(self, is_right: bool, player: Player, now: float) -> None:
        wrong, wait_until = self._of_device.get(player.id, _Guesses())
        paid_off_at = max(now, self._paid_off_at.get(player.address, now))
        wait_until = max(wait_until, paid_off_at - (ADDRESS_GUESSES - 1) * LONGEST_WAIT)
        if now < wait_until:
            seconds = math.ceil(wait_until - now)
            message = f"Too many wrong {self._secret}s. Try again in {seconds} s."
            raise Refused(self._if_soon, message)
        if is_right:
            self._of_device.pop(player.id, None)
            return
        self._forget_the_old(now)
        wrong += 1
        wait = min(2 ** (wrong - FREE_GUESSES + 1), LONGEST_WAIT) if wrong >= FREE_GUESSES else 0
        self._of_device[player.id] = _Guesses(wrong, now + wait)
        self._paid_off_at[player.address] = paid_off_at + LONGEST_WAIT
        raise Refused(self._if_wrong, f"That is not the {self._secret}.")

    def _forget_the_old(self, now: float) -> None:
        devices, since = self._of_device.items(), now - FORGOTTEN_AFTER
        self._of_device = {device: each for device, each in devices if each.wait_until > since}
        self._paid_off_at = {address: at for address, at in self._paid_off_at.items() if at > now}


class PinCheck:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pins = _GuessLimit("PIN", "wrong_pin", "pin_wait")
        self._codes = _GuessLimit("code", "wrong_code", "code_wait")

    def check(self, room: Room, player: Player, command: PinCommand) -> None:
        """A seat's code stands for the PIN too."""
        if isinstance(command, cmd.Claim) and command.code:
            giver = handovers.giver_of_code(room, command.code, self._clock.unix_time())
            is_right = giver is not None and command.seat in (None, room.seat_of_member(giver.id))
            return self._codes.check(is_right, player, self._clock.now())
        person = room.people.get(player.id)
        if not room.pin or (person and (person.knows_pin or isinstance(command, cmd.Watch))):
            return None
        return self.check_pin(room.pin_scope, room.pin, command.pin, player)

    def check_pin(self, scope: str, hashed: str, typed: str, player: Player) -> None:
        if not typed:
            raise Refused("wrong_pin", "It asks for a PIN.")
        is_right = hmac.compare_digest(hash_pin(scope, typed), hashed)
        self._pins.check(is_right, player, self._clock.now())
