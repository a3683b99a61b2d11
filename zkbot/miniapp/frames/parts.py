"""What every frame is made of. Text is plain: the page never reads it as HTML."""

from zkbot.presenting.names import Names
from zkbot.presenting.offers import Control
from zkbot.presenting.text import Text
from zkbot.values.actions import Action
from zkbot.values.ids import is_computer
from zkbot.values.views import Venue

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


def player_of(user: int, venue: Venue) -> int | None:
    """Finds a Telegram user among those whom a view names."""
    return next((player for player, name in venue.names.items() if name.user_id == user), None)


def person(player: int, names: Names, me: int | None) -> Json:
    if is_computer(player):  # Its sign moves from the name to the portrait.
        initial, _, name = names(player).partition(" ")
    else:
        name = names(player)
        initial = next((character.upper()[0] for character in name if character.isalnum()), "🙂")
    return {"player": player, "name": name, "initial": initial, "me": player == me}
