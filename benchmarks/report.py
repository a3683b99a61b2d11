"""The table of results, and the machine that they come from."""

import math
import os
import platform
import sqlite3
import statistics
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil


class Line(NamedTuple):
    row: str  # Its name on the command line.
    what: str
    goal: str
    measured: str
    met: bool | None = None  # None where there is no goal to meet.


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank, so it is always a value that was seen. Not a number if there are none."""
    ranked = sorted(values)
    return ranked[math.ceil(share * len(ranked)) - 1] if ranked else math.nan


def markdown(lines: Sequence[Line]) -> str:
    verdicts = {True: "met", False: "**missed**", None: "–"}
    cells = [("Row", "What", "Goal", "Measured", "Result"), ("---",) * 5]
    cells += [(f"`{row}`", what, goal, measured, verdicts[met]) for row, what, goal, measured, met in lines]
    return "\n".join(f"| {' | '.join(each)} |" for each in cells)


def hardware() -> str:
    return (
        f"{_processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.1f} GiB, "
        f"{1000 * _sync_time():.2f} ms an fsync; {platform.system()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}; load average {os.getloadavg()[0]:.1f} at the start."
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def _sync_time() -> float:
    """Where the databases go. It shows up a temporary folder that is only memory: set TMPDIR then."""
    times = []
    with TemporaryFile(buffering=0) as file:
        for _ in range(30):
            file.write(bytes(4096))
            started = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return statistics.median(times)
