"""python -m tests.soak --kills 200 --seed 1"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.soak.soak import Soak


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.soak", description="Kill the bot; check the books."
    )
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--groups", type=int, default=12)
    args = parser.parse_args()
    if min(args.kills, args.groups) < 1:
        parser.error("it takes at least one kill and one group")

    folder, started = Path(tempfile.mkdtemp(prefix="zkbot-soak-")), time.monotonic()
    soak = Soak(folder, args.kills, args.seed, args.groups)
    asyncio.run(soak.run(lambda kills: print(f"{kills} kills, {len(soak.faults)} faults", flush=True)))
    with soak.reading() as conn:
        books = soak.books(conn)
        faults = soak.faults + books.faults()

    figures = {
        "seconds": round(time.monotonic() - started),
        "audits of the screens": soak.audits,
        "finished rounds": len(books.finished),
        "taps": len(books.taps),
        "stored moves by people": len(books.moves),
        "confirmed moves": len(books.confirmed),
        "messages and toasts seen": len(soak.tg.exposures),
        "calls": len(soak.tg.calls),
        "failed calls": dict(Counter(call.fault for call in soak.tg.calls if call.fault)),
        "mischief": dict(soak.mischief.done),
        "faults": len(faults),
    }
    print(*(f"{name}: {value}" for name, value in figures.items()), *faults, sep="\n")
    if faults:
        print(f"The database and the log are in {folder}.")
    else:
        shutil.rmtree(folder)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
