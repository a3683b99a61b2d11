"""Looks after a running bot every few seconds. It is no scheduled job, as those go by the wall clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime

from apscheduler.schedulers.base import BaseScheduler

from zkbot.bot.faults import despite_refusal

log = logging.getLogger(__name__)

WATCH_EVERY = 5.0


async def keep_watch(scheduler: BaseScheduler, looks: Sequence[Callable[[], Awaitable[None]]]) -> None:
    while True:
        await asyncio.sleep(WATCH_EVERY)
        _hurry_the_jobs(scheduler)
        try:
            with despite_refusal("the watch"):
                for look in looks:
                    await look()
        except Exception:
            log.exception("The watch failed.")


def _hurry_the_jobs(scheduler: BaseScheduler) -> None:
    """Run the jobs that a clock set back has left far ahead, as APScheduler would wait for it to catch up."""
    now = datetime.now(UTC)
    for job in scheduler.get_jobs():
        if job.next_run_time > now + 2 * job.trigger.interval:
            job.modify(next_run_time=now)
