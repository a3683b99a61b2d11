"""How the bot asks for its updates: by polling or by webhook."""

import re

from ..addresses import is_loopback
from ..decode import integer, string
from ..errors import bad_request, conflict
from ..model import Json
from ..state import State


async def get_updates(tg: State, params: Json) -> list[Json]:
    if tg.webhook.url:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _listen(tg, params)
    limit = min(max(integer(params, "limit") or 100, 1), 100)
    return await tg.updates.poll(integer(params, "offset"), limit, integer(params, "timeout"))


def set_webhook(tg: State, params: Json) -> bool:
    url, secret = string(params, "url"), string(params, "secret_token")
    if not url:
        return delete_webhook(tg, params)
    # Behind stand-in targets the address is only a name, and is never contacted.
    if not all(map(is_loopback, tg.webhook_targets or [url])):
        raise bad_request("bad webhook: this server delivers only to loopback addresses")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    if params.get("drop_pending_updates"):
        delete_webhook(tg, params)
    tg.webhook.set(url, secret, min(max(integer(params, "max_connections") or 40, 1), 100))
    _listen(tg, params)
    return True


def delete_webhook(tg: State, params: Json) -> bool:
    tg.webhook.remove()
    if params.get("drop_pending_updates"):
        tg.updates.pending.clear()
    return True


def get_webhook_info(tg: State, params: Json) -> Json:
    webhook = tg.webhook
    info: Json = {"url": webhook.url, "has_custom_certificate": False, "pending_update_count": tg.unconfirmed}
    if webhook.url:
        info["max_connections"] = webhook.max_connections
    if webhook.last_error:
        info.update(last_error_date=int(webhook.last_error[0]), last_error_message=webhook.last_error[1])
    if tg.updates.allowed:
        info["allowed_updates"] = tg.updates.allowed
    return info


def _listen(tg: State, params: Json) -> None:
    # If the list is left out, the last one stays, even one set by an earlier program.
    if isinstance(allowed := params.get("allowed_updates"), list):
        tg.updates.allowed = allowed
    tg.listening.set()
