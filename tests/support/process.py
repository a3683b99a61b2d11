"""`zkbot` as a real process, pointed at the local server."""

import asyncio
import os
import signal
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def environment(**settings):
    """Ours, without any real token, database or proxy."""
    foreign = ("ZKBOT_", "DATABASE_URL", "PORT", "DYNO", "K_SERVICE", "GAE_ENV", "RAILWAY_", "RENDER", "FLY_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    ours = {"PYTHONPATH": str(ROOT), "ZKBOT_HOST": "127.0.0.1", "ZKBOT_API_URL": "http://127.0.0.1:9"}
    ours["no_proxy"] = "127.0.0.1"
    return kept | ours | {name: str(value) for name, value in settings.items()}


async def until(condition, timeout=30):
    """The condition's first true value."""
    async with asyncio.timeout(timeout):
        while not (value := condition()):
            await asyncio.sleep(0.005)
    return value


class BotProcess:
    def __init__(self, tg, database_url, folder, command=(sys.executable, "-m", "zkbot", "run"), **settings):
        self.command, self.folder = command, Path(folder)
        self.log_file = self.folder / f"bot-{id(self)}.log"
        basics = {
            "ZKBOT_TOKEN": tg.token,
            "ZKBOT_API_URL": tg.url,
            "DATABASE_URL": database_url,
            "ZKBOT_RATE": 0,
        }
        self.env = environment(**basics | settings)
        self.process = None

    @property
    def log(self):
        return self.log_file.read_text() if self.log_file.exists() else ""

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        starts = self.log.count("is running")
        with self.log_file.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, env=self.env, cwd=self.folder, stdout=log, stderr=log
            )
        await until(lambda: self.log.count("is running") > starts or self.process.returncode is not None, 60)
        assert self.process.returncode is None, self.log

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def terminate(self):
        self.process.send_signal(signal.SIGTERM)
        return await asyncio.wait_for(self.process.wait(), 10)
