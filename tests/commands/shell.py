"""`zkbot` commands as an operator types them."""

import asyncio
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from typing import NamedTuple

from pydantic import SecretStr

from tests.support.process import environment
from zkbot.settings import Settings

ZKBOT = (sys.executable, "-m", "zkbot")


class Outcome(NamedTuple):
    status: int
    output: str

    def refusal(self):
        """The one sentence in which a failed command ended."""
        assert self.status == 1, self
        assert len(self.output.splitlines()) == 1 and self.output.endswith(".\n"), self.output
        return self.output


class Shell:
    """Its folder is also its home, so that no default leads to anyone's real data."""

    def __init__(self, folder):
        self.folder = folder

    async def __call__(self, *arguments, **settings):
        async with self.start(*arguments, **settings) as process:
            output, _ = await asyncio.wait_for(process.communicate(), 60)
        return Outcome(process.returncode, output.decode())

    @asynccontextmanager
    async def start(self, *arguments, **settings):
        home = {"HOME": self.folder, "XDG_DATA_HOME": self.folder / "data", "TMPDIR": self.folder}
        env = environment(**home | settings)
        process = await asyncio.create_subprocess_exec(
            *ZKBOT, *map(str, arguments), env=env, cwd=self.folder, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.communicate()


async def line_with(process, text):
    async with asyncio.timeout(60):
        while text not in (line := (await process.stdout.readline()).decode()):
            assert line, f"the process ended without saying {text!r}"
    return line


def reaching(tg):
    return {"ZKBOT_TOKEN": tg.token, "ZKBOT_API_URL": tg.url}


def file_of(sqlite_url):
    return Path(sqlite_url.removeprefix("sqlite:///"))


def query_file(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def damage(file, table):
    """Overwrite the table's first page."""
    [(page,)] = query_file(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    [(size,)] = query_file(file, "PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)


def settings_for(database_url, **others):
    return Settings.model_construct(database_url=SecretStr(database_url), **others)
