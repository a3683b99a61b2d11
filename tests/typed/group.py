"""A made-up group, and a short way to write down what was read."""

from datetime import datetime
from zoneinfo import ZoneInfo

from zkbot.typed.names import Known, Newcomer, Roster
from zkbot.values.views import Name

NOW = datetime(2026, 12, 31, 20, tzinfo=ZoneInfo("Europe/Prague"))  # A Thursday.
MEMBERS = ("Jana", "Petr", "Eva", "Bára🌸", "O'Hara", "Michał")


def roster(*more, nicknames=None, me=2):
    """Děda, number 7, is a guest. More members follow him, as "First|Last"."""
    names = {number: Name(name, "", 1000 + number) for number, name in enumerate(MEMBERS, 1)}
    names |= {7: Name("Děda", "", None), 99: Name("", "", None)}
    names |= {number: Name(*f"{name}|".split("|")[:2], 1000 + number) for number, name in enumerate(more, 8)}
    return Roster(names, nicknames or {}, me)


def shown(who, group):
    """A player's name, +guest, typed?candidates for a near miss, or typed=namesakes."""
    if isinstance(who, Known):
        return " ".join(group.names[who.player][:2]).strip()
    if isinstance(who, Newcomer):
        return f"+{who.name}"
    return who.typed + "=?"[who.near] + "/".join(shown(Known(each), group) for each in who.among)
