"""What the client remembers between runs. Read before the first screen, so it imports little."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_config_path

from truco_client.network.addresses import Address
from truco_client.network.problems import Problem
from truco_protocol.names import PIN_PATTERN, is_name
from truco_protocol.settings import SETTINGS, TableSettings

FORMAT = 1
LOCK_WAIT = 2.0

Stored = dict[str, Any]
Switch = Literal["bell", "quips", "beginner", "cover"]
TableKind = Literal["hosted", "against_bots", "sheet", "tournament"]
Change = Callable[[Stored], None]

_PLAYER = {"server": str, "name": str, "token": str, "host": str, "port": int}


@dataclass(frozen=True, slots=True)
class HeldSeat:
    """A place at a table or in a tournament that `name` last had. It may be gone by now."""

    server: str
    name: str
    address: Address
    table: str
    tournament: str = ""
    is_taken: bool = False  # A namesake has the seat, and this computer may take it back.
    token: str = field(default="", repr=False, compare=False)


class Preferences:
    """Never raises: what can't be stored is kept for this run, and `problem` says why."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or user_config_path("truco", appauthor=False)) / "settings.json"
        self.problem: Problem | None = None
        self._stored: Stored = {"format": FORMAT, "players": []}
        self._unsaved: list[Change] = []
        self._reload()

    @property
    def name(self) -> str | None:
        return self._stored.get("name")

    @property
    def lang(self) -> Literal["es", "en"] | None:
        return self._stored.get("lang") if self._stored.get("lang") in ("es", "en") else None

    @property
    def lesson(self) -> int:
        """The one to go on with."""
        lesson = self._stored.get("lesson")
        return lesson if type(lesson) is int and 1 < lesson < 100 else 1

    def is_on(self, switch: Switch) -> bool:
        return self._stored.get(switch, switch in ("bell", "quips")) is not False

    def flip(self, switch: Switch) -> None:
        self.remember(**{switch: not self.is_on(switch)})

    def last_settings(self, kind: TableKind, otherwise: TableSettings) -> TableSettings:
        """The settings last used. A value that this release doesn't allow is ignored."""
        stored = self._stored.get(kind)
        for name, value in stored.items() if isinstance(stored, dict) else ():
            if name in SETTINGS and repr(value) in map(repr, SETTINGS[name].allowed):
                otherwise = replace(otherwise, **{name: value})
        return otherwise

    def remember_settings(self, kind: TableKind, settings: TableSettings) -> None:
        self.remember(**{kind: asdict(settings)})

    def last_pin(self, kind: TableKind) -> str:
        """The PIN that goes with the last settings, so that repeating them opens nothing."""
        pin = self._stored.get(f"{kind}_pin")
        return pin if isinstance(pin, str) and re.fullmatch(PIN_PATTERN, pin) else ""

    def remember_pin(self, kind: TableKind, pin: str) -> None:
        self.remember(**{f"{kind}_pin": pin})

    def remember(self, **changed: object) -> None:
        self._change(lambda stored: stored.update(changed))

    def token(self, server: str, name: str) -> str | None:
        self._reload()  # Another terminal may have been given one since.
        players = self._stored["players"]
        return next((p["token"] for p in players if _is_for(p, server, name)), None)

    def other_tokens(self, server: str, name: str) -> list[str]:
        """This computer's tokens for the server under other names, the latest first."""
        players = self._stored["players"]
        return [p["token"] for p in players if p["server"] == server and p["name"] != name]

    def remember_player(
        self,
        server: str,
        name: str,
        token: str,
        address: Address,
        table: str | None,
        tournament: str | None = None,
        is_taken: bool = False,
    ) -> None:
        player = {"server": server, "name": name, "token": token, "table": table}
        player |= {"tournament": tournament} if tournament else {}
        taken = {"is_taken": True} if is_taken else {}
        place = {"host": address.host, "port": address.port}

        def put_first(stored: Stored) -> None:
            others = [p for p in stored["players"] if not _is_for(p, server, name)]
            stored["players"] = [player | taken | place, *others]

        self._change(put_first)

    def held_seats(self, name: str | None = None) -> list[HeldSeat]:
        """Newest first, for one name or for all that have played from this computer."""
        return [
            HeldSeat(
                p["server"],
                p["name"],
                Address(p["host"], p["port"]),
                p.get("table") or "",
                p.get("tournament", ""),
                bool(p.get("is_taken")),
                p["token"],
            )
            for p in self._stored["players"]
            if (p.get("table") or p.get("tournament")) and name in (None, p["name"])
        ]

    def _change(self, change: Change) -> None:
        change(self._stored)
        self._unsaved.append(change)
        self._save()

    def _save(self) -> None:
        from filelock import FileLock

        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Read again under the lock, so as to keep what other terminals have written.
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_WAIT, mode=0o600):
                found = self._reload()
                if found == "damaged":
                    self.path.rename(self._backup_path())
                if found != "off_limits":
                    self._write()
        except OSError:
            self.problem = Problem("network.settings_unusable", path=str(self.path))

    def _reload(self) -> Literal["usable", "damaged", "off_limits"]:
        path = str(self.path)
        try:
            stored = json.loads(self.path.read_text(encoding="utf-8-sig"))
            if stored["format"] > FORMAT:
                self.problem = Problem("network.settings_newer", path=path)
                return "off_limits"
            _check(stored)
        except FileNotFoundError:
            return "usable"
        except OSError:
            self.problem = Problem("network.settings_unusable", path=path)
            return "off_limits"
        except (ValueError, TypeError, KeyError, RecursionError):
            self.problem = Problem("network.settings_damaged", path=str(self._backup_path()))
            return "damaged"
        for change in self._unsaved:
            change(stored)
        self._stored = stored
        return "usable"

    def _write(self) -> None:
        draft = self.path.with_suffix(".new")
        with open(draft, "w", encoding="utf-8", opener=_open_privately) as file:
            json.dump(self._stored, file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        self._unsaved.clear()

    def _backup_path(self) -> Path:
        paths = (self.path.with_suffix(f".damaged-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())


def _is_for(player: Stored, server: str, name: str) -> bool:
    return (player["server"], player["name"]) == (server, name)


def _check(stored: Stored) -> None:
    name, players = stored.get("name"), stored.setdefault("players", [])
    if not (
        (name is None or (isinstance(name, str) and is_name(name)))
        and isinstance(players, list)
        and all(isinstance(p[key], kind) for p in players for key, kind in _PLAYER.items())
        and all(isinstance(p.get("table"), str | None) for p in players)
        and all(isinstance(p.get("tournament", ""), str) for p in players)
    ):
        raise ValueError("not the settings' shape")


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
