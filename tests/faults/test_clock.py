"""A system clock that is set back, and a budget that must not be reset."""

import time
from datetime import UTC, datetime, timedelta

from tests.faults.table import dealt, limit_to_twenty, moves, stale
from tests.support.harness import Harness
from tests.support.process import until
from zkbot.bot import watch
from zkbot.values.options import HOUR


async def test_after_the_clock_is_set_back_screens_and_timeouts_go_on(harness):
    jana, petr = friends = await dealt(harness)
    await limit_to_twenty(harness)
    await friends.play(jana, "8g")
    await harness.wait(5)
    harness.tg.fail("429", chat=friends.chat, retry_after=7)
    await friends.play(petr, "8r")
    await harness.wait(2)

    harness.tg.clock = lambda: harness.now + HOUR  # Telegram's own runs on.
    harness.now -= HOUR
    await harness.wait(1)
    assert await stale(harness)  # The 429 still holds.
    await harness.wait(20)
    assert not await stale(harness) and await moves(harness) == ["8g", "8r"]
    await harness.wait((await friends.state()).options.pace)
    assert (await moves(harness))[2] == "draw"


async def test_the_sweep_does_not_wait_for_the_clock_to_catch_up(sqlite_url, monkeypatch):
    monkeypatch.setattr(watch, "WATCH_EVERY", 0.02)
    async with Harness(sqlite_url) as harness:
        sweep = harness.app._scheduler.get_job("sweep")
        sweep.modify(next_run_time=datetime.now(UTC) + timedelta(hours=1))
        await until(lambda: sweep.next_run_time.timestamp() < time.time() + 2, 5)


async def test_forgetme_does_not_reset_a_budget_and_the_id_goes_soon_after(sqlite_url):
    async with Harness(sqlite_url, rate=20) as harness:
        jana = harness.tg.person("Jana")
        for _ in range(2):
            for command in "/help", "/rules", "/forgetme":
                await harness.say(jana, jana.private, command)
            if "Ano, smazat" in str(jana.private.messages[-1].buttons):
                await harness.tap(jana, jana.private, "Ano, smazat")
        assert harness.tg.flood_errors == 0 and harness.tg.counts["sendMessage"] == 4
        await harness.wait(10)
        await harness.tap(jana, jana.private, "Ano, smazat")
        await harness.wait(180)
        assert await harness.sql("SELECT * FROM budgets WHERE chat_id = :jana", jana=jana.id) == []
