"""Long polling. PTB's own confirms an update before it is handled, and stalls on one that it cannot parse."""

import asyncio
import logging
from typing import Any

from telegram.error import Conflict, TelegramError

from zkbot.bot.api import ALLOWED_UPDATES, Api
from zkbot.bot.handler import Handler
from zkbot.bot.tasks import Tasks

log = logging.getLogger(__name__)

_LONG_POLL = 25
_FULL_BATCH = 100
_COMMIT_WAIT = 0.5  # After this, one chat's trouble must not hold up the next batch.
_AFTER_CONFLICT = 5
_TRY_AFTER = (0, 1, 2, 5, 10)


class Poller:
    def __init__(self, api: Api, handler: Handler, tasks: Tasks) -> None:
        self._api, self._handler, self._tasks = api, handler, tasks
        self.hearing = False  # While we cannot hear the players, their clocks must not run.

    async def run(self) -> None:
        offset, failures = None, 0
        while True:
            # Polls return at once until the backlog is read, so that waiting taps come before any timeout.
            wait = _LONG_POLL if self.hearing else 0
            params = {"offset": offset, "timeout": wait, "allowed_updates": ALLOWED_UPDATES}
            try:
                updates = await self._api.call("getUpdates", params, timeout=wait + 10)
            except TelegramError as error:
                self.hearing, failures = False, failures + 1
                _complain(error)
                await asyncio.sleep(
                    _AFTER_CONFLICT if isinstance(error, Conflict) else min(0.1 * 2 ** min(failures, 7), 10)
                )
                continue
            if updates:
                await asyncio.wait(
                    [self._tasks.start(self._handle(each)) for each in updates], timeout=_COMMIT_WAIT
                )
            # Not the highest id ever seen: ids start again at random after a quiet week.
            ids = [each["update_id"] for each in updates if isinstance(each.get("update_id"), int)]
            offset = max(ids) + 1 if ids else None
            self.hearing, failures = self.hearing or len(updates) < _FULL_BATCH, 0

    async def _handle(self, update: dict[str, Any]) -> None:
        for pause in _TRY_AFTER:
            if pause:
                await asyncio.sleep(pause)
            if await self._handler.handle(update):
                return
        log.error("Giving up on update %s.", update.get("update_id"))


def _complain(error: TelegramError) -> None:
    if isinstance(error, Conflict):
        log.error(
            "Another process is polling with this token, or has set a webhook: stop one of them. (%s)", error
        )
    else:
        log.warning("Polling failed, and will be tried again: %s", error)
