"""Values as they are stored in a column."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

# Built on first use, as each takes longer than a whole move.
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def read(kind: type[T], text: str) -> T:
    value: T = _adapter(kind).validate_json(text)
    return value


def write(value: object, *, exclude_defaults: bool = False) -> str:
    return _adapter(type(value)).dump_json(value, exclude_defaults=exclude_defaults).decode()
