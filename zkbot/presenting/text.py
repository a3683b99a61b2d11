"""A sentence in the reader's language, which each front end writes out in its own way."""

from functools import lru_cache
from typing import NamedTuple

from zkbot.wording.catalogue import Argument, Catalogue


class Person(NamedTuple):
    name: str
    user_id: int | None  # Only if they are to be notified.


class People(NamedTuple):
    """A list of names, of which the chat may notify some."""

    each: tuple[Person, ...]

    def __str__(self) -> str:
        return ", ".join(person.name for person in self.each)


class Text(NamedTuple):
    """A message of a catalogue with what goes into it. `str` gives it as plain text."""

    language: str
    key: str
    args: tuple[tuple[str, "Argument | People | Text"], ...]

    def __str__(self) -> str:
        return _plain(self)


def say(words: Catalogue, key: str, /, **args: Argument | People | Text) -> Text:
    return Text(words.language, key, tuple(args.items()))


@lru_cache(maxsize=4096)
def _plain(text: Text) -> str:
    args = {name: str(value) if isinstance(value, People | Text) else value for name, value in text.args}
    return Catalogue(text.language).plain(text.key, **args)


def units(text: str) -> int:
    """Measures a text as Telegram does, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
