"""Opening a Mini App: its address, with a launch signed as Telegram signs one."""

import hmac
import json
import re
from urllib.parse import quote, urlencode

from .model import Json

_APP_LINK = re.compile(r"https://t\.me/(\w+)/(\w+)\?startapp=([A-Za-z0-9_-]{1,64})")


def app_link(url: str, username: str) -> tuple[str, str] | None:
    """The short name and the parameter in a link to an app of this bot."""
    link = _APP_LINK.fullmatch(url)
    return (link[2], link[3]) if link and link[1].lower() == username.lower() else None


def launched(address: str, token: str, user: Json, now: float, start_param: str | None = None) -> str:
    fields = {"user": json.dumps(user, separators=(",", ":")), "auth_date": str(int(now))}
    if start_param:
        fields["start_param"] = start_param
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.digest(secret, lines.encode(), "sha256").hex()
    return f"{address}#{urlencode({'tgWebAppData': urlencode(fields, quote_via=quote)})}"
