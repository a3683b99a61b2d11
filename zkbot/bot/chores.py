"""Periodic upkeep, as scheduled jobs."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from zkbot.bot.faults import despite_refusal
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
        """Record the pulse, unless the bot is deaf: a gap in it gives the players their time back."""
        if self.hearing():
            with despite_refusal("the pulse"):
                await self.database.write(self._beat)

    async def prune(self) -> None:
        with despite_refusal("the pruning"):
            await self.database.write(lambda conn: upkeep.prune(conn, self.world.clock()))

    async def derive_old_leagues(self) -> None:
        """Derive the leagues that an upgrade has left. What is left undone is taken up at the next start."""
        with despite_refusal("deriving an old league"):
            while found := await self.database.slow_read(upgrading.derive_next):
                group, derivation = found
                await self.database.write(
                    partial(upgrading.save, world=self.world, group_id=group, derivation=derivation)
                )

    async def beat_if_overdue(self) -> bool:
        """Record the pulse after an outage, or when the clock was set back. True if it did."""
        overdue = await self.database.read(partial(upkeep.is_overdue, now=self.world.clock()))
        if overdue:
            await self.database.write(self._beat)
        return overdue

    def _beat(self, conn: Connection) -> None:
        if stepped := upkeep.beat(conn, self.world.clock()):
            log.warning("The clock was set back by %d s, and all that waits was brought forward.", stepped)
