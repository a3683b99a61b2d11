"""How links name a table of the Mini App."""

import re
from typing import NamedTuple

BY_START = "app"  # Leads a table's parameter in a /start link.

_PARAMETER = re.compile(r"([0-9]{1,9})-[A-Za-z0-9_-]{1,48}")


class AppLink(NamedTuple):
    url: str
    name: str | None  # From BotFather. Without it, the app opens only from a private chat.
    parameter: str

    @property
    def in_private(self) -> str:
        """For a `web_app` button, whose launch has no `start_param`."""
        return f"{self.url}?table={self.parameter}"

    @property
    def in_group(self) -> str:
        """What follows the bot's own link."""
        if self.name:
            return f"/{self.name}?startapp={self.parameter}"
        return f"?start={BY_START}{self.parameter}"


def parameter_of(group: int, secret: str) -> str:
    return f"{group}-{secret}"


def group_in(parameter: str) -> int | None:
    """Only where to look: anyone can type a parameter."""
    found = _PARAMETER.fullmatch(parameter)
    return int(found[1]) if found else None
