"""Checks and takes in league files, in short steps between which every chat plays on."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from itertools import islice

from sqlalchemy import Connection
from telegram.error import TelegramError

from zkbot.bot.api import Api
from zkbot.chat.league import importing
from zkbot.games.core.world import World
from zkbot.store import imports, leagues
from zkbot.store.database import Database, is_fault
from zkbot.store.derivations import Change
from zkbot.store.imports import Import
from zkbot.store.league_file import staging
from zkbot.store.league_file.lines import Row
from zkbot.store.league_file.reading import LeagueFile
from zkbot.store.league_file.staging import Stage
from zkbot.values.league_file import BadFile, Flaw

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 250
_MOST_TRIES = 3  # Or a file that kills the process would go on doing so.


@dataclass
class Importer:
    api: Api
    database: Database
    world: World

    async def work_on(self, job: Import) -> None:
        """Check the file and put the question or, once that is answered, take the league in."""
        if not await self.database.write(partial(imports.take, job=job, now=self.world.clock())):
            return
        try:
            if job.tries >= _MOST_TRIES:
                raise BadFile(Flaw.FAILED)
            file = await asyncio.to_thread(LeagueFile, await self._download(job))
            if job.admin is None:
                held = await asyncio.to_thread(file.contents)
                await self.database.write(partial(importing.ask, world=self.world, job=job, held=held))
            else:
                await self._take_in(job, file)
        except Exception as error:
            if is_fault(error):
                raise  # It is tried again once its lease is over.
            if not isinstance(error, BadFile):
                log.exception("The import of group %d failed.", job.group_id)
            fault = error if isinstance(error, BadFile) else BadFile(Flaw.FAILED)
            await self.database.write(partial(importing.refuse, world=self.world, job=job, fault=fault))

    async def clear(self, stage: int) -> None:
        while not await self.database.write(partial(staging.clear, stage=stage)):
            pass

    async def _download(self, job: Import) -> bytes:
        try:
            return await self.api.download(job.file_id)
        except TelegramError as error:
            raise BadFile(Flaw.TOO_LARGE if "too big" in error.message else Flaw.UNREACHABLE) from None

    async def _take_in(self, job: Import, file: LeagueFile) -> None:
        write = self.database.write
        stage = await write(
            lambda conn: staging.open_stage(conn, job.group_id, file.header, self.world.clock())
        )
        try:
            rows = file.rows(stage.ids)
            while batch := await asyncio.to_thread(list, islice(rows, _ROWS_AT_ONCE)):
                await write(partial(self._add, job=job, stage=stage, rows=batch))
            derived = await self.database.slow_read(
                lambda conn: leagues.work_out(conn, stage.group, Change())
            )
            await write(lambda conn: leagues.replace(conn, stage.group, derived))
            await write(partial(importing.finish, world=self.world, job=job, stage=stage))
        except Exception:
            await self.clear(stage.group)
            raise
        await self.clear(stage.group)  # Nothing is left of it, unless the group refused it.

    def _add(self, conn: Connection, job: Import, stage: Stage, rows: list[Row]) -> None:
        staging.add(conn, stage, rows)
        imports.keep(conn, job, self.world.clock())
