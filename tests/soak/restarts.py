"""One bot process after another, on the same database."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE

from tests.support.process import environment


class Restarts:
    def __init__(self, tg, database_url, folder, rate=0, **settings):
        self.folder, self.log_file = folder, folder / "bot.log"
        self.env = environment(
            ZKBOT_TOKEN=tg.token,
            ZKBOT_API_URL=tg.url,
            DATABASE_URL=database_url,
            ZKBOT_RATE=rate,
            ZKBOT_LOG_LEVEL="debug",
            **settings,
        )
        self.pid = None

    async def __aenter__(self):
        command = (sys.executable, "-m", "tests.soak.forker")
        with self.log_file.open("a") as log:
            self.forker = await asyncio.create_subprocess_exec(
                *command, env=self.env, cwd=self.folder, stdin=PIPE, stdout=PIPE, stderr=log
            )
        return self

    async def __aexit__(self, *_):
        if self.pid:
            await self.end(signal.SIGKILL)
        self.forker.stdin.close()
        await self.forker.wait()

    async def begin(self):
        self.pid = await self._ask()

    async def end(self, how):
        """Returns the exit code."""
        os.kill(self.pid, how)
        code, self.pid = await self._ask(), None
        return code

    async def _ask(self):
        self.forker.stdin.write(b"\n")
        return int(await self.forker.stdout.readline())
