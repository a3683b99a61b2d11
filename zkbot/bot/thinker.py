"""Runs the computer's thinking off the event loop, and outside any lock."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

from zkbot.computer import Level, choose
from zkbot.games.core.world import World
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView


class Thinker:
    def __init__(self, world: World) -> None:
        self._world = world
        self._thread = ThreadPoolExecutor(1, "think")
        self._adviser = ThreadPoolExecutor(1, "hint")  # So that no computer's move waits behind hints.
        self._hints: dict[tuple[SeatView, Events], asyncio.Future[Move]] = {}

    async def choose(self, level: Level, view: SeatView, history: Events) -> Move:
        return await self._start(self._thread, level, view, history)

    async def advise(self, view: SeatView, history: Events) -> Move:
        """Work out a hint. Taps that ask again meanwhile share the one answer."""
        position = (view, history)
        if position not in self._hints:
            self._hints[position] = self._start(self._adviser, Level.STRONG, view, history)
            self._hints[position].add_done_callback(lambda _: self._hints.pop(position))
        return await self._hints[position]

    def close(self) -> None:
        for thread in (self._thread, self._adviser):
            thread.shutdown(cancel_futures=True)

    def _start(
        self, thread: ThreadPoolExecutor, level: Level, view: SeatView, history: Events
    ) -> asyncio.Future[Move]:
        chance = random.Random(self._world.lots.getrandbits(64))
        return asyncio.get_running_loop().run_in_executor(thread, choose, level, view, history, chance)
