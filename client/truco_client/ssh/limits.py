"""What ssh guests may take, set well above real use."""

from dataclasses import dataclass

from truco_protocol.guesses import FORGOTTEN_AFTER


@dataclass(frozen=True)
class SshLimits:
    guests: int = 96
    guests_per_address: int = 32
    # These count those who are signing in too. Past them, a caller is cut off without a word.
    connections: int = 192
    connections_per_address: int = 48
    seconds_per_call: float = 2  # From one address, after as many as it may have at once.
    sign_in_seconds: int = 120
    silent_seconds: int = 7  # As for any player.
    columns: int = 250
    rows: int = 80
    unread_output: int = 2**20
    unread_input: int = 64 * 1024  # A paste is unread until it ends.
    idle_seconds: int = FORGOTTEN_AFTER  # The process then ends, with the counts of wrong words.


class Allowance:
    """Lets `burst` be spent at once, and `rate` more each second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst = burst
        self._rate = rate
        self._paid_off_at = 0.0

    def spend(self, amount: float, now: float) -> None:
        self._paid_off_at = max(self._paid_off_at, now) + amount / self._rate

    def seconds_to_wait(self, now: float) -> float:
        return max(self._paid_off_at - now - self._burst / self._rate, 0)


def share_of_the_process() -> Allowance:
    """In seconds of its time, for what one guest sends."""
    return Allowance(burst=0.5, rate=0.1)
