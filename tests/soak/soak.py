"""Many groups play through a real process, under faults, while it is killed at random moments.

The seed fixes the soak's own choices. The bot's shuffles and the machine's timing differ on every run.
"""

import asyncio
import random
import signal
from contextlib import asynccontextmanager, contextmanager

from sqlalchemy import func, select

from tests.soak.books import Books
from tests.soak.cup_party import CupParty
from tests.soak.disruptions import Disruptions
from tests.soak.keeper import Keeper
from tests.soak.party import parties_of
from tests.soak.restarts import Restarts
from tests.soak.screens import stale_screens
from tests.support.app_player import app_environment
from tests.support.worlds import a_world
from zkbot.demo import LocalTelegram
from zkbot.store import models
from zkbot.store.database import connect, parse_url

FAILING_CALLS = 0.04
AUDIT_EVERY = 10  # Kills. Later play would repair a stale screen, so screens are also checked on the way.
LONGEST_LIFE = 300  # Calls. Counted rather than timed, so that a slow machine plays as much as a fast one.
PATIENCE = 90
CROWD = 20  # People who write the backlog, each in their private chat.


class Soak:
    def __init__(self, folder, kills, seed, groups, rate=0, backlog=0, url=None):
        self.folder, self.kills, self.backlog = folder, kills, backlog
        self.patience = PATIENCE * (4 if rate else 1)
        self.chance = random.Random(seed)
        self.url = url or f"sqlite:///{folder / 'soak.sqlite3'}"
        self.tg = LocalTelegram(rate=rate)
        self.app = app_environment(self.tg)
        self.world = a_world(app_url=self.app["ZKBOT_APP_URL"], app_name=self.app["ZKBOT_APP_NAME"])
        self.groups = [parties_of(self.tg, number, self._split()) for number in range(groups)]
        self.parties = [party for group in self.groups for party in group]
        self.disruptions = Disruptions(self.tg, self.parties, self._split())
        self.keepers = [
            Keeper(self.disruptions, first.chat, first.people[0], self._split()) for first, *_ in self.groups
        ]
        self.cup = CupParty(self.tg, self._split())
        self.faults = []  # Found on the way.
        self.audits = 0
        self.crowd = [self.tg.person("Host") for _ in range(CROWD if backlog else 0)]
        self.backlogged = set()  # Update ids.

    async def run(self, progress=lambda kills: None):
        await self.tg.start()
        try:
            async with Restarts(self.tg, self.url, self.folder, self.tg.rate, **self.app) as restarts:
                await restarts.begin()
                await asyncio.wait_for(self.tg.listening.wait(), PATIENCE)
                await asyncio.gather(*map(self._sit_down, self.groups))
                for first in range(0, self.kills, AUDIT_EVERY):
                    async with self._playing():
                        for _ in range(min(AUDIT_EVERY, self.kills - first)):
                            await self._kill_and_restart(restarts)
                        if self.backlog:
                            await self._stop_under_a_backlog(restarts)
                        if first + AUDIT_EVERY >= self.kills:
                            await self._until(self._has_a_result, "no round was finished")
                            await self._until(self._has_a_correction, "no written round was put right")
                            await self._until(self._has_a_cup, "no cup was played to its end")
                    await self._audit()
                    progress(min(first + AUDIT_EVERY, self.kills))
                await self._terminate(restarts)
                if self.tg.flood_errors:
                    self.faults.append(f"{self.tg.flood_errors} calls were over the limit")
        finally:
            await self.tg.stop()

    @contextmanager
    def reading(self):
        """Whatever is changed through this connection is rolled back."""
        engine = connect(parse_url(self.url), begin="BEGIN")
        try:
            with engine.connect() as conn:
                if conn.dialect.name != "sqlite":
                    conn.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                    conn.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                yield conn
        finally:
            engine.dispose()

    @property
    def app_seats(self):
        return [seat for party in self.parties for seat in party.app_seats]

    def books(self, conn):
        taps = [tap for each in (*self.parties, *self.app_seats) for tap in each.taps]
        return Books(
            conn,
            self.tg,
            taps,
            self.disruptions.deleted,
            (self.folder / "bot.log").read_text(),
            self.app_seats,
            self.world,
            self.keepers,
            self.cup,
        )

    async def _sit_down(self, parties):
        for party in parties:
            await party.sit_down()

    @asynccontextmanager
    async def _playing(self):
        self.tg.chaos(self._split(), FAILING_CALLS)
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(each.play())
                for each in (*self.parties, *self.app_seats, *self.keepers, self.cup)
            ]
            tasks.append(group.create_task(self.disruptions.run()))
            yield
            for task in tasks:
                task.cancel()
        self.tg.heal()

    async def _kill_and_restart(self, restarts):
        last_call = len(self.tg.calls) + self.chance.randrange(LONGEST_LIFE)
        await self._until(lambda: len(self.tg.calls) >= last_call, "the bot fell silent", every=0.005)
        await asyncio.sleep(self.chance.uniform(0, 0.05))
        if (code := await restarts.end(signal.SIGKILL)) != -signal.SIGKILL:
            self.faults.append(f"the bot ended by itself, with exit code {code}")
        await restarts.begin()

    async def _stop_under_a_backlog(self, restarts):
        for _ in range(self.backlog):
            person = self.chance.choice(self.crowd)
            person.say(person.private, "/help")
            self.backlogged.add(self.tg.last_update["update_id"])
        left = self.chance.randrange(self.backlog // 2, self.backlog)
        await self._until(lambda: self.tg.unconfirmed <= left, "the backlog was not read", every=0.005)
        await self._terminate(restarts)
        await restarts.begin()

    async def _terminate(self, restarts):
        if code := await asyncio.wait_for(restarts.end(signal.SIGTERM), 10):
            self.faults.append(f"SIGTERM ended in exit code {code}")

    def lost(self, conn):
        """The commands of the backlogs that have not been handled."""
        return self.backlogged - set(conn.scalars(select(models.updates.c.id)))

    def _none_lost(self):
        with self.reading() as conn:
            return not self.lost(conn)

    async def _audit(self):
        self.audits += 1
        stale = []

        def caught_up():
            with self.reading() as conn:
                stale[:] = stale_screens(conn, self.tg, self.disruptions.deleted, self.world)
            return not stale

        await self._until(lambda: not self.tg.unconfirmed, "updates were left unread")
        await self._until(self._none_lost, "commands of a backlog were lost", every=0.3)
        await self._until(caught_up, f"audit {self.audits} failed", every=0.3)
        self.faults += stale

    def _has_a_cup(self):
        with self.reading() as conn:
            return self.cup.ended(conn)

    def _has_a_result(self):
        with self.reading() as conn:
            played = select(func.count()).select_from(models.results.join(models.rounds).join(models.groups))
            not_the_cup = models.groups.c.chat_id != self.cup.chat.id
            return conn.scalar(played.where(~models.rounds.c.real_cards, not_the_cup))

    def _has_a_correction(self):
        return any(order % 2 for keeper in self.keepers for order in keeper.answered().values())

    async def _until(self, condition, otherwise, every=0.1):
        for _ in range(int(self.patience / every)):
            if condition():
                return
            await asyncio.sleep(every)
        self.faults.append(otherwise)

    def _split(self):
        return random.Random(self.chance.random())
