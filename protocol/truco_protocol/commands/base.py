"""What every command has."""

from typing import Annotated

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
)

MAX_ID = 128

Serial = Annotated[int, Field(ge=1, lt=2**53)]


class Command(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    type: str
    id: Annotated[str, Field(min_length=1, max_length=MAX_ID)]


class BoundCommand(Command):
    """With `match`, it is refused once the table has gone on to another. 0 is the lobby."""

    match: Annotated[int, Field(ge=0)] | None = None
