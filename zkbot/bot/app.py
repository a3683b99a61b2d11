"""Wiring: the parts of a running bot, started and stopped in order."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram.error import TelegramError

from zkbot.bot import command_menus, membership
from zkbot.bot.api import REJECTED, Api
from zkbot.bot.chores import PRUNE_EVERY, Chores
from zkbot.bot.errands import LOOK_EVERY, Errands
from zkbot.bot.handler import Handler
from zkbot.bot.hearing import Cause, Hearing
from zkbot.bot.inbox import Inbox
from zkbot.bot.polling import Poller
from zkbot.bot.sender.allowance import Allowance
from zkbot.bot.sender.loop import Sender
from zkbot.bot.sender.pacing import Limits
from zkbot.bot.sweep import Sweeper
from zkbot.bot.tasks import Tasks
from zkbot.bot.thinker import Thinker
from zkbot.bot.watch import keep_watch
from zkbot.bot.webhook import Webhook
from zkbot.bot.world import world_for
from zkbot.errors import Fatal
from zkbot.games.core.world import World
from zkbot.settings import Settings
from zkbot.store import budgets, upkeep
from zkbot.store.database import Committed, Database

if TYPE_CHECKING:
    from aiohttp.web import Application, AppRunner

log = logging.getLogger(__name__)

_DRAIN = 3  # Seconds. Hosts kill a process about 10 s after asking it to stop.


class App:
    def __init__(
        self,
        settings: Settings,
        world: World | None = None,
        use_proxy: bool = True,
        stand_in: Sequence[str] = (),
    ) -> None:
        """`stand_in` has the origins of a page that frames the Mini App in Telegram's place."""
        self._stand_in = stand_in
        self._settings = settings
        self._api = Api(settings.require_token(), settings.api_url, use_proxy)
        self.database = Database(settings.database)
        world = world or world_for(settings)
        configured = Limits(settings.rate, settings.ephemeral_counts)
        self._allowance = allowance = Allowance(self.database, configured, world.clock)
        self.world = world = replace(world, unhurried=lambda: allowance.limits.unhurried)
        self._tasks = Tasks()
        self._loops = Tasks()
        self._thinker = Thinker(world)
        self._sender = Sender(self._api, self.database, world, allowance)
        self._handler = Handler(
            self._api, self.database, world, self._tasks, self._thinker, hurry=self._sender.hurry
        )
        self._hearing = Hearing()
        self._noted: Cause | None = None
        self._inbox = Inbox(self._handler, self._tasks)
        self._poller = Poller(self._api, self._inbox, self._hearing)
        url = settings.webhook_url
        self._webhook = Webhook(self._api, url, self._hearing, world.clock) if url else None
        look = self._webhook.look if self._webhook else None
        self.chores = Chores(self.database, world, self.hearing)
        self._sweep = Sweeper(
            self.database, world, self._tasks, self._thinker, self.chores, self.hearing, look
        ).job
        self.database.subscribe(self._committed)
        self._errands = Errands(self._api, self.database, world, self._tasks).job
        # By default APScheduler discards a run that is over a second late.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        self._intake = Tasks()
        self._web: AppRunner | None = None
        self._vital: list[asyncio.Task[Any]] = []  # Without one of these, the bot would only seem to run.
        self._stopping = False

    async def start(self) -> None:
        settings = self._settings
        await self._api.open()
        await self._allowance.start()
        if self.database.sqlite and not settings.webhook_url:
            # A poller on SQLite is alone, so any call in flight died with the process before it.
            await self.database.write(budgets.release_all)
        if settings.webhook_url or settings.port or settings.app_url:
            from zkbot.bot import web  # Late, as most pollers serve nothing.

            answered = self._webhook.answered if self._webhook else None
            self._web = await web.serve(
                settings, self._handler, self.database, self._tasks, answered, self._add_mini_app
            )
        await self._inbox.resume()
        await self._choose_intake()
        self._vital.append(self._loops.start(self._sender.run()))
        self._tasks.start(
            command_menus.register(self._api, settings.language, ephemeral=settings.hands == "both")
        )
        self._scheduler.add_job(self._sweep.tick, "interval", seconds=1, id="sweep")
        for chore, seconds in ((self.chores.beat, upkeep.PULSE_EVERY), (self.chores.prune, PRUNE_EVERY)):
            self._scheduler.add_job(self._begin, "interval", [chore], seconds=seconds)
        self._scheduler.add_job(self._errands.tick, "interval", seconds=LOOK_EVERY)
        self._scheduler.start()
        self._tasks.start(self.chores.derive_old_leagues())
        looks = [self._note_deafness, self._inbox.resume, self._allowance.refresh]
        self._intake.start(
            keep_watch(self._scheduler, [self._webhook.look, *looks] if self._webhook else looks)
        )
        log.info(
            "@%s is running (%s).", self._api.bot.username, "webhook" if settings.webhook_url else "polling"
        )

    async def until_failed(self) -> NoReturn:
        """Wait until the bot cannot go on, and raise `Fatal` or the database's `Unusable`."""
        rejected = self._loops.start(self._api.rejected.wait())
        unusable = self._loops.start(self.database.until_unusable())
        await asyncio.wait([rejected, unusable, *self._vital], return_when=asyncio.FIRST_COMPLETED)
        if unusable.done():
            raise unusable.result()
        raise Fatal(REJECTED if self._api.rejected.is_set() else "Stopped after the failure above.")

    async def catch_up(self) -> None:
        """Return once all that is due now has been done and sent."""
        self._sweep.wake()  # What falls due later wakes these two itself.
        self._errands.wake()
        while True:
            await self._tasks.finish()
            if not await self._sender.flush() and not self._tasks:
                return

    async def stop(self) -> None:
        self._stopping = True
        if self._scheduler.running:
            self._scheduler.pause()
        await self._intake.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN):
                if self._web:
                    await self._web.cleanup()
                await self._tasks.finish()
                if self._loops:
                    await self._sender.flush()
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)  # Not sooner: it logs an error for a run that it cancels.
        await self._tasks.cancel()
        await self._loops.cancel()
        await self._sender.close()
        await self._api.close()
        self._thinker.close()
        self.database.close()

    def _add_mini_app(self, server: "Application") -> None:
        if url := self._settings.app_url:
            # Late, so that a bot with no app pays nothing for it.
            from zkbot.miniapp import live, serving

            tables = live.LiveTables(
                self.database,
                self.world,
                partial(membership.identify, self._api),
                self._thinker.advise,
                self._tasks.start,
            )
            serving.serve(server, url, self._settings.require_token(), tables, self._stand_in)

    async def _choose_intake(self) -> None:
        try:
            if self._webhook:
                await self._webhook.register(self._settings.require_webhook_secret())
            else:
                await self._poller.remove_webhook()
                self._vital.append(self._intake.start(self._poller.run()))
        except TelegramError as error:
            raise Fatal(f"The Bot API server refused to set up updates: {error}.") from None

    async def _begin(self, chore: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Start a chore as a task of ours, so that a stop waits for it."""
        self._tasks.start(chore())

    async def _note_deafness(self) -> None:
        cause = self._hearing.cause
        if cause or self._noted:
            note = partial(upkeep.note_deafness, cause=cause.label if cause else None, now=self.world.clock())
            await self.database.write(note)
            self._noted = cause

    def hearing(self) -> bool:
        return not self._stopping and self._hearing.sound

    def _committed(self, change: Committed) -> None:
        self._sender.wake()
        if change.deadline is not None and change.deadline <= self.world.clock():
            self._sweep.wake()
