"""Attending to every deadline that is due."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from zkbot.bot import metrics
from zkbot.bot.chores import Chores
from zkbot.bot.faults import database_refused, despite_refusal
from zkbot.bot.tasks import Job, Tasks
from zkbot.bot.thinker import Thinker
from zkbot.games.clock import deadlines
from zkbot.games.core.world import World
from zkbot.store import groups
from zkbot.store.database import Database

log = logging.getLogger(__name__)


@dataclass
class Sweeper:
    database: Database
    world: World
    tasks: Tasks
    thinker: Thinker
    chores: Chores
    hearing: Callable[[], bool]
    make_sure: Callable[[], Awaitable[None]] | None  # Brings `hearing` up to date.

    def __post_init__(self) -> None:
        self.job = Job(self.tasks, self._sweep)

    async def _sweep(self) -> None:
        if not self.hearing():
            return
        with despite_refusal("the sweep"):
            due = await self.database.read(partial(groups.due, now=self.world.clock()))
            if due and self.make_sure:
                await self.make_sure()
            if not due:
                await self._notice_outage()
            for group in due:
                await self._notice_outage()  # If the one before froze, this one gets the time back.
                if self.hearing():
                    await self._attend(group)

    async def _notice_outage(self) -> None:
        if self.hearing() and await self.chores.beat_if_overdue():
            self.job.wake()

    async def _attend(self, group: int) -> None:
        try:
            thought = await self.database.write(partial(deadlines.attend, world=self.world, group_id=group))
        except Exception as error:
            await self._set_aside(group, error, table=None)
            return
        metrics.DEADLINES.inc()
        self.job.wake()  # The next deadline may already be due.
        if thought:
            self.tasks.start(self._think(thought))

    async def _think(self, thought: deadlines.Thought) -> None:
        try:
            move = await self.thinker.choose(thought.level, thought.view, thought.history)
            play = partial(deadlines.play_thought, world=self.world, thought=thought, move=move)
            await self.database.write(play)
        except Exception as error:
            await self._set_aside(thought.group, error, thought.table)

    async def _set_aside(self, group: int, error: Exception, table: int | None) -> None:
        """Take a game that fails out of the others' way, unless it is the database that fails."""
        if database_refused(error, f"a deadline of group {group}"):
            return
        log.error("A deadline of group %d failed.", group, exc_info=error)
        try:
            await self.database.write(
                partial(deadlines.set_aside, world=self.world, group_id=group, table=table)
            )
        except Exception:
            log.exception("Group %d could not be set aside either.", group)
