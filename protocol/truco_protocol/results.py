"""Results as they travel from host to host. They hold no card, no token and no PIN."""

from dataclasses import dataclass

from truco_protocol.actions import Level
from truco_protocol.settings import HouseRules
from truco_protocol.tournaments import Format

MATCH_KEY_PATTERN = "[0-9a-f]{16}:[0-9]{1,15}:[A-Z]{0,16}"
PARTS = 256  # A record is kept up to date part by part.
MAX_OFFER_BYTES = 15_000  # As JSON. It must fit in a frame.
MAX_OFFERED = 20_000  # Results in one offer, over all its frames.


def match_key(server: str, match: int, table: str) -> str:
    """How a match that is cut short is known to the one that takes over from it."""
    return f"{server}:{match}:{table}"


@dataclass(frozen=True, slots=True)
class SharedSitter:
    """A person, a bot that had the seat throughout, or with no name, nobody."""

    seat: int
    name: str
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class SharedMatch:
    rules: HouseRules
    sitters: tuple[SharedSitter, ...]  # In the order in which they sat down.
    score: tuple[int, ...]
    winner: int
    conceded: bool = False
    conceded_by: str = ""
    annulled: bool = False
    continues: str = ""  # The key of the match that it took over from.


@dataclass(frozen=True, slots=True)
class SharedTitle:
    format: Format
    champions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SharedResult:
    """With neither a match nor a title, its host has taken it back."""

    id: str  # The same on every host.
    revision: int  # The highest stands.
    host: str = ""  # Where it was played.
    ended: int = 0  # Unix time.
    private: bool = False
    match: SharedMatch | None = None
    title: SharedTitle | None = None


@dataclass(frozen=True, slots=True)
class RecordPart:
    part: int
    digest: str
    results: list[SharedResult]
