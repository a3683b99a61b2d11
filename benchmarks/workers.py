"""What a second webhook worker adds on PostgreSQL, and what stops it adding more."""

import asyncio
import os
from contextlib import suppress
from typing import NamedTuple

import psutil

from benchmarks import load
from benchmarks.report import Line
from benchmarks.rig import Rig, open_rig
from benchmarks.table import Table, open_tables, playing
from tests.support.postgres import Cluster, free_port, postgres_bin

_BUSY = 0.85


class Run(NamedTuple):
    moves_a_second: float
    workers: float  # This and the next two are in cores.
    database: float
    generator: float

    def __str__(self) -> str:
        return "{:.0f} moves a second (cores: workers {:.2f}, database {:.2f}, generator {:.2f})".format(
            *self
        )


async def run(quick: bool) -> list[Line]:
    what, goal = "PostgreSQL, two workers against one", "the ratio, and what limits it"
    if postgres_bin() is None:
        return [Line("workers", what, goal, "not measured: PostgreSQL is not installed")]
    with Cluster(durable=True) as cluster:
        async with open_rig(cluster.create("bench")) as rig:
            await _add_worker(rig)
            tables = await open_tables(rig.tg, load.GROUPS)
            await load.warm_up(rig, tables, quick)
            one = await _measure(rig, tables, cluster, quick)
            await _add_worker(rig)
            two = await _measure(rig, tables, cluster, quick)
    ratio = two.moves_a_second / one.moves_a_second
    return [Line("workers", what, goal, f"{ratio:.2f}×: {two} against {one}. The limit: {_limit(two)}")]


async def _add_worker(rig: Rig) -> None:
    port = free_port()
    targets = [*(rig.tg.webhook_targets or ()), f"http://127.0.0.1:{port}/hook"]
    await rig.start(PORT=port, ZKBOT_WEBHOOK_URL=targets[0])
    rig.tg.webhook_targets = targets


async def _measure(rig: Rig, tables: list[Table], cluster: Cluster, quick: bool) -> Run:
    async with playing(tables):
        await asyncio.sleep(2)
        before = _database_cpu(cluster)
        usage = await load.watch(rig, 3 if quick else 15)
        database = _database_cpu(cluster) - before
    cores = (cpu / usage.seconds for cpu in (usage.cpu, database, usage.generator_cpu))
    return Run(usage.moves_a_second, *cores)


def _database_cpu(cluster: Cluster) -> float:
    server = psutil.Process(int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0]))
    seconds = sum(server.cpu_times()[:4])  # With the backends that have ended.
    for backend in server.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(backend.cpu_times()[:2])
    return seconds


def _limit(two: Run) -> str:
    cores = os.cpu_count() or 1
    if two.workers + two.database + two.generator >= _BUSY * cores:
        return f"the machine's {cores} cores"
    if two.generator >= _BUSY:
        return "the load generator's one core"
    if two.workers >= 2 * _BUSY:
        return "each worker's one core"
    return "not their CPU, so locks, the disk or other programs"
