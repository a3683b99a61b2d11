"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from zkbot.values.pages import Paging

T = TypeVar("T")

PAGE_LENGTH = 10


def paged(items: Sequence[T], number: int, length: int = PAGE_LENGTH) -> tuple[Sequence[T], Paging]:
    count = max(-(-len(items) // length), 1)
    number = min(max(number, 0), count - 1)
    return items[number * length :][:length], Paging(number, count)
