"""Reads the database. Every method blocks; the server calls them through `off_loop`."""

import asyncio
import json
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from truco_protocol.errors import Refused
from truco_protocol.tables import LostPlace
from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.new_game import game_from, new_game
from truco_server.model.receipt import Receipt
from truco_server.model.results.heard import Heard
from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings
from truco_server.model.seats.room import Room
from truco_server.model.tournament import Tournament
from truco_server.records.errors import RecordError
from truco_server.records.lines import Entry, parse_entry
from truco_server.records.referee import referee
from truco_server.rules import Match
from truco_server.storage.formats import (
    load_result,
    load_room,
    load_said,
    load_sittings,
    load_tournament,
)
from truco_texts.lazy_text import LazyText

log = logging.getLogger(__name__)
T = TypeVar("T")

# What reading a damaged row can raise, from SQLite up to the rules.
DAMAGE = (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError, RecordError)

Device = Set[str] | None  # The ids of whoever asks. None is the host's computer, which sees all.
IS_VISIBLE = """(
    locked_table ISNULL OR :device ISNULL OR EXISTS (
        SELECT 1 FROM json_each(:device) WHERE instr(sittings, value) OR EXISTS (
            SELECT 1 FROM admissions WHERE table_id = locked_table AND player = value
            AND (last_match ISNULL OR matches.id <= last_match)
        ) OR EXISTS (SELECT 1 FROM vouched WHERE player = value AND number = matches.id)
    )
)"""


class StoredMatch(NamedTuple):
    start: Match
    entries: list[Entry]
    sittings: Sittings
    result: Result | None
    version: int  # The table's, before the first deal.

    def games(self) -> Iterator[Game]:
        return game_from(self.start, self.version).replay(self.entries)

    def as_played(self) -> "StoredMatch":
        """A stopped match is stored with a concession, to end it. But nobody conceded."""
        result = self.result
        was_stopped = result and result.annulled and result.conceded and not result.conceded_by
        return self._replace(entries=self.entries[:-1]) if was_stopped else self

    def card_games(self) -> list[CardGame]:
        """Empty if it was played with a real deck."""
        return [each for each in self.games() if isinstance(each, CardGame)]


class Archive:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="archive")

    async def off_loop(self, read: Callable[..., T], *args: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, read, *args)
        except DAMAGE as error:
            log.error(LazyText("server_log.cannot_read", cause=ascii(str(error))))
            raise Refused("storage", "The host can't read its database.") from None

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()

    def identity(self) -> tuple[str, bytes]:
        """The server's public id, and the secret that signs its tokens."""
        row = self.db.execute("SELECT id, secret FROM server").fetchone()
        if row is None:
            raise sqlite3.DatabaseError("the server's identity is missing")
        return row[0], row[1]

    def last_match(self) -> int:
        return self.db.execute("SELECT max(id) FROM matches").fetchone()[0] or 0

    def awake_tables(self) -> list[str]:
        return [table for (table,) in self.db.execute("SELECT id FROM tables WHERE awake")]

    def has_table(self, table: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM tables WHERE id = ?", (table,)).fetchone())

    def is_code_taken(self, table: str) -> bool:
        """A locked table keeps its code for good, since its matches and its people go by it."""
        query = (
            "SELECT 1 FROM admissions WHERE table_id = :code"
            " UNION ALL SELECT 1 FROM tournaments WHERE id = :code"
        )
        return self.has_table(table) or bool(self.db.execute(query, {"code": table}).fetchone())

    def place_of(self, player: str) -> str | None:
        row = self.db.execute("SELECT table_id FROM places WHERE player = ?", (player,)).fetchone()
        return row[0] if row else None

    def lost_place(self, player: str) -> LostPlace | None:
        query = "SELECT table_id, cause FROM lost_places WHERE player = ?"
        row = self.db.execute(query, (player,)).fetchone()
        return LostPlace(*row) if row else None

    def table(self, table: str) -> tuple[Room, Game] | None:
        """None if its rows are damaged. They are left as they are, and the others play on."""
        try:
            return self._restore(table)
        except DAMAGE as error:
            if isinstance(error, sqlite3.OperationalError):
                raise  # The disk's fault, and it may pass.
            cause = ascii(str(error))
            log.error(LazyText("server_log.table_damaged", table=ascii(table), cause=cause))
            return None

    def _restore(self, table: str) -> tuple[Room, Game]:
        (text,) = self.db.execute("SELECT room FROM tables WHERE id = ?", (table,)).fetchone()
        room = load_room(text)
        room.verify()
        if room.match is None:
            return room, new_game(room)
        stored = self.match(room.match, device=None)
        if stored is None or (stored.start.rules, stored.version) != (room.rules, room.version):
            raise ValueError(f"its match {room.match} is missing")
        (game,) = deque(
            new_game(room, stored.start.mano, stored.start.score).replay(stored.entries), 1
        )
        return room, game

    def match(self, number: int, device: Device) -> StoredMatch | None:
        query = f"SELECT header, sittings, result FROM matches WHERE id = :id AND {IS_VISIBLE}"
        row = self.db.execute(query, {"id": number, "device": as_json(device)}).fetchone()
        if row is None:
            return None
        header, sittings, result = row
        query = "SELECT version, line FROM steps WHERE match = ? ORDER BY version"
        steps = self.db.execute(query, (number,)).fetchall()
        if steps[-1][0] - steps[0][0] + 1 != len(steps):
            raise ValueError(f"match {number} has a step missing")
        return StoredMatch(
            referee(header).match,
            [parse_entry(line) for _, line in steps],
            load_sittings(sittings),
            load_result(result) if result else None,
            steps[0][0] - 1,
        )

    def talk(self, match: int) -> list[Heard]:
        query = "SELECT version, seats, said FROM talk WHERE match = ? ORDER BY rowid"
        rows = self.db.execute(query, (match,))
        return [Heard(at, tuple(json.loads(seats)), load_said(said)) for at, seats, said in rows]

    def agreed_to_reveal(self, match: int) -> set[str]:
        query = "SELECT player FROM reveals WHERE match = ?"
        return {player for (player,) in self.db.execute(query, (match,))}

    def receipt(self, player: str, command_id: str) -> Receipt | None:
        query = "SELECT player, id, digest, reply, made FROM receipts WHERE player = ? AND id = ?"
        row = self.db.execute(query, (player, command_id)).fetchone()
        return Receipt(*row) if row else None

    def admissions(self, device: Set[str]) -> dict[str, int | None]:
        """The locked tables that it was let into, each with the last match that it may see."""
        query = """
            SELECT table_id, iif(count(*) = count(last_match), max(last_match), NULL)
            FROM admissions WHERE player IN (SELECT value FROM json_each(?)) GROUP BY table_id
        """
        return dict(self.db.execute(query, (as_json(device),)))

    def awake_tournaments(self) -> list[str]:
        return [each for (each,) in self.db.execute("SELECT id FROM tournaments WHERE is_awake")]

    def put_away_tournament_of(self, player: str) -> str | None:
        query = "SELECT tournament FROM put_away_entrants WHERE player = ?"
        row = self.db.execute(query, (player,)).fetchone()
        return row[0] if row else None

    def tournament(self, code: str) -> Tournament | None:
        """None too if it is damaged. Its row is left as it is."""
        row = self.db.execute("SELECT state FROM tournaments WHERE id = ?", (code,)).fetchone()
        try:
            return load_tournament(row[0]) if row else None
        except ValueError as error:
            told = {"tournament": ascii(code), "cause": ascii(str(error))}
            log.error(LazyText("server_log.tournament_damaged", **told))
            return None


def as_json(device: Device) -> str | None:
    return None if device is None else json.dumps([*device])
