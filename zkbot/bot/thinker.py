"""Runs the computer's thinking off the event loop, and outside any lock."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

from zkbot.computer import Level, choose
from zkbot.games.world import World
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView


class Thinker:
    def __init__(self, world: World) -> None:
        self._world = world
        self._thread = ThreadPoolExecutor(1, "think")

    async def choose(self, level: Level, view: SeatView, history: Events) -> Move:
        chance = random.Random(self._world.lots.getrandbits(64))
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, choose, level, view, history, chance
        )

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
