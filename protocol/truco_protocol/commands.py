"""What clients send. Unknown fields are ignored; known ones are never coerced."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    model_validator,
)

from truco_protocol.actions import DEFAULT_LEVEL, TANTOS, Action, Advice, Level, Phrase, Signal
from truco_protocol.cards import DECK, Card
from truco_protocol.names import MAX_CHAT, MAX_NAME, PIN_PATTERN, is_chat, is_name, without_litter
from truco_protocol.settings import SETTINGS, Setting, TableSettings, Value

MAX_ID = 128
MAX_OTHER_TOKENS = 32


def _name(text: str) -> str:
    if not is_name(text := without_litter(text)):
        raise ValueError(f"a name is 1 to {MAX_NAME} printable characters")
    return text.strip()


def _chat(text: str) -> str:
    if not is_chat(text := without_litter(text)):
        raise ValueError(f"a chat text is 1 to {MAX_CHAT} printable characters")
    return text


def _card(text: str) -> Card:
    if text not in DECK:
        raise ValueError("not a card of the deck")
    return text


def _allowed(setting: Setting, value: object) -> Value:
    for allowed in setting.allowed:
        if allowed == value and isinstance(allowed, bool) == isinstance(value, bool):
            return allowed
    is_switch = isinstance(setting.default, bool)
    raise ValueError(f"must be {'true or false' if is_switch else setting.choices()}")


Pin = Annotated[str, Field(pattern=f"^({PIN_PATTERN})?$")]  # Empty is no PIN.
Serial = Annotated[int, Field(ge=1, lt=2**53)]


class BaseCommand(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    id: Annotated[str, Field(min_length=1, max_length=MAX_ID)]


class BoundCommand(BaseCommand):
    """With `match`, it is refused once the table has gone on to another. 0 is the lobby."""

    match: Annotated[int, Field(ge=0)] | None = None


class Whisper(BoundCommand):
    """With `deal` too, it is refused once there are other cards."""

    deal: Serial | None = None


class _WithSettings(BaseCommand):
    def settings(self, before: TableSettings) -> TableSettings:
        """With those that this command gives."""
        return replace(before, **self.model_dump(include=set(SETTINGS), exclude_none=True))


def _with_settings(optional: bool) -> type[_WithSettings]:
    fields: dict[str, Any] = {}
    for name, setting in SETTINGS.items():
        kind: Any = Annotated[type(setting.default), BeforeValidator(partial(_allowed, setting))]
        default = ... if setting.required else setting.default
        fields[name] = (kind | None, None) if optional else (kind, default)
    return create_model("Settings", __base__=_WithSettings, **fields)


if TYPE_CHECKING:
    _AllSettings = _WithSettings
    _SomeSettings = _WithSettings
else:
    _AllSettings, _SomeSettings = _with_settings(optional=False), _with_settings(optional=True)


class Hello(BaseCommand):
    """Its ok has `token` and `server`, and `table` if the token has a place at one."""

    type: Literal["hello"] = "hello"
    protocol: int
    name: Annotated[str, AfterValidator(_name)]
    token: str | None = None
    # Those that this device has under other names.
    other_tokens: Annotated[list[str], Field(max_length=MAX_OTHER_TOKENS)] | None = None


class Ping(BaseCommand):
    """For clients that can't see WebSocket's own pings."""

    type: Literal["ping"] = "ping"


class Tables(BaseCommand):
    """With the host's key, locked tables are shown whole."""

    type: Literal["tables"] = "tables"
    host_key: str = ""


class Invite(BaseCommand):
    """Opens to the network, for your table, a server that awaits an invitation."""

    type: Literal["invite"] = "invite"


class Create(_AllSettings):
    type: Literal["create"] = "create"
    pin: Pin = ""


class Join(BaseCommand):
    """Takes a free seat. Between matches it also moves a player, or seats a watcher."""

    type: Literal["join"] = "join"
    table: str
    seat: int | None = None
    pin: str = ""


class Watch(BaseCommand):
    """A big screen comes and goes unannounced, and is listed apart from the people who watch."""

    type: Literal["watch"] = "watch"
    table: str
    pin: str = ""
    screen: bool = False


class Leave(BoundCommand):
    """Gives up your place for good. In mid-match a bot takes the seat."""

    type: Literal["leave"] = "leave"


class SeatCode(BaseCommand):
    """Its ok has a `code` that moves your seat to another device."""

    type: Literal["seat_code"] = "seat_code"


class Claim(BaseCommand):
    """With a seat's code, takes it. Otherwise watches, and asks for it."""

    type: Literal["claim"] = "claim"
    table: str
    seat: int | None = None
    code: str = ""
    pin: str = ""

    @model_validator(mode="after")
    def _names_a_seat(self) -> Self:
        if self.seat is None and not self.code:
            raise ValueError("`claim` takes a seat, or a code")
        return self


class Queue(BaseCommand):
    """A watcher joins the line, or leaves it."""

    type: Literal["queue"] = "queue"
    waiting: bool = True
    pin: str = ""


class StandUp(BoundCommand):
    """Gives up your seat, and watches."""

    type: Literal["stand_up"] = "stand_up"


class TakeControls(BoundCommand):
    """From an owner who is connected but idle."""

    type: Literal["take_controls"] = "take_controls"


class HandControls(BoundCommand):
    type: Literal["hand_controls"] = "hand_controls"
    seat: int


class AnswerClaim(BaseCommand):
    """With `name`, only that person's. With `table` and the host's key, from outside the table."""

    type: Literal["answer_claim"] = "answer_claim"
    seat: int
    allow: bool
    name: str | None = None
    table: str = ""
    host_key: str = ""


class PutOut(BoundCommand):
    """Removes a player or a watcher, who can't come back until `let_in`."""

    type: Literal["put_out"] = "put_out"
    name: str


class LetIn(BaseCommand):
    type: Literal["let_in"] = "let_in"
    name: str


class AddBot(BoundCommand):
    type: Literal["add_bot"] = "add_bot"
    seat: int
    level: Level = DEFAULT_LEVEL


class StandIn(BoundCommand):
    """Has a bot play for someone who is away, until he is back."""

    type: Literal["stand_in"] = "stand_in"
    seat: int
    level: Level = DEFAULT_LEVEL


class Remove(BoundCommand):
    """Frees a seat. In mid-match, whoever joins it plays from the next deal."""

    type: Literal["remove"] = "remove"
    seat: int


class Configure(_SomeSettings, BoundCommand):
    """Changes the settings that it names. In mid-match, only the PIN."""

    type: Literal["configure"] = "configure"
    pin: Pin | None = None


class Shuffle(BoundCommand):
    """Draws the teams at random."""

    type: Literal["shuffle"] = "shuffle"


class Start(BoundCommand):
    """Starts the match, or the revancha."""

    type: Literal["start"] = "start"


class Concede(BoundCommand):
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


class GiveSignal(Whisper):
    type: Literal["signal"] = "signal"
    signal: Signal


class SayPhrase(Whisper):
    type: Literal["phrase"] = "phrase"
    phrase: Phrase
    tanto: Annotated[int, Field(ge=0, le=max(TANTOS))] | None = None

    @model_validator(mode="after")
    def _tanto_goes_with_my_tanto(self) -> Self:
        if (self.phrase == "my_tanto") != (self.tanto is not None):
            raise ValueError("`my_tanto` takes a tanto, and no other phrase does")
        return self


class AskCards(Whisper):
    type: Literal["ask_cards"] = "ask_cards"


class Consult(Whisper):
    """With `seen`, it is refused once the question is another."""

    type: Literal["consult"] = "consult"
    seen: int | None = None
    leaning: Advice | None = None


class Advise(Whisper):
    type: Literal["advise"] = "advise"
    seen: int | None = None
    advice: Advice


class Recite(Whisper):
    """A verse for your flor, once it is sung. The whole table hears it."""

    type: Literal["recite"] = "recite"


class History(BaseCommand):
    """Its ok has the standings, and a page of finished matches, newest first."""

    type: Literal["history"] = "history"
    before: Serial | None = None


class Replay(BaseCommand):
    """One deal of a match, from the seat that you had in it, or else as a watcher saw it."""

    type: Literal["replay"] = "replay"
    match: Serial
    deal: Serial = 1


class Review(BaseCommand):
    """Judges your moves in one deal of a finished match."""

    type: Literal["review"] = "review"
    match: Serial
    deal: Serial = 1


class AskHint(BaseCommand):
    """Its ok suggests a move."""

    type: Literal["hint"] = "hint"


class Learn(BaseCommand):
    """Starts a lesson at a table of your own, or another at the one that you have."""

    type: Literal["learn"] = "learn"
    lesson: Serial = 1


class Reveal(BaseCommand):
    """Agrees that a finished match's replay shows every card."""

    type: Literal["reveal"] = "reveal"
    match: Serial


Aside = GiveSignal | SayPhrase | AskCards | Consult | Advise  # For partners.
TalkCommand = Chat | Aside | Recite
Entering = Join | Watch | Claim
GuestCommand = Create | Entering | AnswerClaim | Leave | SeatCode | Queue | StandUp | TakeControls
OwnerCommand = (
    AddBot | StandIn | Remove | Configure | Shuffle | Start | HandControls | PutOut | LetIn
)
TableCommand = GuestCommand | OwnerCommand | Learn | Concede  # These are stored, as is an Act.
Command = (
    Hello
    | Ping
    | Tables
    | Invite
    | Act
    | TableCommand
    | TalkCommand
    | History
    | Replay
    | Reveal
    | Review
    | AskHint
)
