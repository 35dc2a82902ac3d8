"""Throws away the receipts of commands that nobody could still be sending again."""

import asyncio
import sqlite3
from contextlib import suppress

from truco_server.storage.journal import Journal

PRUNE_EVERY_SECONDS = 5 * 60
_AT_ONCE = 1000  # Moves wait meanwhile, and an upgrade may find years of them.
_PAUSE_SECONDS = 0.02


async def prune(journal: Journal, made_before: int) -> None:
    def delete_some(db: sqlite3.Connection) -> int:
        return db.execute(
            "DELETE FROM receipts WHERE (player, id) IN"
            " (SELECT player, id FROM receipts WHERE made < ? LIMIT ?)",
            (made_before, _AT_ONCE),
        ).rowcount

    with suppress(sqlite3.Error):  # It can't save just now, and will try again.
        while await journal.run_alone(delete_some) == _AT_ONCE:
            await asyncio.sleep(_PAUSE_SECONDS)
