"""Two real webhook workers that share nothing but PostgreSQL."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import text

from tests.faults.table import STALE, calls_since, dealt
from tests.soak.screens import stale_screens
from tests.support.harness import Harness
from tests.support.postgres import free_port
from tests.support.process import BotProcess, until
from tests.support.worlds import a_world
from zkbot.games.core.room import enter
from zkbot.store import groups
from zkbot.store.database import connect, parse_url


class Fleet:
    def __init__(self, tg, all_friends, workers, engine):
        self.tg, self.all_friends, self.workers, self.engine = tg, all_friends, workers, engine

    def run(self, work):
        with self.engine.begin() as conn:
            return work(conn)

    def scalar(self, query):
        return self.run(lambda conn: conn.scalar(text(query)))

    def group(self, friends):
        return self.run(lambda conn: groups.lock_chat(conn, friends.chat.id))

    async def catch_up(self):
        async with asyncio.timeout(90):
            while self.tg.unconfirmed or self.run(lambda conn: list(stale_screens(conn, self.tg))):
                await asyncio.sleep(0.2)

    async def race_to_draw(self, friends):
        """The player on turn taps three times, and each tap reaches the workers thrice and at once."""
        group = self.group(friends)
        person, seat = friends.people[group.games[1].running.round.turn], group.games[1].running.on_turn
        taps = []
        for _ in range(3):
            taps.append(
                person.press(friends.hand(person), f"p:{group.id}:{group.stamp}:{seat.revision}:draw")
            )
            for _ in range(2):
                self.tg.repeat(self.tg.last_update)
        await until(lambda: not self.tg.unconfirmed, 60)
        return taps

    def make_reminder_due(self, friends):
        def rewind(conn):
            with enter(conn, a_world(), groups.lock_chat(conn, friends.chat.id)) as room:
                clock = room.at(1).deal.clock
                clock.started, clock.excused_until = room.now - 100, room.now

        self.run(rewind)


@pytest.fixture
def fleet(postgres_url, tmp_path):
    @asynccontextmanager
    async def running(rate):
        async with Harness(postgres_url, now=time.time()) as harness:
            all_friends = [await dealt(harness) for _ in range(3)]
            for friends in all_friends:
                await friends.set(pace=300)
            await harness.stop()

            tg, ports, engine = harness.tg, (free_port(), free_port()), connect(parse_url(postgres_url))
            tg.clock, tg.rate = time.time, rate
            tg.webhook_targets = [f"http://127.0.0.1:{port}/hook" for port in ports]
            shared = {"ZKBOT_WEBHOOK_URL": tg.webhook_targets[0], "ZKBOT_RATE": rate}
            first, second = (BotProcess(tg, postgres_url, tmp_path, PORT=port, **shared) for port in ports)
            try:
                async with first, second:
                    yield Fleet(tg, all_friends, (first, second), engine)
            finally:
                engine.dispose()
            assert "Traceback" not in first.log + second.log

    return running


async def test_racing_taps_make_one_move_even_while_a_worker_is_killed(fleet):
    async with fleet(rate=0) as both:
        for lap in range(1, 9):
            races = asyncio.gather(*map(both.race_to_draw, both.all_friends))
            if lap == 5:
                await until(lambda: both.scalar("SELECT count(*) FROM moves") > 12)
                await both.workers[0].kill()
            for taps in await races:
                assert sum(tap.toast is not None and tap.toast.text != STALE for tap in taps) <= 1
            assert [both.group(friends).games[1].running.moves for friends in both.all_friends] == [lap] * 3
        assert both.scalar("SELECT count(*) FROM moves") == 24
        await both.catch_up()  # The survivor takes over the dead worker's calls.


async def test_workers_share_one_budget_and_send_one_reminder(fleet):
    async with fleet(rate=20) as both:
        flooded, reminded, later = both.all_friends
        start = len(both.tg.calls)
        for command in ["/help", "/rules", "/leaderboard", "/season", "/correct", "/settings", "/join"] * 3:
            flooded.people[0].say(flooded.chat, command)
        await until(lambda: len(calls_since(both, start, flooded.chat)) >= 7, 60)
        assert both.tg.flood_errors == 0

        with both.engine.begin() as conn:
            # A sweep reads this table once it holds the group, so both are caught at the same deadline.
            conn.execute(text("LOCK TABLE outages"))
            both.make_reminder_due(reminded)
            await until(lambda: both.scalar("SELECT count(*) FROM pg_locks WHERE NOT granted") >= 2)
        await until(lambda: reminded.showing("jsi na tahu"))
        await until(lambda: both.scalar("SELECT shown FROM screens WHERE kind = 'reminder'"))

        await both.workers[1].kill()
        both.make_reminder_due(later)
        await until(lambda: later.showing("jsi na tahu"))
        sent = [e.chat for e in both.tg.exposures if "jsi na tahu" in e.text]
        assert sent == [reminded.chat, later.chat]
        assert both.scalar("SELECT max(wanted) FROM screens WHERE kind = 'reminder'") == 1
