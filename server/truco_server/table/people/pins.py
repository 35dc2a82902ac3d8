"""Checks PINs and seat codes, with waits that slow down guessing.

The counts are the server's, so they outlast a table's time in memory.
"""

import hmac

from truco_protocol import commands as cmd
from truco_protocol.errors import ErrorCode, Refused
from truco_protocol.guesses import GuessLimit
from truco_server.model.seats import handovers
from truco_server.model.seats.room import Room, hash_pin
from truco_server.runtime.clock import Clock
from truco_server.table.people.players import Player

PinCommand = cmd.Join | cmd.Watch | cmd.Claim | cmd.Queue | cmd.TakeControls


class _Secret:
    def __init__(self, name: str, if_wrong: ErrorCode, if_soon: ErrorCode) -> None:
        self._name = name
        self._if_wrong = if_wrong
        self._if_soon = if_soon
        self._guesses = GuessLimit()

    def check(self, is_right: bool, player: Player, now: float) -> None:
        if seconds := self._guesses.seconds_to_wait(player.id, player.address, now):
            raise Refused(self._if_soon, f"Too many wrong {self._name}s. Try again in {seconds} s.")
        self._guesses.note(is_right, player.id, player.address, now)
        if not is_right:
            raise Refused(self._if_wrong, f"That is not the {self._name}.")


class PinCheck:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pins = _Secret("PIN", "wrong_pin", "pin_wait")
        self._codes = _Secret("code", "wrong_code", "code_wait")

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
