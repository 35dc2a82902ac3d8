"""Each guest's settings and tokens, in a folder found by his key, or by his name and word."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import pbkdf2_hmac, sha256
from pathlib import Path
from typing import Literal

from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_protocol.guesses import GuessLimit
from truco_protocol.names import person_of

ROUNDS = 20_000  # The word may be one that he uses elsewhere.


class GuestFiles:
    def __init__(self, folder: Path, now: Callable[[], float]) -> None:
        self._folder = folder
        self._now = now
        self._guesses = GuessLimit()

    def of_key(self, key: bytes) -> Path:
        return self._folder / f"key-{sha256(key).hexdigest()[:32]}"

    def has_a_word(self, name: str) -> bool:
        return any(self._folder.glob(f"{_prefix(name)}-*"))

    def note_origin(self, folder: Path, origin: str) -> None:
        with suppress(OSError):
            (folder / _mark(origin)).touch(mode=0o600)

    def last_name_from(self, origin: str) -> str | None:
        """Only to be suggested, so that Enter leads to his word and not to a stranger's seat."""
        marks = self._folder.glob(f"word-*/{_mark(origin)}")
        latest = max(marks, key=lambda mark: mark.stat().st_mtime, default=None)
        return Preferences(latest.parent).name if latest else None

    def of_word(self, name: str, word: str, address: str) -> Path:
        """It may not exist. That tells whether it is a namesake's word, so it counts as a guess."""
        prefix = _prefix(name)
        hashed = pbkdf2_hmac("sha256", person_of(word).encode(), prefix.encode(), ROUNDS, 16)
        folder, guesser = self._folder / f"{prefix}-{hashed.hex()}", f"{address} {prefix}"
        if self.has_a_word(name):
            if seconds := self._guesses.seconds_to_wait(guesser, address, self._now()):
                raise Problem("ssh.word.wait", seconds=seconds)
            self._guesses.note(folder.exists(), guesser, address, self._now())
        return folder


def _mark(origin: str) -> str:
    return f"from-{sha256(origin.encode()).hexdigest()[:16]}"


def _prefix(name: str) -> str:
    return f"word-{sha256(person_of(name).encode()).hexdigest()[:16]}"


class GuestPreferences(Preferences):
    """In memory, until it is known whose they are."""

    def __init__(self) -> None:
        self.is_kept = False
        super().__init__(Path())

    @property
    def ssh_user(self) -> object:
        """The one that he came with when he last gave his name."""
        return self._stored.get("ssh_user")

    def open(self, folder: Path) -> None:
        """What is there takes the place of what is in memory."""
        self.path, self.is_kept, self._unsaved = folder / self.path.name, True, []
        self._reload()

    def become_another(self) -> None:
        """Keeps the switches, and none of the seats."""
        self.is_kept, self._stored["players"] = False, []

    def _reload(self) -> Literal["usable", "damaged", "off_limits"]:
        return super()._reload() if self.is_kept else "usable"

    def _save(self) -> None:
        if self.is_kept:
            super()._save()
        else:
            self._unsaved.clear()
