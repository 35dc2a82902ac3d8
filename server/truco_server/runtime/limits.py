"""Limits, set well above real use. Names and chat have theirs in the protocol."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    frame_bytes: int = 16 * 1024
    messages_per_second: int = 100  # 0 lifts it, and `connections_per_address` with it.
    refusals_before_close: int = 500  # Of a connection that stays over that rate.
    hello_seconds: float = 10
    outbox_bytes: int = 512 * 1024
    commands_in_flight: int = 256  # A connection with more waits for its replies.
    tables: int = 1000  # Beside the tournaments' own.
    tournaments: int = 16  # In memory, that have yet to end.
    tournaments_per_guest: int = 4
    deserted_listed: int = 10
    people_per_match: int = 64  # However often its seats change hands.
    watchers: int = 32  # And as many again who ask for a seat.
    barred: int = 256
    unmarks: int = 200  # In one match on a sheet.
    receipt_seconds: int = 24 * 3600  # For how long it is safe to send a command again.
    connections: int = 4096
    connections_per_address: int = 256
    abandoned_seconds: float = 30 * 60  # For a table, and for a place in its line.
