"""What a move and a start cost, beside another revision. The two take turns on the same machine."""

import asyncio
import signal
import sys
from functools import partial
from pathlib import Path
from statistics import median
from time import monotonic

from benchmarks import load, revisions
from benchmarks.report import Line, percentile
from benchmarks.rig import Rig, open_rig
from benchmarks.table import open_tables
from tests.support.process import ROOT

TABLES, MOVES = 50, 20  # The latter a second.
_COUNTING = (sys.executable, "-P", str(Path(__file__).with_name("counting.py")))
# Not our own environment, where httpx finds the tools' libraries and loads them too.
_AS_INSTALLED = (str(ROOT / ".venv/bin/python"), "-m", "zkbot", "run")
_STARTS = 7
_CPU_GOAL = 0.85
_AT_THE_START = (("Time to the first poll", "s"), ("Idle memory", "MiB"))


class Rival:
    def __init__(self, rig: Rig, code: Path) -> None:
        self.rig, self._code = rig, code
        self.waits = load.Waits([], [])

    async def deal(self, quick: bool) -> None:
        await self.rig.start(command=_COUNTING, PYTHONPATH=self._code)
        self._tables = await open_tables(self.rig.tg, TABLES)
        await load.warm_up(self.rig, self._tables, quick)

    async def lap(self, seconds: float) -> load.Usage:
        return await load.steady(self.rig, self._tables, MOVES, seconds, self.waits)

    async def count_sql(self, seconds: float) -> tuple[float, float]:
        """Statements and transactions a move. It stops the bot."""
        [bot] = self.rig.bots
        bot.process.send_signal(signal.SIGUSR1)
        usage = await load.steady(self.rig, self._tables, MOVES, seconds, load.Waits([], []))
        await self.rig.stop()
        statements, transactions = map(int, bot.log.splitlines()[-1].split())
        return statements / usage.moves, transactions / usage.moves

    async def start_idle(self) -> tuple[float, float]:
        """Seconds to the first poll, and MiB a little later."""
        self.rig.tg.listening.clear()
        began = monotonic()
        starting = asyncio.create_task(self.rig.start(command=_AS_INSTALLED, PYTHONPATH=self._code))
        await asyncio.wait_for(self.rig.tg.listening.wait(), 60)
        took = monotonic() - began
        await starting
        await asyncio.sleep(3)
        resident = self.rig.resident() / 2**20
        await self.rig.stop()
        return took, resident


async def moves(quick: bool, rival: str) -> list[Line]:
    with revisions.installed(rival) as old_code:
        async with open_rig() as rig, open_rig(migrated=False) as old_rig:
            rivals = Rival(rig, ROOT), Rival(old_rig, old_code)
            await asyncio.gather(*(each.deal(quick) for each in rivals))
            ours, theirs = await load.in_turns(quick, *(partial(each.lap, 8) for each in rivals))
            (sql, commits), (old_sql, old_commits) = [
                await each.count_sql(5 if quick else 30) for each in rivals
            ]

    ratio = ours.ms_a_move / theirs.ms_a_move
    wait, old_wait = (1000 * percentile(each.waits.next_screen, 0.95) for each in rivals)
    usual = 1000 * median(rivals[0].waits.next_screen)
    return [
        Line(
            "cost",
            f"CPU a move, {MOVES} moves a second over {TABLES} tables",
            f"{_CPU_GOAL}× {rival} or less",
            f"{ratio:.2f}×: {ours.ms_a_move:.1f} ms against {theirs.ms_a_move:.1f} ms; "
            f"{ours.calls / ours.moves:.2f} calls a move against {theirs.calls / theirs.moves:.2f}; "
            f"{ours.uploads} and {theirs.uploads} late uploads",
            ratio <= _CPU_GOAL,
        ),
        Line(
            "cost",
            "SQL statements a move",
            "14 or fewer",
            f"{sql:.1f} in {commits:.1f} transactions, against {old_sql:.1f} in {old_commits:.1f}",
            sql <= 14,
        ),
        Line(
            "cost",
            "A move reaches the next player's screen",
            "p95 under 250 ms",
            f"{wait:.0f} ms (median {usual:.0f} ms) against {old_wait:.0f} ms",
            wait < 250,
        ),
    ]


async def starts(quick: bool, rival: str) -> list[Line]:
    with revisions.installed(rival) as old_code:
        async with open_rig(migrated=False) as rig, open_rig(migrated=False) as old_rig:
            rivals = Rival(rig, ROOT), Rival(old_rig, old_code)
            first, *later = [
                [await each.start_idle() for each in rivals] for _ in range(2 if quick else 1 + _STARTS)
            ]
    lines = []
    for figure, (what, unit) in enumerate(_AT_THE_START):
        ours, theirs = (median(lap[side][figure] for lap in later) for side in (0, 1))
        measured = (
            f"{ours / theirs:.2f}×: {ours:.3g} {unit} against {theirs:.3g}; "
            f"on an empty database {first[0][figure]:.3g} against {first[1][figure]:.3g}"
        )
        lines.append(Line("start", what, "–", measured))
    return lines
