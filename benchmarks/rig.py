"""What every row runs on: the local server, a fresh database and real bot processes."""

import asyncio
import json
import random
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from sqlalchemy import Row, Select, func, select

from benchmarks import gallery
from tests.support.process import BotProcess
from zkbot.demo import LocalTelegram
from zkbot.store import models, schema
from zkbot.store.database import connect, parse_url


class Rig:
    def __init__(self, folder: Path, database_url: str, draws: bool) -> None:
        self.folder, self.database_url, self._draws = folder, database_url, draws
        self.tg = LocalTelegram(rate=0, keep_history=False)
        self.bots: list[BotProcess] = []
        self.engine = connect(parse_url(database_url))
        self.reader = connect(parse_url(database_url), begin="BEGIN")

    async def start(self, **settings: Any) -> None:
        """One more process: `zkbot run`, unpaced, unless the settings say otherwise."""
        self.bots.append(BotProcess(self.tg, self.database_url, self.folder, **settings))
        await self.bots[-1].start()
        if not self._draws and not self.pictures():
            gallery.fill(self.tg, self.engine)

    async def stop(self) -> None:
        while self.bots:
            bot = self.bots.pop()
            try:
                if bot.process.returncode is None:
                    await bot.terminate()
            finally:
                await bot.kill()
            for line in bot.log.splitlines():
                if "WARNING" in line or "ERROR" in line:
                    print(f"  The bot logged: {line}", file=sys.stderr)

    async def settle(self) -> None:
        """Until the bot has heard every update and has no screen left to draw."""
        waiting = select(func.count()).where(models.screens.c.due_at.is_not(None))
        async with asyncio.timeout(60):
            while self.tg.unconfirmed or self._read(waiting)[0][0]:
                await asyncio.sleep(0.2)

    def cpu(self) -> float:
        return sum(cpu_of(bot.process.pid) for bot in self.bots)

    def resident(self) -> int:
        return sum(psutil.Process(bot.process.pid).memory_info().rss for bot in self.bots)

    def calls(self) -> int:
        """Sends and edits so far."""
        return sum(count for method, count in self.tg.counts.items() if method.startswith(("send", "edit")))

    def moves(self) -> int:
        """Committed moves. In one statement, since a round's end folds its moves into its record."""
        loose = select(func.count()).where(models.moves.c.round_id == models.rounds.c.id).scalar_subquery()
        rounds = self._read(select(models.rounds.c.record, loose))
        return sum(len(json.loads(record)["moves"]) + count for record, count in rounds)

    def pictures(self) -> int:
        """Uploaded so far."""
        return int(self._read(select(func.count()).select_from(models.pictures))[0][0])

    def _read(self, query: Select[Any]) -> Sequence[Row[Any]]:
        with self.reader.begin() as conn:
            return conn.execute(query).all()


@asynccontextmanager
async def open_rig(
    database_url: str | None = None, *, draws: bool = False, migrated: bool = True
) -> AsyncIterator[Rig]:
    """On SQLite, unless given a database. No bot runs yet. It has its pictures already, unless it `draws`."""
    with TemporaryDirectory(prefix="zkbot-bench-") as folder:
        rig = Rig(Path(folder), database_url or f"sqlite:///{folder}/zkbot.sqlite3", draws)
        if migrated:
            schema.migrate(parse_url(rig.database_url))
        await rig.tg.start()
        try:
            yield rig
        finally:
            await rig.stop()
            await rig.tg.stop()
            rig.engine.dispose()
            rig.reader.dispose()


def far_away() -> float:
    """Seconds that a call takes."""
    return random.uniform(0.1, 0.3)


def cpu_of(pid: int) -> float:
    """User and system seconds of all its threads."""
    if sys.platform == "linux":
        # What clock_getcpuclockid() returns. The 10 ms ticks in /proc are too coarse for an idle bot.
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])
