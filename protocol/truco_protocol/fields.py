"""How optional fields travel."""

from functools import partial
from operator import is_
from typing import Annotated, TypeVar

from pydantic import Field

T = TypeVar("T")

# Left out of the JSON when None, where a plain `T | None` is written as null.
Omitted = Annotated[T | None, Field(exclude_if=partial(is_, None))]
