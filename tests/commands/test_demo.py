import asyncio
import re
import signal

import aiohttp
import psutil

from tests.commands.shell import files_in, line_with, reaching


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
        assert [f"http://{ip}:{port}/" for ip, port in listening] == [address]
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
