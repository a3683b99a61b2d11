"""The running bot's automatic backups. They are made in a thread of their own, so play does not wait."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from zkbot.bot import metrics
from zkbot.bot.faults import despite_refusal
from zkbot.store import files, forgotten, forgotten_list, upkeep
from zkbot.store.backups import Backups, BadCopy, Copy
from zkbot.store.database import Damaged, Database, explain

log = logging.getLogger(__name__)

_LOOK_EVERY = 2  # Seconds. While the newest copy is fresh, a look reads only who has said /forgetme.
_RESTS = 300  # Seconds after a failure, or after a whole league was read and found unchanged.
_TIDIES_EVERY = 3600
_FAILURES = (OSError, sqlite3.Error, SQLAlchemyError, BadCopy)


class BackingUp:
    def __init__(self, backups: Backups, database: Database, clock: Callable[[], float]) -> None:
        self._backups, self._database, self._clock = backups, database, clock
        self._newest: Copy | None = None  # It has passed its check in this process.
        self._rested_at = self._tidied_at = -math.inf
        self._noted: str | None = ""  # The failure that the database shows. Not known at first.
        self._requests: forgotten.Requests = {}
        self._listed: forgotten.Requests = {}

    async def run(self) -> None:
        while True:
            await self.look()
            await asyncio.sleep(_LOOK_EVERY)

    async def look(self) -> None:
        """Write a copy if one is due. A failure goes to the log, the metrics and `zkbot doctor`."""
        now, failure = self._clock(), None
        before = self._requests
        with suppress(SQLAlchemyError):  # Whatever else uses the database reports that.
            self._requests = await self._database.read(forgotten.requests_in)
        if self._requests == before and abs(now - self._rested_at) < _RESTS:
            return
        try:
            await asyncio.to_thread(self._keep_up, now)
        except _FAILURES as error:
            self._rested_at, failure = now, _reason(error)
            log.error("The backup to %s failed, and will be tried again: %s.", self._backups.folder, failure)
            if not isinstance(error, OSError) and await asyncio.to_thread(self._is_damaged):
                self._database.give_up(Damaged(failure))
        metrics.BACKUP_FAILING.set(failure is not None)
        metrics.BACKUP_TIME.set(self._newest.made if self._newest else 0)
        await self._note(failure)

    async def rescue(self) -> Path | None:
        """Copy a database whose file has been deleted, while the bot still has it open."""
        try:
            copy = await self._database.use_open_file(partial(self._backups.write_from, now=self._clock()))
        except _FAILURES:
            return None
        return copy.file

    def _keep_up(self, now: float) -> None:
        backups = self._backups
        if self._requests != self._listed:
            forgotten_list.add(forgotten_list.path(backups.database, backups.folder), self._requests)
            self._listed = self._requests
        if tidying := abs(now - self._tidied_at) >= _TIDIES_EVERY:
            backups.sweep()
        if not (self._newest and (self._newest.is_good() if tidying else self._newest.file.exists())):
            self._newest = backups.newest_good()
        if backups.is_due(self._newest, now):
            self._newest, tidying = backups.write(now), True
            log.info("Backed up to %s.", self._newest.file)
        elif self._newest and not self._newest.is_fresh(now):
            self._rested_at = now
        if tidying:
            backups.tidy(self._newest, now)
            self._tidied_at = now

    def _is_damaged(self) -> bool:
        try:
            return not files.is_sound(self._backups.database)
        except _FAILURES:
            return False

    async def _note(self, failure: str | None) -> None:
        if failure == self._noted:
            return
        with despite_refusal("a note of the backup"):
            await self._database.write(partial(upkeep.note_backup_failure, reason=failure))
            self._noted = failure


def _reason(error: Exception) -> str:
    if isinstance(error, SQLAlchemyError):
        return explain(error)
    return (isinstance(error, OSError) and error.strerror) or str(error)
