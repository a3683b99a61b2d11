import asyncio

import aiohttp

from tests.faults.table import dealt, moves
from tests.support.process import until
from zkbot.bot import polling


async def test_a_second_poller_is_named_in_the_log_and_stops_the_clocks_until_it_goes(on_sqlite, monkeypatch):
    monkeypatch.setattr(polling, "_AFTER_CONFLICT", 2)
    jana, _ = friends = await dealt(on_sqlite)
    async with asyncio.timeout(30), aiohttp.ClientSession() as rival:
        while on_sqlite.app.hearing():
            (await rival.post(f"{on_sqlite.tg.url}/bot{on_sqlite.tg.token}/getUpdates")).close()
    on_sqlite.now += 600
    on_sqlite.expect_errors("Another process is polling with this token")

    await until(on_sqlite.app.hearing)
    await on_sqlite.settle()
    assert await moves(on_sqlite) == []
    await friends.play(jana, "8g")
    assert await moves(on_sqlite) == ["8g"]
