"""Running a tournament, and taking part in one."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from truco_protocol.actions import Level
from truco_protocol.commands.base import Command
from truco_protocol.commands.connecting import checked_name
from truco_protocol.commands.settings import AllSettings, Pin
from truco_protocol.tournaments import MAX_PEOPLE, Format

_Name = Annotated[str, AfterValidator(checked_name)]
_Party = Annotated[list[_Name], Field(max_length=3)]


class CreateTournament(AllSettings):
    type: Literal["tournament_create"] = "tournament_create"
    format: Format
    pin: Pin = ""
    final_best_of: Literal[1, 3, 5] = 1  # If it is longer than the others' series.
    seeded: bool = False
    third_place: bool = False  # The semi-finals' losers play for it.


class TournamentCommand(Command):
    tournament: str


class WatchTournament(TournamentCommand):
    type: Literal["tournament_watch"] = "tournament_watch"
    pin: str = ""


class EnterTournament(TournamentCommand):
    """Signs you up, and watches. After the start, you wait for the organiser to place you."""

    type: Literal["tournament_enter"] = "tournament_enter"
    pin: str = ""
    partner: str = ""  # Someone who has signed up, and whose team has room.
    is_me: bool = False  # You are the person who has your name there, if the organiser agrees.


class AddToTournament(TournamentCommand):
    """A whole team, or one person for the draw. With `bot`, bots fill what the names leave."""

    type: Literal["tournament_add"] = "tournament_add"
    names: _Party
    bot: Level | None = None


class AddAll(TournamentCommand):
    """Each party as by `tournament_add`, or else none."""

    type: Literal["tournament_add_all"] = "tournament_add_all"
    parties: Annotated[list[_Party], Field(max_length=MAX_PEOPLE)]


class ReadList(TournamentCommand):
    """Changes nothing. Its ok has the `lines`, with the names that were understood in each."""

    type: Literal["tournament_read"] = "tournament_read"
    text: str


class RemoveFromTournament(TournamentCommand):
    """Yourself, or for the organiser anyone, before the start."""

    type: Literal["tournament_remove"] = "tournament_remove"
    name: str
    spare: bool = False  # Before the start, it means the spare of that name.


class StartTournament(TournamentCommand):
    type: Literal["tournament_start"] = "tournament_start"


class EnterResult(TournamentCommand):
    """Enters or corrects one. With no score it is a walkover."""

    type: Literal["tournament_result"] = "tournament_result"
    fixture: int
    winner: int
    score: (
        Annotated[list[Annotated[int, Field(ge=0, le=99)]], Field(min_length=2, max_length=2)]
        | None
    ) = None
    confirm: bool = False  # Even if that undoes fixtures that have begun, or cuts a series short.


class ClearResult(TournamentCommand):
    """The fixture is to be played again."""

    type: Literal["tournament_clear"] = "tournament_clear"
    fixture: int
    confirm: bool = False


class Withdraw(TournamentCommand):
    type: Literal["tournament_withdraw"] = "tournament_withdraw"
    team: int
    withdrawn: bool = True
    send_next: bool = False  # The next of its group takes its place in the knockout.
    confirm: bool = False


class ReplacePlayer(TournamentCommand):
    """`by` is a spare, who may have the same name on a new device, or else has no device."""

    type: Literal["tournament_replace"] = "tournament_replace"
    name: str
    by: _Name


class UseRealDeck(TournamentCommand):
    """From one of the fixture's players or the organiser, before it begins."""

    type: Literal["tournament_real_deck"] = "tournament_real_deck"
    fixture: int
    real_cards: bool = True


class ConfirmResult(TournamentCommand):
    """From the team that lost with a real deck, or the organiser."""

    type: Literal["tournament_confirm"] = "tournament_confirm"
    fixture: int


class HandOverTournament(TournamentCommand):
    """To someone who has signed up with a device, or is watching."""

    type: Literal["tournament_hand_controls"] = "tournament_hand_controls"
    name: str
    host_key: str = ""


class CancelTournament(TournamentCommand):
    type: Literal["tournament_cancel"] = "tournament_cancel"
