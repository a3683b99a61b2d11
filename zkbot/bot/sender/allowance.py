"""The limits in force: the operator's, until a 429 shows that ephemeral calls count after all."""

import logging
from collections.abc import Callable

from sqlalchemy import Connection

from zkbot.bot import metrics
from zkbot.bot.faults import database_refused
from zkbot.bot.sender.delivery import Report, Trouble
from zkbot.bot.sender.pacing import Limits
from zkbot.store import ephemeral_flood, outbox
from zkbot.store.database import Database

log = logging.getLogger(__name__)

COUNTING_AGAIN = (
    "A group with hands in it got a 429 while ZKBOT_EPHEMERAL_COUNTS was false, so the bot counts ephemeral "
    "calls again: set it to true. After one start with true, false is heeded again."
)


class Allowance:
    def __init__(self, database: Database, configured: Limits, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self.limits = configured

    async def start(self) -> None:
        metrics.COUNTING_AGAIN.set(0)
        if not self.limits.ephemeral_counts:
            await self.refresh()
        elif await self._database.read(ephemeral_flood.is_noted):
            await self._database.write(ephemeral_flood.forget)

    async def refresh(self) -> None:
        """Follow a 429 that another worker or an earlier process got."""
        if not self.limits.ephemeral_counts and await self._database.read(ephemeral_flood.is_noted):
            self._count_again()

    async def note(self, report: Report) -> None:
        """Go back to counting, for all workers, if this call got a 429 in a group that has hands in it."""
        if report.trouble is not Trouble.FLOOD or self.limits.ephemeral_counts:
            return

        def record(conn: Connection) -> None:
            screens = outbox.in_chat(conn, report.delivery.screen.chat_id)
            if any(screen.kind == outbox.Kind.PANEL for screen in screens):
                ephemeral_flood.note(conn, self._clock())

        try:
            await self._database.write(record)
            await self.refresh()
        except Exception as error:
            if not database_refused(error, "the record of a 429"):
                raise

    def _count_again(self) -> None:
        if not self.limits.ephemeral_counts:  # Several calls may have been refused at once.
            self.limits = self.limits._replace(ephemeral_counts=True)
            metrics.COUNTING_AGAIN.set(1)
            log.warning(COUNTING_AGAIN)
