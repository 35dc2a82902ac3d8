"""The ssh process's files, for the host's fingerprint and for forgetting a name."""

import json
import shutil
from base64 import b64decode, b64encode
from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from truco_protocol.names import person_of
from truco_protocol.ssh import GUESTS, PUBLIC_HOST_KEY


class SshFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def fingerprint(self) -> str | None:
        """As ssh shows it."""
        try:
            key = b64decode((self.path / PUBLIC_HOST_KEY).read_bytes().split()[1])
        except (OSError, ValueError, IndexError):
            return None
        return f"SHA256:{b64encode(sha256(key).digest()).decode().rstrip('=')}"

    def forget(self, names: Collection[str]) -> None:
        """Removes every guest who has gone by one of them."""
        people = set(map(person_of, names))
        for settings in self.path.glob(f"{GUESTS}/*/settings.json"):
            with suppress(ValueError):
                stored = json.loads(settings.read_bytes())
                used = [each.get("name", "") for each in (stored, *stored["players"])]
                if people & set(map(person_of, used)):
                    shutil.rmtree(settings.parent)
