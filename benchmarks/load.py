"""Loads of many tables, flat out or at a steady rate, and what they use."""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from benchmarks.rig import Rig
from benchmarks.table import Table, playing

GROUPS = 100
LAPS = 6
SPELL = 4  # Seconds a lap.


class Usage(NamedTuple):
    seconds: float
    cpu: float
    generator_cpu: float  # This process: the local server and the players.
    calls: int
    moves: int
    uploads: int

    @classmethod
    def so_far(cls, rig: Rig) -> "Usage":
        clocks = (time.monotonic(), rig.cpu(), time.process_time())
        return cls(*clocks, rig.calls(), rig.moves(), rig.pictures())

    def since(self, before: "Usage") -> "Usage":
        return Usage._make(now - then for now, then in zip(self, before, strict=True))

    @property
    def ms_a_move(self) -> float:
        return 1000 * self.cpu / self.moves

    @property
    def moves_a_second(self) -> float:
        return self.moves / self.seconds


class Waits(NamedTuple):
    """Seconds from the random moment at which a move fell due, so that a slow bot cannot put it off."""

    toast: list[float]
    next_screen: list[float]


async def warm_up(rig: Rig, tables: list[Table], quick: bool) -> None:
    """Fills the bot's caches, and spreads the tables over the stages of a round."""
    async with playing(tables, think=0.8):
        await asyncio.sleep(3 if quick else 20)
    await rig.settle()


async def flat_out(rig: Rig, tables: list[Table]) -> Usage:
    async with playing(tables):
        await asyncio.sleep(1)
        usage = await watch(rig)
    await rig.settle()
    return usage


async def steady(rig: Rig, tables: list[Table], rate: float, seconds: float, waits: Waits) -> Usage:
    """`rate` moves a second, each at the table that has waited longest."""
    due: asyncio.Queue[float] = asyncio.Queue()

    async def take_turns(table: Table) -> None:
        choice = await table.ready()
        while True:
            at, made = await due.get(), len(table.moves)
            while len(table.moves) == made:  # A wish or a deal takes more taps, each timed by itself.
                await table.tap(choice)
                waits.toast.append(time.monotonic() - at)
                choice = await table.ready()
                waits.next_screen.append(time.monotonic() - at)
                at = time.monotonic()
            due.task_done()

    gc.freeze()  # A full collection in this process would pass for the bot's delay.
    before = Usage.so_far(rig)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(take_turns(table)) for table in tables]
        at = start = time.monotonic()
        while (at := at + random.expovariate(rate)) < start + seconds:
            await asyncio.sleep(at - time.monotonic())
            due.put_nowait(at)
        await due.join()
        for task in tasks:
            task.cancel()
    await rig.settle()
    gc.unfreeze()
    return Usage.so_far(rig).since(before)


async def in_turns(quick: bool, *runs: Callable[[], Awaitable[Usage]]) -> list[Usage]:
    """Each one's total over several laps. A shared machine's speed drifts by more than they differ."""
    laps = [[await run() for run in runs] for _ in range(1 if quick else LAPS)]
    return [Usage._make(map(sum, zip(*each, strict=True))) for each in zip(*laps, strict=True)]


async def watch(rig: Rig, seconds: float = SPELL) -> Usage:
    before = Usage.so_far(rig)
    await asyncio.sleep(seconds)
    return Usage.so_far(rig).since(before)
