"""Registering the webhook, and watching it: only `getWebhookInfo` tells that it is broken or gone."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from telegram.error import RetryAfter, TelegramError

from zkbot.bot.api import ALLOWED_UPDATES, Api
from zkbot.bot.backend import TokenRejected
from zkbot.bot.hearing import Cause, Hearing, host_of

_FRESH_FOR = 1.0
_ASKING_TIMEOUT = 5.0
_STUCK_AFTER = 10  # Seconds with updates waiting and none arriving, as behind a proxy that hangs.


class Webhook:
    def __init__(self, api: Api, url: str, hearing: Hearing, clock: Callable[[], float]) -> None:
        self._api, self._url, self._hearing, self._clock = api, url, hearing, clock
        self._asking = asyncio.Lock()
        self._asked_at = -math.inf
        self._last_error: int | None = None  # Its date, which stays after deliveries recover.
        self._answers: set[bool] = set()  # Given since the last look.
        self._answered_before = False  # Between the two looks before.
        self._refused_before = False  # Telegram may date a refusal of ours only after the next look.
        self._ours = False  # What waits is what we refused: one chat's trouble, not the webhook's.
        self._moving_at = clock()  # When nothing waited, or something arrived.

    async def register(self, secret: str) -> None:
        params = {"url": self._url, "secret_token": secret, "allowed_updates": ALLOWED_UPDATES}
        with suppress(RetryAfter):  # Workers that start together all ask at once, and one is enough.
            await self._api.insist("setWebhook", params)
        self._last_error = (await self._api.insist("getWebhookInfo", {})).get("last_error_date")
        self._hearing.regain()

    def answered(self, accepted: bool) -> None:
        self._answers.add(accepted)

    async def look(self) -> None:
        """Bring the hearing up to date."""
        async with self._asking:
            if abs(self._clock() - self._asked_at) < _FRESH_FOR:
                return
            try:
                self._judge(await self._api.call("getWebhookInfo", {}, _ASKING_TIMEOUT))
            except (RetryAfter, TokenRejected):
                pass
            except TelegramError as error:
                if self._hearing.sound:
                    self._hearing.lose(Cause.UNREACHABLE, error)
            self._asked_at = self._clock()

    def _judge(self, info: dict[str, Any]) -> None:
        answers, self._answers = self._answers, set()
        lately, self._answered_before = bool(answers) or self._answered_before, bool(answers)
        waiting, error = info.get("pending_update_count"), info.get("last_error_date")
        failed, self._last_error = error not in (None, self._last_error), error
        refused, self._refused_before = False in answers or self._refused_before, False in answers
        self._ours = bool(waiting) and (refused or (self._ours and not failed))
        if answers or not waiting or self._ours:
            self._moving_at = self._clock()

        if (url := info.get("url")) != self._url:
            self._hearing.lose(Cause.WEBHOOK_TAKEN, url and f"it now leads to {host_of(url)}")
        elif failed and not self._ours and waiting:
            self._hearing.lose(Cause.WEBHOOK_FAILING, info.get("last_error_message"))
        elif self._clock() - self._moving_at > _STUCK_AFTER:
            self._hearing.lose(Cause.WEBHOOK_FAILING, f"{waiting} are waiting")
        elif answers or (lately and not waiting) or self._hearing.cause is not Cause.WEBHOOK_FAILING:
            # An empty queue alone proves nothing: Telegram drops a tap that it could not deliver.
            self._hearing.regain()
