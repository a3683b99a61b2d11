"""Launches signed as Telegram signs them."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

TOKEN = "42:TEST"
NOW = 1_798_200_000
TABLE = "t-Ab_9"


def signed(fields, token=TOKEN):
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    digest = hmac.new(secret, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode({**fields, "hash": digest}, quote_via=quote)


def launch(user_id, table=TABLE, at=NOW, token=TOKEN, language="cs", name="Jana", **more):
    user = json.dumps({"id": user_id, "first_name": name, "language_code": language})
    link = {"start_param": table} if table else {}
    return signed({"user": user, "auth_date": str(at), **link, **more}, token)
