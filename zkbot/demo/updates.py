"""The updates a bot has not yet acknowledged, and long polling for them."""

import asyncio
import contextlib
import itertools
import math
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from .errors import conflict
from .model import Json

TAP_LIFETIME = 150
LIFETIME = 24 * 3600
_ONLY_ON_REQUEST = ("chat_member", "message_reaction", "message_reaction_count")


@dataclass(eq=False, slots=True)
class Pending:
    id: int
    update: Json
    lane: Hashable  # a webhook gets one lane's updates in order, and different lanes at once
    expires: float
    handed_out: bool = False


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowed: list[str] = []
        self.last: Json = {}
        self.pending: deque[Pending] = deque()
        self.forward: Callable[[Pending], None] | None = None  # set while there is a webhook
        self._now = now
        self._ids = itertools.count(1000)
        self._held: list[Pending] | None = None
        self._poll: asyncio.Future[str | None] | None = None

    def __len__(self) -> int:
        """Those queued or held; a webhook counts the ones it has taken over."""
        now = self._now()
        return sum(now <= entry.expires for entry in itertools.chain(self.pending, self._held or ()))

    def emit(self, kind: str, body: Json, lane: Hashable) -> None:
        if kind in self.allowed if self.allowed else kind not in _ONLY_ON_REQUEST:
            self.push({kind: body}, lane)

    def push(self, update: Json, lane: Hashable = None) -> Json:
        fresh = next(self._ids)
        self.last = update = {"update_id": fresh, **update}
        number = update["update_id"] if isinstance(update["update_id"], int) else fresh
        expires = self._now() + (TAP_LIFETIME if "callback_query" in update else LIFETIME)
        self._enqueue(Pending(number, update, fresh if lane is None else lane, expires))
        return update

    def hold(self) -> None:
        if self._held is None:
            self._held = []

    def release(self, shuffle: Random | None) -> None:
        held, self._held = self._held or [], None
        if shuffle:
            shuffle.shuffle(held)
        for entry in held:
            self._enqueue(entry)

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self.interrupt(
            "terminated by other getUpdates request; make sure that only one bot instance is running"
        )
        while offset < 0 and len(self.pending) > -offset:
            self.pending.popleft()
        while self.pending and self.pending[0].handed_out and self.pending[0].id < offset:
            self.pending.popleft()
        batch = self._batch(limit)
        if batch or timeout <= 0:
            return batch
        self._poll = woken = asyncio.get_running_loop().create_future()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                if reason := await woken:
                    raise conflict(reason)
        return self._batch(limit)

    def interrupt(self, reason: str | None = None) -> None:
        """End the waiting poll: with a 409 if there is a reason, else with whatever is queued."""
        if self._poll and not self._poll.done():
            self._poll.set_result(reason)

    def _enqueue(self, entry: Pending) -> None:
        if self._held is not None:
            self._held.append(entry)
        elif self.forward:
            self.forward(entry)
        else:
            self.pending.append(entry)
            self.interrupt()

    def _batch(self, limit: int) -> list[Json]:
        now, previous = self._now(), -math.inf
        taken: list[Pending] = []
        # A batch ends before a repeated or reordered id, so that "last id + 1" acknowledges all of it.
        while self.pending and len(taken) < limit and self.pending[0].id > previous:
            entry = self.pending.popleft()
            if now <= entry.expires:
                entry.handed_out, previous = True, entry.id
                taken.append(entry)
        self.pending.extendleft(reversed(taken))
        return [entry.update for entry in taken]
