import asyncio

import aiohttp

from tests.faults.table import dealt, moves
from tests.support.process import until
from zkbot.bot import polling


async def test_a_second_poller_is_named_in_the_log_and_stops_the_clocks_until_it_goes(lite, monkeypatch):
    monkeypatch.setattr(polling, "_AFTER_CONFLICT", 2)
    jana, _ = company = await dealt(lite)
    async with asyncio.timeout(30), aiohttp.ClientSession() as rival:
        while lite.app.hearing():
            (await rival.post(f"{lite.tg.url}/bot{lite.tg.token}/getUpdates")).close()
    lite.now += 600
    lite.expect_errors("Another process is polling with this token")

    await until(lite.app.hearing)
    await lite.settle()
    assert await moves(lite) == []
    await company.play(jana, "8g")
    assert await moves(lite) == ["8g"]
