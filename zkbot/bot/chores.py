"""Periodic upkeep, as scheduled jobs."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from zkbot.bot.faults import database_refused
from zkbot.games.core.world import World
from zkbot.games.league import upgrading
from zkbot.store import upkeep
from zkbot.store.database import Database

log = logging.getLogger(__name__)

PRUNE_EVERY = 60


@dataclass
class Chores:
    database: Database
    world: World
    hearing: Callable[[], bool]

    async def beat(self) -> None:
        """A deaf bot has no pulse, which is how its players get the time back."""
        if self.hearing():
            await self._try(self._beat, "the pulse")

    async def prune(self) -> None:
        await self._try(lambda conn: upkeep.prune(conn, self.world.clock()), "the pruning")

    async def derive_old_leagues(self) -> None:
        """Derive the leagues that an upgrade has left. What is left undone is taken up at the next start."""
        try:
            while found := await self.database.slow_read(upgrading.derive_next):
                group, derivation = found
                await self.database.write(
                    partial(upgrading.save, world=self.world, group_id=group, derivation=derivation)
                )
        except Exception as error:
            if not database_refused(error, "deriving an old league"):
                raise

    async def beat_if_overdue(self) -> bool:
        """True after an outage, or when the clock was set back."""
        overdue = await self.database.read(partial(upkeep.is_overdue, now=self.world.clock()))
        if overdue:
            await self.database.write(self._beat)
        return overdue

    def _beat(self, conn: Connection) -> None:
        if stepped := upkeep.beat(conn, self.world.clock()):
            log.warning("The clock was set back by %d s, and all that waits was brought forward.", stepped)

    async def _try(self, work: Callable[[Connection], None], what: str) -> None:
        try:
            await self.database.write(work)
        except Exception as error:
            if not database_refused(error, what):
                raise
