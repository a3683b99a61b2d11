"""What every frame is made of. Text is plain: the page never reads it as HTML."""

from zkbot.presenting.offers import Control
from zkbot.presenting.text import Text
from zkbot.values.actions import Action

Json = dict[str, object]


def plain(text: Text | None) -> str | None:
    return str(text) if text else None


def texts(*parts: Text | str | None) -> list[str]:
    """Lists the parts that are there."""
    return [str(part) for part in parts if part]


def tap(action: Action) -> str:
    """Writes an action as the page sends it back. It names no group: that comes from the socket's table."""
    return ":".join((action.ACT, *action.args))


def button(control: Control) -> Json:
    return {"label": control.label, "tap": tap(control.action), "style": control.style}
