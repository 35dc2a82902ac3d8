"""Players, and the tokens that identify them."""

import asyncio
import hashlib
import hmac
import math
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from truco_protocol.errors import CloseCode, Refused
from truco_server.model.receipt import Receipt
from truco_server.runtime.clock import Clock

RECENT_RECEIPTS = 8


class Recipient(Protocol):
    """Where a seat's frames go: to a connection, or to a bot."""

    def send(self, frame: bytes) -> None: ...


class ClosableRecipient(Recipient, Protocol):
    def close(self, code: CloseCode) -> None: ...


class RecordQuestion(NamedTuple):
    """Whether to take the results that someone brings, or with none, whether to vouch for them."""

    name: str
    results: int = 0


@dataclass(eq=False)
class Player:
    id: str  # The hash of his token.
    name: str = ""
    aliases: frozenset[str] = frozenset()  # The ids that his device has under other names.
    address: str = ""  # That of his latest connection.
    is_remote: bool = False  # He is on another computer than the server's.
    outbox: ClosableRecipient | None = None  # None while he is away.
    table: str | None = None  # The id of his table, while that is in memory.
    tournament: str | None = None  # The one that he is following, past its PIN.
    connections: int = 0  # Those that are open, or still have commands in flight.
    active_at: float = -math.inf  # When he last arrived, moved or spoke.
    left_at: float = -math.inf  # When he last lost his connection.
    is_guided: bool = False  # The client has asked for words and actions.
    record_question: RecordQuestion | None = None
    knows_that_bots_cannot_read: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # Keeps his commands in order.
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)  # One look at the past at a time.
    recent: dict[str, Receipt] = field(default_factory=dict)

    @property
    def device(self) -> frozenset[str]:
        """Every id that his device has."""
        return self.aliases | {self.id}

    def idle_for(self, clock: Clock) -> float:
        """The seconds since the player last did anything, or lost the connection."""
        return clock.now() - (self.active_at if self.outbox else self.left_at)

    def remember(self, receipt: Receipt) -> None:
        self.recent[receipt.id] = receipt
        if len(self.recent) > RECENT_RECEIPTS:
            del self.recent[next(iter(self.recent))]


def id_of_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Players:
    """Tokens are signed, so saying hello stores nothing; only seats keep a token's hash."""

    def __init__(self, secret: bytes) -> None:
        self.hosts_name = ""  # Of the last to connect from this computer.
        self._secret = secret
        self._players: WeakValueDictionary[str, Player] = WeakValueDictionary()

    def new_token(self) -> str:
        return self._signed(secrets.token_hex(16))

    def with_token(self, token: str) -> Player:
        if not hmac.compare_digest(self._signed(token[:32]).encode(), token.encode()):
            raise Refused("unknown_token", "This server did not issue that token.")
        return self.with_id(id_of_token(token))

    def with_id(self, player_id: str) -> Player:
        """The same object for as long as a connection or a table holds it."""
        return self._players.setdefault(player_id, Player(player_id))

    def is_connected(self, player_id: str) -> bool:
        return bool((player := self._players.get(player_id)) and player.outbox)

    def send_to_all(self, frame: bytes, only: Callable[[Player], bool] = bool) -> None:
        for player in list(self._players.values()):
            if player.outbox and only(player):
                player.outbox.send(frame)

    def host_key(self) -> str:
        """Known only to whoever can read the database."""
        return hmac.new(self._secret, b"the host", "sha512").hexdigest()

    def is_host(self, key: str) -> bool:
        return hmac.compare_digest(self.host_key().encode(), key.encode())

    def _signed(self, nonce: str) -> str:
        return nonce + hmac.new(self._secret, nonce.encode(), "sha256").hexdigest()[:16]
