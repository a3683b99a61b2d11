"""The token and the webhook, as the Bot API server sees them. It never polls: that would disturb the bot."""

import sqlite3
import time
from contextlib import suppress
from typing import Any

from sqlalchemy.exc import SQLAlchemyError
from telegram.error import TelegramError

from zkbot.bot.api import Api
from zkbot.bot.hearing import host_of
from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.commands.take_over import objection
from zkbot.errors import Fatal
from zkbot.settings import Settings

_RECENT = 600  # Seconds. The server goes on reporting its last error after deliveries recover.


async def check(settings: Settings) -> list[Finding]:
    try:
        api = Api(settings.require_token(), settings.api_url)
        await api.open()
    except Fatal as error:
        return [fix("token", str(error))]
    try:
        webhook = _webhook(settings, await api.call("getWebhookInfo", {}))
    except TelegramError as error:
        webhook = fix("webhook", f"The Bot API server did not say ({error}): try again.")
    finally:
        await api.close()
    name = f"@{api.bot.username}"
    if api.bot.bot.can_join_groups is False:
        return [fix("token", f"{name} may not join groups: allow it with @BotFather."), webhook]
    return [ok("token", f"It belongs to {name}."), webhook]


def _webhook(settings: Settings, info: dict[str, Any]) -> Finding:
    actual, waiting = info.get("url"), info.get("pending_update_count", 0)
    wanted, host = settings.webhook_url, host_of(actual)
    with suppress(SQLAlchemyError, sqlite3.Error, OSError):  # The database has a line of its own.
        if why := objection(settings, actual):
            return fix("webhook", why)
    if not wanted and not actual:
        return ok("webhook", f"None, so the bot polls. Updates waiting: {waiting}.")
    if not wanted:
        return fix(
            "webhook",
            f"Updates go to {host}, and `zkbot run` would end that: stop the bot there, "
            "or set ZKBOT_WEBHOOK_URL.",
        )
    if not actual:
        return fix("webhook", "ZKBOT_WEBHOOK_URL is not registered: start `zkbot run`, which does that.")
    if actual != wanted:
        return fix(
            "webhook",
            f"Updates go to an address at {host} that is not ZKBOT_WEBHOOK_URL: stop any other bot "
            "with this token, and restart `zkbot run`.",
        )
    if waiting and time.time() - info.get("last_error_date", 0) < _RECENT:
        return fix(
            "webhook",
            f"Delivery to {host} fails ({info.get('last_error_message')}): check that the bot runs "
            f"and that ZKBOT_WEBHOOK_URL leads to its PORT. Updates waiting: {waiting}.",
        )
    return ok("webhook", f"Updates go to {host}. Updates waiting: {waiting}.")
