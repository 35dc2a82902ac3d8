"""What clients send. Unknown fields are ignored; known ones are never coerced."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from truco_protocol.actions import Action, Level, Phrase, Signal
from truco_protocol.cards import DECK, Card
from truco_protocol.names import MAX_CHAT, MAX_NAME, is_chat, is_name

MAX_ID = 128
MIN_CLOCK = 5
MAX_CLOCK = 600


def _name(text: str) -> str:
    if not is_name(text):
        raise ValueError(f"a name is 1 to {MAX_NAME} printable characters")
    return text.strip()


def _chat(text: str) -> str:
    if not is_chat(text):
        raise ValueError(f"a chat text is 1 to {MAX_CHAT} printable characters")
    return text


def _card(text: str) -> Card:
    if text not in DECK:
        raise ValueError("not a card of the deck")
    return text


def _clock(seconds: int) -> int:
    if seconds and not MIN_CLOCK <= seconds <= MAX_CLOCK:
        raise ValueError(f"the clock is 0, or {MIN_CLOCK} to {MAX_CLOCK} seconds")
    return seconds


Players = Literal[2, 4, 6]
Target = Literal[15, 30]
Clock = Annotated[int, AfterValidator(_clock)]
Pin = Annotated[str, Field(pattern=r"^([0-9]{4,8})?$")]  # Empty is no PIN.
Serial = Annotated[int, Field(ge=1, lt=2**53)]


class BaseCommand(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    id: Annotated[str, Field(min_length=1, max_length=MAX_ID)]


class Hello(BaseCommand):
    """Its ok has `token` and `server`, and `table` if the token has a place at one."""

    type: Literal["hello"] = "hello"
    protocol: int
    name: Annotated[str, AfterValidator(_name)]
    token: str | None = None


class Ping(BaseCommand):
    """For clients that can't see WebSocket's own pings."""

    type: Literal["ping"] = "ping"


class Tables(BaseCommand):
    type: Literal["tables"] = "tables"


class Create(BaseCommand):
    type: Literal["create"] = "create"
    players: Players
    target: Target = 30
    flor: bool = False
    pica_pica: bool = True
    clock: Clock = 0
    catch_signals: bool = False
    pin: Pin = ""


class Join(BaseCommand):
    """Takes a free seat. Between matches it also moves a player, or seats a watcher."""

    type: Literal["join"] = "join"
    table: str
    seat: int | None = None
    pin: str = ""


class Watch(BaseCommand):
    type: Literal["watch"] = "watch"
    table: str
    pin: str = ""


class Leave(BaseCommand):
    """Gives up your place for good. In mid-match a bot takes the seat."""

    type: Literal["leave"] = "leave"


class AddBot(BaseCommand):
    type: Literal["add_bot"] = "add_bot"
    seat: int
    level: Level = "normal"


class StandIn(BaseCommand):
    """Has a bot play for someone who is away, until he is back."""

    type: Literal["stand_in"] = "stand_in"
    seat: int
    level: Level = "normal"


class Remove(BaseCommand):
    """Frees a seat. In mid-match it keeps its cards for whoever joins next."""

    type: Literal["remove"] = "remove"
    seat: int


class Configure(BaseCommand):
    """Changes the settings that it names, between matches."""

    type: Literal["configure"] = "configure"
    players: Players | None = None
    target: Target | None = None
    flor: bool | None = None
    pica_pica: bool | None = None
    clock: Clock | None = None
    catch_signals: bool | None = None
    pin: Pin | None = None


class Shuffle(BaseCommand):
    """Draws the teams at random."""

    type: Literal["shuffle"] = "shuffle"


class Start(BaseCommand):
    """Starts the match, or the revancha."""

    type: Literal["start"] = "start"


class Concede(BaseCommand):
    """Gives up the match for the sender's team."""

    type: Literal["concede"] = "concede"


class Act(BaseCommand):
    type: Literal["act"] = "act"
    seen: int
    action: Action
    card: Annotated[Card, AfterValidator(_card)] | None = None

    @model_validator(mode="after")
    def _card_goes_with_play(self) -> Self:
        if (self.action == "play") != (self.card is not None):
            raise ValueError("`play` takes a card, and no other action does")
        return self


class Chat(BaseCommand):
    type: Literal["chat"] = "chat"
    text: Annotated[str, AfterValidator(_chat)]
    to: Literal["all", "team"] = "all"


class GiveSignal(BaseCommand):
    type: Literal["signal"] = "signal"
    signal: Signal


class SayPhrase(BaseCommand):
    type: Literal["phrase"] = "phrase"
    phrase: Phrase
    tanto: Annotated[int, Field(ge=0, le=33)] | None = None

    @model_validator(mode="after")
    def _tanto_goes_with_my_tanto(self) -> Self:
        if (self.phrase == "my_tanto") != (self.tanto is not None):
            raise ValueError("`my_tanto` takes a tanto, and no other phrase does")
        return self


class History(BaseCommand):
    """Its ok has the standings, and a page of finished matches, newest first."""

    type: Literal["history"] = "history"
    before: Serial | None = None


class Replay(BaseCommand):
    """One deal of a match, from the seat that you had in it, or else as a watcher saw it."""

    type: Literal["replay"] = "replay"
    match: Serial
    deal: Serial = 1


Talk = Chat | GiveSignal | SayPhrase
OwnerCommand = AddBot | StandIn | Remove | Configure | Shuffle | Start
Command = (
    Hello
    | Ping
    | Tables
    | Create
    | Join
    | Watch
    | Leave
    | OwnerCommand
    | Concede
    | Act
    | Talk
    | History
    | Replay
)
