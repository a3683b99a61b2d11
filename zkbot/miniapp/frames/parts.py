"""What every frame is made of. Text is plain: the page never reads it as HTML."""

from markupsafe import Markup

from zkbot.miniapp.tables import Tap
from zkbot.screens.words import Argument, Words
from zkbot.values.buttons import Act

Json = dict[str, object]


def say(words: Words, key: str, /, **args: Argument) -> str:
    return words(key, **args).striptags()


def text_lines(text: Markup) -> list[str]:
    return [line.striptags() for line in text.splitlines() if line]


def tap(act: Act, *args: object) -> str:
    return str(Tap(act, tuple(map(str, args))))


def button(label: str, data: str, style: str | None = None) -> Json:
    return {"label": label, "tap": data, "style": style}
