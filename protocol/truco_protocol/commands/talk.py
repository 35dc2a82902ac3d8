"""Chat, and what partners tell each other. None of it is stored."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    model_validator,
)

from truco_protocol.actions import TANTOS, Action, Advice, Phrase, Signal
from truco_protocol.commands.base import BoundCommand, Serial
from truco_protocol.names import MAX_CHAT, is_chat, without_litter


def _chat(text: str) -> str:
    if not is_chat(text := without_litter(text)):
        raise ValueError(f"a chat text is 1 to {MAX_CHAT} printable characters")
    return text


class ForThisDeal(BoundCommand):
    """With `deal` too, it is refused once there are other cards."""

    deal: Serial | None = None


class Chat(ForThisDeal):
    type: Literal["chat"] = "chat"
    text: Annotated[str, AfterValidator(_chat)]
    to: Literal["all", "team"] = "all"


class GiveSignal(ForThisDeal):
    type: Literal["signal"] = "signal"
    signal: Signal


class SayPhrase(ForThisDeal):
    type: Literal["phrase"] = "phrase"
    phrase: Phrase
    tanto: Annotated[int, Field(ge=0, le=max(TANTOS))] | None = None

    @model_validator(mode="after")
    def _tanto_goes_with_my_tanto(self) -> Self:
        if (self.phrase == "my_tanto") != (self.tanto is not None):
            raise ValueError("`my_tanto` takes a tanto, and no other phrase does")
        return self


class AskCards(ForThisDeal):
    type: Literal["ask_cards"] = "ask_cards"


class Consult(ForThisDeal):
    """With `seen`, it is refused once the question is another."""

    type: Literal["consult"] = "consult"
    seen: int | None = None
    leaning: Advice | None = None
    call: Action | None = None  # The one that you think of making, if not the usual.


class Advise(ForThisDeal):
    type: Literal["advise"] = "advise"
    seen: int | None = None
    advice: Advice


class Recite(ForThisDeal):
    """A verse for your flor, before or after you sing it. The whole table hears it."""

    type: Literal["recite"] = "recite"


TeamTalk = GiveSignal | SayPhrase | AskCards | Consult | Advise
