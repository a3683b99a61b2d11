"""The two kinds of address the server understands: its own machine, and the bot's start link."""

import ipaddress
import re
from urllib.parse import urlsplit

_START_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?start=([A-Za-z0-9_-]{1,64}))?")


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        return parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


def start_payload(url: str, username: str) -> str | None:
    """The payload of a link to this bot ("" if it has none), or None for any other address."""
    link = _START_LINK.fullmatch(url)
    if link is None or link[1].lower() != username.lower():
        return None
    return link[2] or ""
