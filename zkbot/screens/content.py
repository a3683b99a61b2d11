"""What a message holds."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup, escape

from zkbot.presenting.text import People, Text, units
from zkbot.wording.catalogue import Catalogue, without_markup

CAPTION_LIMIT = 1024  # Also what an ephemeral edit may hold.
TEXT_LIMIT = 4096


class Button(NamedTuple):
    label: str
    data: str
    style: str | None = None


class LinkButton(NamedTuple):
    label: str
    url: str  # Absolute, or from "?" or "/" on what follows the bot's own link, which only the sender knows.
    style: str | None = None


class AppButton(NamedTuple):
    """Opens the Mini App. Telegram allows it only in a private chat."""

    label: str
    url: str
    style: str | None = None


AnyButton = Button | LinkButton | AppButton
Row = Sequence[AnyButton]


class Picture(NamedTuple):
    key: str | None  # Names the picture, so that it is uploaded once. None if it is never the same.
    draw: Callable[[], bytes]


class Document(NamedTuple):
    name: str
    data: bytes


class Content(NamedTuple):
    text: Markup
    keyboard: Sequence[Row] = ()
    picture: Picture | None = None
    document: Document | None = None


def html(part: str | Text | People) -> Markup:
    """Writes content out for the chat. A string is escaped, unless it is `Markup` already."""
    return part if isinstance(part, Markup) else _html(part)


@lru_cache(maxsize=8192)
def _html(part: str | Text | People) -> Markup:
    if isinstance(part, str):
        return escape(part)
    if isinstance(part, People):
        link = Markup('<a href="tg://user?id={0.user_id}">{0.name}</a>')
        return Markup(", ").join(link.format(each) if each.user_id else each.name for each in part.each)
    args = {name: _html(value) if isinstance(value, People | Text) else value for name, value in part.args}
    return Catalogue(part.language)(part.key, **args)


def lines(*parts: str | Text | None) -> Markup:
    """Joins the parts that are there, one to a line."""
    return Markup("\n".join([html(part) for part in parts if part]))


def paragraphs(*parts: str | Text | None) -> Markup:
    return Markup("\n\n".join([html(part) for part in parts if part]))


def dotted(*parts: str | Text | None) -> Markup:
    """Joins the parts that are there on one line."""
    return Markup(" · ".join([html(part) for part in parts if part]))


def rows(buttons: Iterable[Button], width: int) -> list[Row]:
    return [[button for button in row if button] for row in zip_longest(*[iter(buttons)] * width)]


def length(text: Markup) -> int:
    return units(without_markup(text))


def outdated(language: str) -> Content:
    """Replaces a message that is no longer true, and too old to delete."""
    return Content(Catalogue(language)("message-outdated"))
