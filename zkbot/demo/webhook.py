"""Delivery to a webhook: in order within a lane, retried until a 2xx, and never off this machine."""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable, Hashable
from typing import Protocol

import aiohttp

from .addresses import is_loopback
from .model import Json
from .updates import Pending, Updates

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY = 0.05  # real seconds, doubled up to LONGEST_RETRY
LONGEST_RETRY = 1.0


class Source(Protocol):
    """What a webhook needs of the server. It reads them late, since a test may swap them."""

    updates: Updates
    webhook_targets: list[str] | None

    @property
    def clock(self) -> Callable[[], float]: ...


class Webhook:
    def __init__(self, tg: Source) -> None:
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.last_error: tuple[float, str] | None = None
        self._tg = tg
        self._lanes: dict[Hashable, deque[Pending]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = itertools.count()
        self._slots = asyncio.Semaphore(self.max_connections)
        self._session: aiohttp.ClientSession | None = None

    def __len__(self) -> int:
        return sum(map(len, self._lanes.values()))

    def set(self, url: str, secret: str, max_connections: int) -> None:
        self.url, self.secret = url, secret
        if max_connections != self.max_connections:
            self.max_connections, self._slots = max_connections, asyncio.Semaphore(max_connections)
        updates = self._tg.updates
        updates.interrupt("terminated by setWebhook request")
        updates.forward = self._take
        while updates.pending:
            self._take(updates.pending.popleft())

    def remove(self) -> None:
        """Stop delivering, and hand back for polling whatever was not acknowledged."""
        self.url, self.last_error, self._tg.updates.forward = "", None, None
        for task in self._tasks:
            task.cancel()
        self._tg.updates.pending.extend(sorted(itertools.chain(*self._lanes.values()), key=lambda e: e.id))
        self._lanes.clear()

    async def close(self) -> None:
        self.remove()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()
            self._session = None

    def _take(self, entry: Pending) -> None:
        if entry.lane in self._lanes:
            self._lanes[entry.lane].append(entry)
            return
        self._lanes[entry.lane] = queue = deque([entry])
        task = asyncio.create_task(self._drain(entry.lane, queue))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _drain(self, lane: Hashable, queue: deque[Pending]) -> None:
        pause = FIRST_RETRY
        while queue:
            if self._tg.clock() <= queue[0].expires and (error := await self._post(queue[0].update)):
                self.last_error = (self._tg.clock(), error)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_RETRY)
            else:
                queue.popleft()
                pause = FIRST_RETRY
        del self._lanes[lane]

    async def _post(self, update: Json) -> str | None:
        """Deliver once, and say what went wrong, if anything."""
        targets = self._tg.webhook_targets or [self.url]
        url = targets[next(self._turns) % len(targets)]
        if not is_loopback(url):
            return "Only loopback addresses are served"
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(total=60)
            )
        headers = {SECRET_HEADER: self.secret} if self.secret else {}
        try:
            async with (
                self._slots,
                self._session.post(url, json=update, headers=headers, allow_redirects=False) as response,
            ):
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"Connection failed: {type(error).__name__}"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"
