"""Measure a real `zkbot run` through the local server, and print each figure beside its goal."""

import argparse
import asyncio
import sys
import time
import traceback
from pathlib import Path

from benchmarks import (
    backend,
    capacity,
    cost,
    cup,
    economy,
    evening,
    league,
    live,
    mini_app,
    moving,
    open_games,
    profiling,
    report,
    revisions,
    workers,
)
from benchmarks.report import Line

# Rows that name the same run share it.
ROWS = {
    "taps": economy.rounds,
    "messages": economy.rounds,
    "calls": economy.calls,
    "live": live.run,
    "evening": evening.evenings,
    "tables": evening.tables,
    "cup": cup.run,
    "cost": cost.moves,
    "start": cost.starts,
    "capacity": capacity.run,
    "backend": backend.run,
    "games": open_games.run,
    "league": league.run,
    "moving": moving.run,
    "workers": workers.run,
    "app": mini_app.run,
    "app-workers": mini_app.across_workers,
}
ALIASES = {"tempo": "live", "delay": "live", "cpu": "cost", "toast": "capacity"}


def measure(rows: list[str], quick: bool, rival: str) -> bool:
    """Run the rows and print their figures. False if a run broke down. A missed goal is only reported."""
    machine, lines, whole = report.hardware(), [], True
    for run in dict.fromkeys(ROWS[row] for row in rows):
        names, started = [row for row in rows if ROWS[row] is run], time.monotonic()
        try:
            measuring = run(quick, rival) if run in (cost.moves, cost.starts) else run(quick)
            lines += [line for line in asyncio.run(measuring) if line.row in names]
        except Exception:
            traceback.print_exc()
            lines += [Line(name, "–", "–", "the run broke down", False) for name in names]
            whole = False
        print(f"{', '.join(names)}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    print(f"{report.markdown(lines)}\n\n{machine}")
    if quick:
        print("A quick run: too short for its figures to be quoted.")
    return whole


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="only long enough to see that each row works")
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="DIR",
        help="profile the load of `cost`, and run only named rows",
    )
    parser.add_argument(
        "--rival",
        default=revisions.LATEST_RELEASE,
        metavar="REVISION",
        help="what `cost` and `start` run against; default: the latest release",
    )
    args = parser.parse_args()
    rows = [ALIASES.get(row, row) for row in args.rows]
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    if args.profile:
        moves = asyncio.run(profiling.record(args.profile, args.quick))
        print(f"Profiles of {moves} moves are in {args.profile}.", file=sys.stderr)
        if not rows:
            return 0
    return 0 if measure(list(dict.fromkeys(rows or ROWS)), args.quick, args.rival) else 1


if __name__ == "__main__":
    sys.exit(main())
