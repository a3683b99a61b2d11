"""The baseline's CPU a tap, under the same kind of load as the bot's."""

import asyncio
import random
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks import load
from benchmarks.baseline_bot import SCREENS
from benchmarks.rig import Rig, open_rig
from zkbot.demo import Chat, Message


class Baseline:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        chats = [rig.tg.group("Chalupa", [rig.tg.person("Jana")]) for _ in range(load.GROUPS)]
        self._shown: dict[Chat, asyncio.Queue[Message]] = {chat: asyncio.Queue() for chat in chats}
        self._tables: dict[Chat, Message] = {}
        rig.tg.watch(lambda chat, message: self._shown[chat].put_nowait(message))

    async def open(self) -> None:
        for chat in self._shown:
            chat.add_bot(chat.members[0])
            chat.members[0].say(chat, "/new")
        for chat in self._shown:
            await self._redrawn(chat)

    async def tap(self, rate: float | None = None) -> load.Usage:
        """Flat out, or at about `rate` taps a second."""
        done = asyncio.Event()
        async with asyncio.TaskGroup() as group:
            for chat in self._shown:
                group.create_task(self._keep_tapping(chat, rate, done))
            await asyncio.sleep(1)
            usage = await load.watch(self._rig)
            done.set()
        return usage

    async def _keep_tapping(self, chat: Chat, rate: float | None, done: asyncio.Event) -> None:
        while not done.is_set():
            if rate:
                await asyncio.sleep(random.uniform(0, 2 * load.GROUPS / rate))
            table = self._tables[chat]
            chat.members[0].press(table, table.buttons[0][0].data or "")
            await self._redrawn(chat)

    async def _redrawn(self, chat: Chat) -> None:
        async with asyncio.timeout(30):
            self._tables[chat], *_ = [await self._shown[chat].get() for _ in SCREENS]


@asynccontextmanager
async def open_baseline(variant: str) -> AsyncIterator[Baseline]:
    async with open_rig() as rig:
        await rig.start(command=(sys.executable, "-m", "benchmarks.baseline_bot", variant))
        baseline = Baseline(rig)
        await baseline.open()
        yield baseline
