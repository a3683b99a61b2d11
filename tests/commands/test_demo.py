import asyncio
import re
import signal
from contextlib import suppress

import aiohttp
import psutil

from tests.commands.shell import files_in, line_with, reaching
from zkbot.bot.app import App
from zkbot.commands import demo as demo_command
from zkbot.demo import LocalTelegram
from zkbot.store import budgets


async def address_of(demo):
    return re.search(r"http://\S+", await line_with(demo, "The demo is at")).group()


async def test_the_demo_stays_on_loopback_and_away_from_the_real_bot(zkbot, tg, sqlite_url):
    (zkbot.folder / ".env").write_text(f"ZKBOT_WEBHOOK_URL={tg.url}\nPORT=not even valid\n")
    before = files_in(zkbot.folder)

    async with zkbot.start("demo", "--no-browser", **reaching(tg), DATABASE_URL=sqlite_url) as demo:
        address = await address_of(demo)
        async with aiohttp.request("GET", address) as page:
            assert page.status == 200 and "Zelený král" in await page.text()
        process = psutil.Process(demo.pid)
        listening = [each.laddr for each in process.net_connections() if each.status == "LISTEN"]
        assert [ip for ip, _ in listening] == ["127.0.0.1"] * 2  # The page's port, and the Mini App's.
        assert address in [f"http://{ip}:{port}/" for ip, port in listening]
        assert address.startswith("http://127.0.0.1:")
        databases = [each.path for each in process.open_files() if "sqlite3" in each.path]
        assert databases and all("zkbot-demo-" in path for path in databases)
        demo.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(demo.wait(), 10) == 0

    assert not tg.calls
    assert files_in(zkbot.folder) == before


async def test_with_no_token_or_demo_says_so_and_opens_the_browser(zkbot):
    async with zkbot.start("run", "--or-demo", BROWSER="echo browsing %s") as demo:
        assert "this is the demo" in await line_with(demo, "ZKBOT_TOKEN is not set")
        address = await address_of(demo)
        assert address in await line_with(demo, "browsing")


async def test_real_limits_are_on_from_the_start_when_asked_for(zkbot):
    async with zkbot.start("demo", "--no-browser", "--real-limits") as demo:
        address = await address_of(demo)
        async with aiohttp.request("GET", f"{address}page/state") as state:
            assert (await state.json())["limits"] == {"real": True, "switchable": True}


async def test_the_switch_changes_the_bot_and_the_server_together(monkeypatch, tmp_path):
    bots = asyncio.Queue()
    server = LocalTelegram(rate=0)

    class Watched(App):
        def __init__(self, settings, **how):
            super().__init__(settings, **how)
            self.limits = (settings.rate, settings.ephemeral_counts)

        async def start(self):
            self.inherited = await self.spent()
            await super().start()
            bots.put_nowait(self)

        async def spent(self):
            held = await self.database.write(lambda conn: budgets.lock_own(conn, list(server.chats)))
            return sum(len(budget.calls) for budget in held.values())

    async def switch(real):
        async with aiohttp.request("POST", f"{server.url}/page/limits", json={"real": real}) as response:
            assert response.status == 200

    monkeypatch.setattr(demo_command, "App", Watched)
    monkeypatch.setattr(demo_command, "LocalTelegram", lambda **_: server)
    serving = asyncio.create_task(demo_command._serve(tmp_path, 0, False, real_limits=False))
    try:
        async with asyncio.timeout(30):
            bot = await bots.get()
            assert (bot.limits, server.rate) == ((300, False), 0)
            while not await bot.spent():  # Until it has greeted the group.
                await asyncio.sleep(0.01)

            await switch(False)
            await switch(True)
            await switch(True)
            bot = await bots.get()
            assert (bot.limits, server.rate, bot.inherited) == ((20, True), 20, 0)

            await switch(False)
            bot = await bots.get()
            assert (bot.limits, server.rate, bots.empty()) == ((300, False), 0, True)
    finally:
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving
