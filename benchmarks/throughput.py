"""A hundred groups on SQLite: CPU a move against the baseline, and the wait for a toast."""

import asyncio
import gc
import random
from functools import partial
from time import monotonic

from benchmarks import load
from benchmarks.baseline import open_baseline
from benchmarks.report import Line, percentile
from benchmarks.rig import open_rig
from benchmarks.table import Table, open_tables


async def run(quick: bool) -> list[Line]:
    async with open_rig() as rig, open_baseline("ordinary") as bare, open_baseline("lean") as barest:
        await rig.start()
        tables = await open_tables(rig.tg, load.GROUPS)
        await load.warm_up(rig, tables, quick)
        full, *baselines = await load.in_turns(
            quick, partial(load.flat_out, rig, tables), bare.tap, barest.tap
        )
        ordinary, lean = (usage.ms_a_tap for usage in baselines)

        rate, waits = full.taps / full.seconds / 2, []

        async def at_half() -> load.Usage:
            before = load.Usage.so_far(rig)
            waits.extend(await _open_loop(tables, rate, load.SPELL))
            usage = load.Usage.so_far(rig).since(before)
            await rig.settle()
            return usage

        half, calm = await load.in_turns(quick, at_half, partial(bare.tap, rate))
        unhurried = calm.ms_a_tap

    ratio, p99 = full.ms_a_move / ordinary, 1000 * percentile(waits, 0.99)
    return [
        Line(
            "cpu",
            f"CPU a committed move, {load.GROUPS} groups at once, SQLite",
            "at most 2× the baseline's CPU a tap",
            f"{ratio:.2f}×: {full.ms_a_move:.2f} ms against {ordinary:.2f} ms "
            f"(a lean baseline: {lean:.2f} ms); "
            f"{full.moves_a_second:.0f} moves a second, {full.calls / full.moves:.2f} calls a move, "
            f"{full.uploads} late uploads",
            ratio <= 2,
        ),
        Line(
            "cpu",
            "The same at half the highest throughput, where few edits are merged",
            "at most 2× the baseline's CPU a tap",
            f"{half.ms_a_move / unhurried:.2f}×: {half.ms_a_move:.2f} ms against {unhurried:.2f} ms; "
            f"{half.moves_a_second:.0f} moves a second, {half.calls / half.moves:.2f} calls a move",
            half.ms_a_move <= 2 * unhurried,
        ),
        Line(
            "toast",
            "Tap to toast, at half the highest throughput",
            "p99 under 100 ms",
            f"{p99:.0f} ms (median {1000 * percentile(waits, 0.5):.0f} ms) at {rate:.0f} taps a second",
            p99 < 100,
        ),
    ]


async def _open_loop(tables: list[Table], rate: float, seconds: float) -> list[float]:
    """Taps fall due at random moments and are timed from then, so a slow bot cannot put them off."""
    due: asyncio.Queue[float] = asyncio.Queue()
    waits: list[float] = []

    async def take_turns(table: Table) -> None:
        while True:
            choice = await table.ready()
            at = await due.get()
            await table.tap(choice)
            waits.append(monotonic() - at)
            due.task_done()

    gc.freeze()  # A full collection in this process would pass for the bot's delay.
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(take_turns(table)) for table in tables]
        at = start = monotonic()
        while (at := at + random.expovariate(rate)) < start + seconds:
            await asyncio.sleep(at - monotonic())
            due.put_nowait(at)
        await due.join()
        for task in tasks:
            task.cancel()
    gc.unfreeze()
    return waits
