"""What a message holds."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

CAPTION_LIMIT = 1024  # Also what an ephemeral edit may hold.
TEXT_LIMIT = 4096
TOAST_LIMIT = 200

_TAG = re.compile(r"<[^>]+>")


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


def lines(*parts: str | None) -> Markup:
    """Join what is there. Anything that is not `Markup` is escaped."""
    return Markup("\n").join(filter(None, parts))


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(filter(None, parts))


def rows(buttons: Iterable[Button], width: int) -> list[Row]:
    return [[button for button in row if button] for row in zip_longest(*[iter(buttons)] * width)]


def units(text: str) -> int:
    """Length as Telegram counts it."""
    return len(text.encode("utf-16-le")) // 2


def length(text: Markup) -> int:
    return units(html.unescape(_TAG.sub("", str(text))))


def shorten(text: str, limit: int) -> str:
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
