"""Long polling. PTB's own confirms an update before it is handled, and stalls on one that it cannot parse."""

import asyncio
import logging
import math

from telegram.error import Conflict, TelegramError

from zkbot.bot.api import ALLOWED_UPDATES, Api
from zkbot.bot.backend import TokenRejected
from zkbot.bot.hearing import Cause, Hearing, host_of
from zkbot.bot.inbox import Inbox

log = logging.getLogger(__name__)

_LONG_POLL = 25
_AFTER_CONFLICT = 5


class Poller:
    def __init__(self, api: Api, inbox: Inbox, hearing: Hearing) -> None:
        self._api, self._inbox, self._hearing = api, inbox, hearing
        self._backlog: float | None = None  # How many of the updates that waited are unread, once asked.

    async def remove_webhook(self) -> None:
        if host := host_of((await self._api.insist("getWebhookInfo", {})).get("url")):
            log.warning(
                "Removing this token's webhook at %s, in order to poll. A bot that runs there now hears "
                "nothing: to go back to it, stop this one and restart that one.",
                host,
            )
        await self._api.insist("deleteWebhook", {})

    async def run(self) -> None:
        offset, failures = None, 0
        while True:
            # Polls return at once until the backlog is read, so that waiting taps come before any timeout.
            wait = _LONG_POLL if self._hearing.sound else 0
            params = {"offset": offset, "timeout": wait, "allowed_updates": ALLOWED_UPDATES}
            try:
                updates = await self._api.call("getUpdates", params, timeout=wait + 10)
            except TokenRejected:
                return
            except TelegramError as error:
                failures, rival = failures + 1, isinstance(error, Conflict)
                self._go_deaf(Cause.RIVAL if rival else Cause.UNREACHABLE, f"Polling failed: {error}")
                await asyncio.sleep(_AFTER_CONFLICT if rival else min(0.1 * 2 ** min(failures, 7), 10))
                continue
            was_deaf = not self._hearing.sound
            await self._inbox.take(updates, lambda: self._go_deaf(Cause.DATABASE))
            # Not the highest id ever seen: ids start again at random after a quiet week.
            ids = [each["update_id"] for each in updates if isinstance(each.get("update_id"), int)]
            offset, failures = max(ids) + 1 if ids else None, 0
            if was_deaf and await self._ends_backlog(len(updates)):
                self._hearing.regain()

    def _go_deaf(self, cause: Cause, detail: str | None = None) -> None:
        self._backlog = None
        self._hearing.lose(cause, detail)

    async def _ends_backlog(self, batch: int) -> bool:
        """Whether all that waited is read. A short batch proves nothing, as Telegram may give one update.

        An empty one does, but a busy bot may never get one. So it also counts down what was waiting.
        """
        if not batch:
            return True
        if self._backlog is None:
            try:
                # The count includes this batch, which only the next poll acknowledges.
                info = await self._api.call("getWebhookInfo", {})
                self._backlog = info.get("pending_update_count", math.inf)
            except TelegramError:
                return False
        self._backlog -= batch
        return self._backlog <= 0
