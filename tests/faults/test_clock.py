"""A system clock that is set back, and a budget that must not be reset."""

import time
from datetime import UTC, datetime, timedelta

from tests.faults.table import dealt, limit_to_twenty, moves, stale
from tests.support.evening import Evening
from tests.support.process import until
from zkbot.bot import app
from zkbot.values.options import HOUR


async def test_after_the_clock_is_set_back_screens_and_timeouts_go_on(evening):
    jana, petr = company = await dealt(evening)
    await limit_to_twenty(evening)
    await company.play(jana, "8g")
    await evening.wait(5)
    evening.tg.fail("429", chat=company.chat, retry_after=7)
    await company.play(petr, "8r")
    await evening.wait(2)

    evening.tg.clock = lambda: evening.now + HOUR  # Telegram's own runs on.
    evening.now -= HOUR
    await evening.wait(1)
    assert await stale(evening)  # The 429 still holds.
    await evening.wait(20)
    assert not await stale(evening) and await moves(evening) == ["8g", "8r"]
    await evening.wait((await company.state()).options.pace)
    assert (await moves(evening))[2] == "draw"


async def test_the_sweep_does_not_wait_for_the_clock_to_catch_up(sqlite_url, monkeypatch):
    monkeypatch.setattr(app, "WATCH_EVERY", 0.02)
    async with Evening(sqlite_url) as evening:
        [sweep] = evening.app._scheduler.get_jobs()
        sweep.modify(next_run_time=datetime.now(UTC) + timedelta(hours=1))
        await until(lambda: sweep.next_run_time.timestamp() < time.time() + 2, 5)


async def test_forgetme_does_not_reset_a_budget_and_the_id_goes_soon_after(sqlite_url):
    async with Evening(sqlite_url, rate=20) as evening:
        jana = evening.tg.person("Jana")
        for _ in range(2):
            for command in "/help", "/rules", "/forgetme":
                await evening.say(jana, jana.private, command)
            if "Ano, smazat" in str(jana.private.messages[-1].buttons):
                await evening.tap(jana, jana.private, "Ano, smazat")
        assert evening.tg.flood_errors == 0 and evening.tg.counts["sendMessage"] == 4
        await evening.wait(10)
        await evening.tap(jana, jana.private, "Ano, smazat")
        await evening.wait(180)
        assert await evening.sql("SELECT * FROM budgets WHERE chat_id = :jana", jana=jana.id) == []
