"""What every frame is made of. Text is plain: the page never reads it as HTML."""

from zkbot.presenting.text import Text
from zkbot.values.actions import Act

Json = dict[str, object]


def plain(text: Text | None) -> str | None:
    return str(text) if text else None


def texts(*parts: Text | str | None) -> list[str]:
    """Lists the parts that are there."""
    return [str(part) for part in parts if part]


def tap(act: Act, *args: object) -> str:
    return ":".join(map(str, (act, *args)))


def button(label: str, data: str, style: str | None = None) -> Json:
    return {"label": label, "tap": data, "style": style}
