"""Why the server refuses a command or closes a connection."""

from enum import IntEnum
from typing import Literal

ErrorCode = Literal[
    "bad_request",
    "bad_name",
    "bad_chat",
    "wrong_protocol",
    "hello_first",
    "already_greeted",
    "unknown_token",
    "id_reused",
    "rate_limited",
    "server_full",
    "cannot_listen",
    "storage",
    "internal",
    "no_such_table",
    "no_such_seat",
    "no_such_match",
    "table_full",
    "seat_taken",
    "seat_empty",
    "name_taken",
    "wrong_pin",
    "pin_wait",
    "wrong_code",
    "code_wait",
    "put_out",
    "no_claim",
    "no_offer",
    "not_there",
    "no_such_person",
    "too_many_barred",
    "last_player",
    "owner_active",
    "already_at_table",
    "not_at_table",
    "not_seated",
    "not_owner",
    "not_away",
    "own_seat",
    "other_seat",
    "seats_free",
    "too_many_players",
    "match_running",
    "no_match",
    "no_team_talk",
    "no_hints",
    "real_cards",
    "dealt_cards",
    "no_mark",
    "no_such_tournament",
    "no_such_fixture",
    "no_such_team",
    "tournament_full",
    "left_over",
    "too_few_teams",
    "already_started",
    "not_started",
    "no_room",
    "would_lose",
    "illegal",
    "stale",
]

# Why a move is `illegal` or `stale`. None depends on a card that the seat can't see.
Reason = Literal[
    "no_hand",
    "not_in_duel",
    "discard_first",
    "no_discard",
    "not_your_turn",
    "not_your_card",
    "call_pending",
    "flor_first",
    "no_flor",
    "flor_dispute",
    "envido_closed",
    "envido_first",
    "pie_only",
    "no_such_raise",
    "truco_called",
    "rivals_have_quiero",
    "nothing_to_answer",
    "not_your_answer",
    "table_moved",
    "due_to_the_line",
    "several_devices",
    "too_many_unmarks",
    "half_forgotten",
    "past_the_target",
    "bad_start_score",
    "past_the_series",
    "series_cut_short",
    "list_too_long",
    "no_result",
    "nobody_next",
]
# Why the host can't save.
StorageFault = Literal["disk", "database_locked", "database_moved", "database_damaged"]


class CloseCode(IntEnum):
    """Beside WebSocket's own 1001 (the server is stopping) and 1009 (a frame too long)."""

    REPLACED = 4001  # The same token was used on a newer connection. Don't reconnect.
    NO_HELLO = 4002
    FLOOD = 4003


class Refused(Exception):
    """A command that changed nothing, and why. `message` is English, for programmers."""

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        reason: Reason | StorageFault | None = None,
        seat: int | None = None,
        fixtures: list[int] | None = None,
        names: list[str] | None = None,
    ) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message
        self.reason: Reason | StorageFault | None = reason
        self.seat = seat
        self.fixtures = fixtures
        self.names = names
