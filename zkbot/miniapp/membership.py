"""What Telegram has lately said that a socket's reader is in the group."""

import asyncio
from collections.abc import Awaitable, Callable

from zkbot.games.core.actor import Actor
from zkbot.miniapp.limits import Limits

_RENEWED_AT = 0.75  # Of an answer's life. In live play it is then never waited for.


class Membership:
    def __init__(
        self, ask: Callable[[], Awaitable[Actor]], limits: Limits, clock: Callable[[], float]
    ) -> None:
        self._ask, self._limits, self._clock = ask, limits, clock
        self._asked_at = -limits.vouched
        self._asking: asyncio.Task[None] | None = None
        self.admin = False  # It only decides what is drawn: an action is checked afresh.
        self.member: bool | None = None  # None if Telegram cannot say.

    async def keep_fresh(self) -> None:
        """Ask again if the answer has run out, and in the background if it soon will."""
        age = abs(self._clock() - self._asked_at) / self._limits.vouched
        if age >= 1:
            await self.renew()
        elif age >= _RENEWED_AT:
            self._begin()

    async def renew(self) -> None:
        """Ask Telegram now. If it is slow, play goes on by the last answer."""
        done, _ = await asyncio.wait([self._begin()], timeout=self._limits.telegram)
        for asking in done:
            asking.result()

    def close(self) -> None:
        if self._asking:
            self._asking.cancel()

    def _begin(self) -> asyncio.Task[None]:
        if self._asking is None or self._asking.done():
            self._asked_at = self._clock()
            self._asking = asyncio.create_task(self._take_answer())
        return self._asking

    async def _take_answer(self) -> None:
        actor = await self._ask()
        self.admin, self.member = actor.admin, actor.member
