"""Lists of words that a later release may add to."""

from typing import Annotated, Any, TypeVar

T = TypeVar("T")


class _AnyWord:
    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> dict[str, str]:
        return {"type": "str"}


# In a message, any word is read in its place, so a client must have a way to tell an unknown one.
Growing = Annotated[T, _AnyWord()]
