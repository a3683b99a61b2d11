"""Wiring: the parts of a running bot, started and stopped in order."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC

from aiohttp.web import AppRunner
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram.error import RetryAfter, TelegramError

from zkbot.bot import command_menus, web
from zkbot.bot.api import ALLOWED_UPDATES, Api
from zkbot.bot.handler import Handler
from zkbot.bot.polling import Poller
from zkbot.bot.sender.loop import Sender
from zkbot.bot.sender.pacing import Limits
from zkbot.bot.sweep import Sweeper
from zkbot.bot.tasks import Tasks
from zkbot.bot.thinker import Thinker
from zkbot.errors import Fatal
from zkbot.games.world import World
from zkbot.settings import Settings
from zkbot.store import budgets
from zkbot.store.database import Database

log = logging.getLogger(__name__)

_DRAIN = 3  # Seconds. Hosts kill a process about 10 s after asking it to stop.


def world_for(settings: Settings) -> World:
    return World(
        paced=settings.rate > 0,
        language=settings.language,
        private_hands=settings.hands == "private",
        allowed_chats=settings.allowed_chats,
    )


class App:
    def __init__(self, settings: Settings, world: World | None = None, use_proxy: bool = True) -> None:
        self._settings = settings
        self._world = world = world or world_for(settings)
        self._api = Api(settings.require_token(), settings.api_url, use_proxy)
        self.database = Database(settings.database)
        self._tasks = Tasks()
        self._loops = Tasks()
        self._thinker = Thinker(world)
        self._sender = Sender(
            self._api, self.database, world, Limits(settings.rate, settings.ephemeral_counts)
        )
        self._handler = Handler(self._api, self.database, world, self._tasks, self._thinker, self._committed)
        self._poller = Poller(self._api, self._handler, self._tasks)
        self._sweeper = Sweeper(
            self.database, world, self._tasks, self._thinker, self._committed, self.hearing
        )
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        self._intake = Tasks()
        self._web: AppRunner | None = None
        self._stopping = False

    async def start(self) -> None:
        settings = self._settings
        await self._api.open()
        if self.database.sqlite and not settings.webhook_url:
            # A poller on SQLite is alone, so any call in flight died with the process before it.
            await self.database.write(budgets.release_all)
        if settings.webhook_url or settings.port:
            self._web = await web.serve(settings, self._handler, self.database, self._tasks)
        await self._choose_intake()
        self._loops.start(self._sender.run())
        self._tasks.start(
            command_menus.register(self._api, settings.language, ephemeral=settings.hands == "both")
        )
        # By default APScheduler discards a run that is over a second late.
        self._scheduler.add_job(
            self._sweeper.tick, "interval", seconds=1, misfire_grace_time=None, coalesce=True
        )
        self._scheduler.start()
        log.info(
            "@%s is running (%s).", self._api.bot.username, "webhook" if settings.webhook_url else "polling"
        )

    async def catch_up(self) -> None:
        """Return once all that is due now has been done and sent."""
        while True:
            self._sweeper.wake()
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

    async def _choose_intake(self) -> None:
        settings = self._settings
        try:
            if settings.webhook_url:
                params = {"url": settings.webhook_url, "secret_token": settings.require_webhook_secret()}
                await self._set_webhook({**params, "allowed_updates": ALLOWED_UPDATES})
            else:
                await self._api.call("deleteWebhook", {})
                self._intake.start(self._poller.run())
        except TelegramError as error:
            raise Fatal(f"The Bot API server refused to set up updates: {error}.") from None

    async def _set_webhook(self, params: dict[str, object]) -> None:
        try:
            await self._api.call("setWebhook", params)
        except RetryAfter:
            await asyncio.sleep(2)  # Workers that start together all ask at once.
            with suppress(RetryAfter):
                await self._api.call("setWebhook", params)

    def hearing(self) -> bool:
        return not self._stopping and (bool(self._settings.webhook_url) or self._poller.hearing)

    def _committed(self, deadline: float | None) -> None:
        self._sender.wake()
        if deadline is not None and deadline <= self._world.clock():
            self._sweeper.wake()
