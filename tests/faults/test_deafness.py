"""The bot knows when it cannot hear, says why, and stops the clocks."""

import asyncio
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from prometheus_client import REGISTRY

from tests.commands.shell import settings_for
from tests.faults.table import data_of, dealt, moves
from tests.faults.test_webhook import ask, hooked
from tests.support.harness import Harness
from tests.support.postgres import free_port
from tests.support.process import until
from zkbot.bot import watch
from zkbot.commands.doctor import data


def deaf(cause):
    return REGISTRY.get_sample_value("zkbot_deaf", {"cause": cause})


def to_fix(sqlite_url):
    return " ".join(each.text for each in data.check(settings_for(sqlite_url)) if not each.healthy)


async def pass_time(harness, seconds):
    """With the watch and the pulse, which go by the real clock. No pulse would be an outage for any bot."""
    for _ in range(seconds // 10):
        harness.now += 10
        await harness.app._webhook.look()
        await harness.app.chores.beat()
        await harness.app.catch_up()


@pytest.fixture
def watchful(monkeypatch):
    monkeypatch.setattr(watch, "WATCH_EVERY", 0.02)


@pytest.mark.parametrize("proxy", ["answers 502", "hangs"])
async def test_behind_a_broken_proxy_a_player_who_taps_is_not_timed_out(sqlite_url, watchful, proxy):
    mended = asyncio.Event()

    async def broken(_):
        if proxy == "hangs":
            await mended.wait()
        return web.Response(status=502)

    async with RawTestServer(broken) as server, hooked(sqlite_url, now=time.time()) as harness:
        jana, _ = friends = await dealt(harness)
        harness.tg.webhook_targets = [str(server.make_url("/"))]
        jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8"))
        await until(lambda: proxy == "hangs" or harness.tg.webhook.last_error)
        await pass_time(harness, 600)  # The tap has long expired.

        assert await moves(harness) == [] and deaf("webhook_failing") == 1
        assert (await ask(harness, "GET", "/healthz"))[0] == 200
        await until(lambda: "Updates do not get through" in to_fix(sqlite_url))
        harness.expect_errors("502 Bad Gateway" if proxy == "answers 502" else "1 are waiting")

        harness.tg.webhook_targets = None
        mended.set()
        jana.say(friends.chat, "/help")
        await until(lambda: not harness.tg.unconfirmed)
        harness.now += 2
        await harness.settle()
        assert await moves(harness) == [] and deaf("webhook_failing") == 0
        await harness.wait((await friends.state()).options.pace)
        assert (await moves(harness))[0] == "draw"
        await until(lambda: not to_fix(sqlite_url))


async def test_the_webhook_is_checked_just_before_a_timeout(sqlite_url, monkeypatch):
    monkeypatch.setattr(watch, "WATCH_EVERY", 3600)
    async with hooked(sqlite_url) as harness:
        jana, _ = friends = await dealt(harness)
        await harness.wait((await friends.state()).options.pace - 2)
        harness.tg.webhook_targets = [f"http://127.0.0.1:{free_port()}/"]
        jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8"))
        await until(lambda: harness.tg.webhook.last_error)
        await pass_time(harness, 10)
        assert await moves(harness) == []
        harness.expect_errors("Connection failed")


async def test_a_command_that_we_refuse_stops_no_other_chats_clock(sqlite_url, watchful, monkeypatch):
    monkeypatch.setattr("zkbot.demo.webhook.LONGEST_RETRY", 0.05)
    async with hooked(sqlite_url) as harness:
        await dealt(harness)
        [eva] = other = await harness.group_of("Eva")
        harness.tg.fail("502", "getChatMember", times=None)
        eva.say(other.chat, "/settings")
        await until(lambda: harness.tg.webhook.last_error)
        for _ in range(10):
            await pass_time(harness, 10)
            await until(lambda: harness.tg.webhook.last_error[0] == harness.now)
            assert harness.app.hearing()
        assert (await moves(harness))[0] == "draw"


async def test_both_bots_say_so_when_a_poller_takes_the_webhook(sqlite_url, watchful, caplog):
    async with hooked(sqlite_url, now=time.time()) as live:
        await dealt(live)
        laptop = Harness(sqlite_url, now=live.now)
        laptop.tg = live.tg
        await laptop.start()
        await laptop.stop()
        assert "Removing this token's webhook at 127.0.0.1" in caplog.text and "/hook" not in caplog.text

        await pass_time(live, 600)
        assert await moves(live) == [] and deaf("webhook_taken") == 1
        await until(lambda: "has removed or moved the webhook" in to_fix(sqlite_url))
        live.expect_errors("has removed or moved the webhook")


async def test_a_poller_that_cannot_reach_telegram_shows_it(sqlite_url, watchful):
    async with Harness(sqlite_url, now=time.time()) as harness:
        harness.tg.fail("502", "getUpdates", times=None)
        harness.tg.push({})  # Ends the poll that is open.
        await until(lambda: "does not answer" in to_fix(sqlite_url))
        assert deaf("unreachable") == 1
        harness.tg.heal()
        await harness.settle()
        assert deaf("unreachable") == 0
