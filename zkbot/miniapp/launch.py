"""Telegram's signed `initData`: the only source of who has opened the page."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

CLOCK_SKEW = 300  # Seconds by which Telegram's clock may be ahead of ours.


class BadLaunch(Exception):
    """A launch that proves nobody. It never quotes the data, which is a bearer secret."""


class OldLaunch(BadLaunch):
    """Telegram did sign it, but too long ago."""


class User(BaseModel, frozen=True, strict=True):
    id: int = Field(gt=0, lt=2**63)
    first_name: str = ""
    last_name: str = ""


class Launch(NamedTuple):
    user: User
    start_param: str | None  # A `web_app` button gives none.
    signed_at: int


def verify(init_data: str, token: str, now: float, max_age: float) -> Launch:
    """Check a launch's signature and age. Raises `BadLaunch`."""
    try:
        fields = _signed_fields(init_data, token)
        user = User.model_validate_json(fields["user"])
        launch = Launch(user, fields.get("start_param") or None, int(fields["auth_date"]))
    except (KeyError, ValueError):
        raise BadLaunch("malformed") from None
    if launch.signed_at > now + CLOCK_SKEW:
        raise BadLaunch("dated in the future")
    if launch.signed_at < now - max_age:
        raise OldLaunch("too old")
    return launch


def _signed_fields(init_data: str, token: str) -> dict[str, str]:
    pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadLaunch("a repeated key")
    # Either would let the same signed lines be read as other fields.
    if any("=" in name or "\n" in name + value for name, value in pairs):
        raise BadLaunch("a separator within a field")
    given = fields.pop("hash")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(given.encode(), hmac.digest(secret, lines.encode(), "sha256").hex().encode()):
        raise BadLaunch("a wrong hash")
    return fields
