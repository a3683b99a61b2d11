"""A profile of the bot at a steady rate of moves, one for each thread. Run as a program, this is that bot."""

import cProfile
import pstats
import signal
import sys
import threading
import time
from pathlib import Path

from benchmarks import cost, load
from benchmarks.rig import open_rig
from benchmarks.table import open_tables
from zkbot import cli

# Since Python 3.12 there can be only one profiler. It sees all threads, and so needs the wall clock.
_BY_THREAD = sys.version_info < (3, 12)


async def record(folder: Path, quick: bool) -> int:
    """Returns how many moves the profiles cover."""
    folder.mkdir(parents=True, exist_ok=True)
    async with open_rig() as rig:
        await rig.start(command=(sys.executable, "-m", __name__, str(folder.resolve())))
        tables = await open_tables(rig.tg, cost.TABLES)
        await load.warm_up(rig, tables, quick)
        before = rig.moves()
        rig.bots[0].process.send_signal(signal.SIGUSR1)
        await load.steady(rig, tables, cost.MOVES, 5 if quick else 20, load.Waits([], []))
        await rig.stop()
        return rig.moves() - before


def _run_bot(folder: Path) -> None:
    profiles: dict[str, cProfile.Profile] = {}

    def begin(*_: object) -> None:
        profile = cProfile.Profile(time.thread_time) if _BY_THREAD else cProfile.Profile()
        profiles[threading.current_thread().name] = profile
        profile.enable()

    def forget_the_warm_up(*_: object) -> None:
        for profile in list(profiles.values()):
            profile.clear()

    signal.signal(signal.SIGUSR1, forget_the_warm_up)
    if _BY_THREAD:
        threading.setprofile(begin)
    begin()
    cli.main(["run"])
    for thread, profile in profiles.items():
        if not profile.getstats():
            continue
        profile.dump_stats(folder / f"{thread}.prof")
        with (folder / f"{thread}.txt").open("w") as text:
            stats = pstats.Stats(str(folder / f"{thread}.prof"), stream=text)
            stats.sort_stats("cumulative").print_stats(80).sort_stats("tottime").print_stats(40)


if __name__ == "__main__":
    _run_bot(Path(sys.argv[1]))
