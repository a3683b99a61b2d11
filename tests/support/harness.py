"""The real bot and the local server in one process, with the clock and the shuffle in the test's hands."""

import asyncio
import logging
import random
from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from pydantic import SecretStr
from sqlalchemy import func, select, text

from tests.support.app_player import APP_NAME
from tests.support.friends import Friends
from tests.support.postgres import free_port
from tests.support.wire import check_call
from zkbot.bot.app import App
from zkbot.bot.chores import PRUNE_EVERY
from zkbot.bot.slips import DOUBLE_TAP
from zkbot.bot.world import world_for
from zkbot.demo import LocalTelegram
from zkbot.settings import Settings
from zkbot.store import models, upkeep


def prague(*moment):
    return datetime(*moment, tzinfo=ZoneInfo("Europe/Prague")).timestamp()


class LastSeatDeals(random.Random):
    """So that the first to sit down moves first."""

    def choice(self, seats):
        return seats[-1]


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


class Harness:
    """On leaving, it checks every request against aiogram's models, and that no 429 or error came up."""

    def __init__(self, database_url, *, now=None, seed=1, framed=False, **settings):
        self.framed = framed  # Whether the local server's page may show the Mini App.
        self.now = now or prague(2027, 1, 15, 12)
        self.decks = []
        self.chance = random.Random(seed)
        self.errors = Errors()
        self.tg = LocalTelegram(clock=lambda: self.now, rate=settings.get("rate", 0))
        self.tg.ephemeral_counts = settings.get("ephemeral_counts", True)
        self.settings = {"rate": 0, "database_url": SecretStr(database_url), **settings}
        self.app = None
        self._tapped = {}

    async def __aenter__(self):
        logging.getLogger("zkbot").addHandler(self.errors)
        await self.tg.start()
        await self.start()
        return self

    async def __aexit__(self, failed, *_):
        await self.stop()
        await self.tg.stop()
        logging.getLogger("zkbot").removeHandler(self.errors)
        assert not self.errors.lines, "\n".join(self.errors.lines)
        if not failed:
            assert self.tg.flood_errors == 0
            for call in self.tg.calls:
                check_call(call)

    async def start(self):
        settings = Settings.model_construct(
            token=SecretStr(self.tg.token), api_url=self.tg.url, **self.settings
        )
        lots = LastSeatDeals(0)
        world = replace(world_for(settings), clock=lambda: self.now, shuffle=self._shuffle, lots=lots)
        self.app = App(settings, world, use_proxy=False, stand_in=[self.tg.url] * self.framed)
        await self.app.start()
        await self.settle()

    async def stop(self):
        if self.app:
            await self.app.stop()
            self.app = None

    async def restart(self, down_for=0):
        await self.stop()
        self.now += down_for
        await self.start()

    async def settle(self):
        """Until the bot has done all that it will do at this moment."""
        async with asyncio.timeout(60):
            while self.tg.unconfirmed or not self.app.hearing():
                await asyncio.sleep(0.001)
            await self.app.catch_up()

    async def wait(self, seconds):
        """Let time pass with the bot running, stopping at each moment that it has planned something for."""
        end = self.now + seconds
        await self.settle()
        while self.now < end:
            planned = await self.app.database.read(self._next_plan)
            # The skipped seconds were no outage.
            await self.app.database.write(partial(self._skip_to, moment=min(planned or end, end)))
            await self.settle()
        if seconds >= PRUNE_EVERY:  # The scheduler goes by the real clock.
            await self.app.chores.prune()

    async def sql(self, statement, **params):
        def run(conn):
            result = conn.execute(text(statement), params)
            return [tuple(row) for row in result] if result.returns_rows else None

        return await self.app.database.write(run)

    async def say(self, person, chat, words, **how):
        message = person.say(chat, words, **how)
        await self.settle()
        return message

    async def tap(self, person, chat, label):
        message, button = person.button(chat, label)
        return await self.press(person, message, button.data)

    async def press(self, person, message, data):
        """A deliberate tap: never so soon after the last that it would be taken for a double one."""
        if self.settings["rate"] and self._tapped.get(person) == self.now:
            await self.wait(DOUBLE_TAP)
        self._tapped[person] = self.now
        tap = person.press(message, data)
        await self.settle()
        return tap.toast

    async def group_of(self, *names, title="Chalupa", **kind):
        """A group with the bot in it. The first person is its admin."""
        people = [self.tg.person(*name.split("|")) if isinstance(name, str) else name for name in names]
        chat = self.tg.group(title, people, admins=people[:1], **kind)
        chat.add_bot(people[0])
        await self.settle()
        return Friends(self, chat, people)

    def expect_errors(self, containing):
        assert any(containing in line for line in self.errors.lines), self.errors.lines
        self.errors.lines.clear()

    def _shuffle(self, cards):
        return self.decks.pop(0) if self.decks else tuple(self.chance.sample(cards, len(cards)))

    def _next_plan(self, conn):
        columns = (models.groups.c.deadline, models.screens.c.due_at)
        return min(
            filter(None, (conn.scalar(select(func.min(c)).where(c > self.now)) for c in columns)),
            default=None,
        )

    def _skip_to(self, conn, moment):
        upkeep.beat(conn, self.now)
        conn.execute(models.pulse.update().values(at=moment))
        self.now = moment


def with_app(database_url, name=APP_NAME, webhook=False, **settings):
    """A harness whose bot serves the Mini App."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/app"
    settings["webhook_url"] = f"http://127.0.0.1:{port}/hook" if webhook else None
    harness = Harness(database_url, app_url=url, app_name=name, host="127.0.0.1", port=port, **settings)
    harness.tg.apps[APP_NAME] = url
    return harness
