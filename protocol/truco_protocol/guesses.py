"""The waits that slow down the guessing of a PIN, a seat's code or an ssh guest's word."""

import math
from typing import NamedTuple

FREE_GUESSES = 3  # For a device. Then its waits double.
LONGEST_WAIT = 60
# An address earns a guess back in `LONGEST_WAIT`, so one device can never use them all up.
ADDRESS_GUESSES = 40
FORGOTTEN_AFTER = ADDRESS_GUESSES * LONGEST_WAIT


class _Guesses(NamedTuple):
    wrong: int = 0
    wait_until: float = -math.inf


class GuessLimit:
    """Anybody can be a new device, so the address has a limit too. Many friends may share one."""

    def __init__(self) -> None:
        self._of_device: dict[str, _Guesses] = {}
        self._paid_off_at: dict[str, float] = {}  # When each address has all its guesses again.

    def seconds_to_wait(self, device: str, address: str, now: float) -> int:
        of_device = self._of_device.get(device, _Guesses()).wait_until
        of_address = self._paid_off_at.get(address, now) - (ADDRESS_GUESSES - 1) * LONGEST_WAIT
        return math.ceil(max(now, of_device, of_address) - now)

    def note(self, is_right: bool, device: str, address: str, now: float) -> None:
        wrong = self._of_device.pop(device, _Guesses()).wrong + 1
        if is_right:
            return
        self._forget_the_old(now)
        wait = min(2 ** (wrong - FREE_GUESSES + 1), LONGEST_WAIT) if wrong >= FREE_GUESSES else 0
        self._of_device[device] = _Guesses(wrong, now + wait)
        self._paid_off_at[address] = self._paid_off_at.get(address, now) + LONGEST_WAIT

    def _forget_the_old(self, now: float) -> None:
        devices, since = self._of_device.items(), now - FORGOTTEN_AFTER
        self._of_device = {device: each for device, each in devices if each.wait_until > since}
        self._paid_off_at = {address: at for address, at in self._paid_off_at.items() if at > now}
