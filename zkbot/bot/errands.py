"""Stored work that needs Telegram and takes a while: imports, and the weekly copies of leagues."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from telegram.error import NetworkError

from zkbot.bot import membership
from zkbot.bot.api import Api
from zkbot.bot.faults import despite_refusal
from zkbot.bot.tasks import Job, Tasks
from zkbot.chat.league import copies as copy_messages
from zkbot.games.core.actor import Person
from zkbot.games.core.world import World
from zkbot.store import copies, imports
from zkbot.store.copies import Copy
from zkbot.store.database import Database
from zkbot.store.league_file import staging
from zkbot.values.options import HOUR

if TYPE_CHECKING:
    from zkbot.bot.importer import Importer

LOOK_EVERY = 60
_ABANDONED_AFTER = 6 * HOUR


@dataclass
class Errands:
    """Runs the errands one at a time, which bounds the memory that they take."""

    api: Api
    database: Database
    world: World
    tasks: Tasks

    def __post_init__(self) -> None:
        self.job = Job(self.tasks, self._run)
        self.database.subscribe(lambda change: self.job.wake() if change.errand else None)

    async def _run(self) -> None:
        with despite_refusal("an import or a copy of a league"):
            while await self._run_next():
                pass

    async def _run_next(self) -> bool:
        """Run the next errand. False if none is due."""
        now = self.world.clock()
        job, copy, stages = await self.database.read(
            lambda conn: (
                imports.next_due(conn, now),
                copies.next_due(conn, now),
                staging.abandoned(conn, now - _ABANDONED_AFTER),
            )
        )
        if job:
            await self._importer().work_on(job)
        elif copy:
            await self._send(copy)
        elif stages:
            await self._importer().clear(stages[0])
        return bool(job or copy or stages)

    def _importer(self) -> "Importer":
        from zkbot.bot.importer import Importer  # Late, as most bots never import a league.

        return Importer(self.api, self.database, self.world)

    async def _send(self, due: Copy) -> None:
        from zkbot.store.league_file import writing

        # Should anything fail from here on, it is tried again in an hour.
        retry = partial(copies.postpone, copy=due, until=self.world.clock() + HOUR, digest=due.digest)
        if (copy := await self.database.write(retry)) is None:
            return
        try:
            actor = await membership.identify(self.api, copy.chat_id, Person(copy.user_id, "", "", None))
        except NetworkError:
            return
        if actor.admin:
            digest = await self.database.slow_read(partial(writing.digest, group=copy.group_id))
            await self.database.write(partial(copy_messages.send, world=self.world, copy=copy, digest=digest))
        else:
            await self.database.write(partial(copy_messages.cancel, world=self.world, copy=copy))
