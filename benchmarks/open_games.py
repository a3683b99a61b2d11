"""Whether games that only wait cost anything: the same load beside few of them and beside many."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

from benchmarks import load, seeding
from benchmarks.report import Line
from benchmarks.rig import Rig, open_rig
from benchmarks.table import Table, open_tables

SIZES = (1_000, 10_000)
_BATCH = 300  # Games a transaction, so that the bot never waits long for the lock.


async def run(quick: bool) -> list[Line]:
    async with AsyncExitStack() as stack:
        # Each draws its own pictures, since that is part of a bot's memory.
        rigs = [await stack.enter_async_context(open_rig(draws=True)) for _ in SIZES]
        tables = {rig: await _fill(rig, size, quick) for rig, size in zip(rigs, SIZES, strict=True)}
        few, many = await load.in_turns(quick, *(partial(load.flat_out, rig, tables[rig]) for rig in rigs))
        for rig in rigs:
            await _pause(rig, tables[rig])  # Or their reminders would pass for idle work.

        # A whole minute, so that it takes in each of the bot's periodic chores.
        seconds, before = 5 if quick else 60, [rig.cpu() for rig in rigs]
        await asyncio.sleep(seconds)
        idle_few, idle_many = (
            1000 * (rig.cpu() - cpu) / seconds for rig, cpu in zip(rigs, before, strict=True)
        )
        small, large = (rig.resident() / 2**20 for rig in rigs)

    what = f"{SIZES[1]:,} open games against {SIZES[0]:,}"
    busy, idle = many.ms_a_move / few.ms_a_move, idle_many / idle_few
    busy_text = f"{busy:.2f}×: {many.ms_a_move:.2f} ms against {few.ms_a_move:.2f} ms"
    idle_text = f"{idle:.2f}×: {idle_many:.2f} ms a second against {idle_few:.2f} ms"
    memory_text = f"{large:.0f} MiB against {small:.0f} MiB"
    return [
        Line("games", f"{what}: CPU a move", "within 1.2×", busy_text, busy <= 1.2),
        Line("games", f"{what}: idle CPU", "within 1.2×", idle_text, idle <= 1.2),
        Line("games", f"{what}: resident memory", "under 150 MiB", memory_text, large < 150),
    ]


async def _fill(rig: Rig, size: int, quick: bool) -> list[Table]:
    await rig.start()
    (model,) = await open_tables(rig.tg, 1)
    await model.play(moves=4)  # Too few for anyone to have won.
    await model.ready()
    for done in range(load.GROUPS, size, _BATCH):
        with rig.engine.begin() as conn:
            seeding.waiting_games(conn, model.group.id, min(_BATCH, size - done))
        await asyncio.sleep(0.1)

    tables = [model, *await open_tables(rig.tg, load.GROUPS - 1)]
    await load.warm_up(rig, tables, quick)
    await _pause(rig, tables)  # A move resumes them, and until then nobody times out.
    return tables


async def _pause(rig: Rig, tables: list[Table]) -> None:
    for table in tables:
        table.people[0].say(table.group, "/pause")
    await rig.settle()
