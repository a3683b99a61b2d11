"""python -m tests.soak --kills 200 --seed 1"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.soak.app_seat import AppTap
from tests.soak.soak import Soak
from tests.support.postgres import Cluster, postgres_bin
from zkbot.store import schema
from zkbot.store.database import parse_url


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.soak", description="Kill the bot; check the books."
    )
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--groups", type=int, default=12)
    parser.add_argument("--rate", type=int, default=0, help="calls a minute in a group; Telegram allows 20")
    parser.add_argument(
        "--backlog", type=int, default=0, help="commands queued for a SIGTERM, every ten kills"
    )
    parser.add_argument("--postgres", action="store_true", help="use a throwaway PostgreSQL")
    args = parser.parse_args()
    if min(args.kills, args.groups) < 1:
        parser.error("it takes at least one kill and one group")
    if min(args.rate, args.backlog) < 0:
        parser.error("the rate and the backlog cannot be negative")
    if not args.postgres:
        return run(args)
    if postgres_bin() is None:
        parser.error("PostgreSQL is not installed")
    with Cluster(durable=True) as cluster:
        url = cluster.create("soak")
        schema.migrate(parse_url(url))
        return run(args, url)


def run(args, url=None):
    folder, started = Path(tempfile.mkdtemp(prefix="zkbot-soak-")), time.monotonic()
    soak = Soak(folder, args.kills, args.seed, args.groups, args.rate, args.backlog, url)
    asyncio.run(soak.run(lambda kills: print(f"{kills} kills, {len(soak.faults)} faults", flush=True)))
    with soak.reading() as conn:
        books = soak.books(conn)
        faults, cups = soak.faults + books.faults(), len(soak.cup.ended(conn))

    figures = {
        "seconds": round(time.monotonic() - started),
        "audits of the screens": soak.audits,
        "tables": len(soak.parties),
        "finished rounds": len(books.finished),
        "cups": cups,
        "commands in backlogs": len(soak.backlogged),
        "taps": len(books.taps),
        "stored moves by people": len(books.moves),
        "confirmed moves": len(books.confirmed),
        "of them in the app": sum(isinstance(tap, AppTap) for tap in books.confirmed),
        "connections of the app": sum(seat.connections for seat in soak.app_seats),
        "messages and toasts seen": len(soak.tg.exposures),
        "calls": len(soak.tg.calls),
        "failed calls": dict(Counter(call.fault for call in soak.tg.calls if call.fault)),
        "disruptions": dict(soak.disruptions.done),
        "faults": len(faults),
    }
    print(*(f"{name}: {value}" for name, value in figures.items()), *faults, sep="\n")
    if faults:
        print(f"The log{'' if url else ' and the database'} can be found in {folder}.")
    else:
        shutil.rmtree(folder)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
