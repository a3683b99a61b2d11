"""What an operator's host puts around the bot: a pooler, a schema, a proxy, a disk, a flaky start."""

import asyncio

import aiohttp
import psycopg
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.commands.shell import line_with, reaching
from tests.faults.table import dealt, stale
from tests.support.harness import Harness
from tests.support.postgres import free_port, pgbouncer, pgbouncer_bin
from zkbot.bot.api import Api
from zkbot.errors import Fatal
from zkbot.store import schema
from zkbot.store.database import parse_url

LIMITS = "SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')"


@pytest.mark.skipif(not pgbouncer_bin(), reason="PgBouncer is not installed")
async def test_a_round_is_played_through_pgbouncer_in_transaction_mode(cluster):
    cluster.create("pooled")
    async with pgbouncer(cluster) as port:
        url = f"postgresql://zkbot@127.0.0.1:{port}/pooled"
        schema.migrate(parse_url(url))
        async with Harness(url) as harness:
            friends = await dealt(harness)
            await friends.play_out()
            assert friends.showing("1. kolo ligy") and not await stale(harness)
            assert await harness.sql(LIMITS) == [("3s", "30s")]
        with psycopg.connect(url) as neighbour:
            assert neighbour.execute(LIMITS).fetchall() == [("0", "0")]


async def test_options_in_the_address_are_kept_beside_our_own(cluster):
    plain = cluster.create("with_a_schema")
    with psycopg.connect(plain) as connection:
        connection.execute("CREATE SCHEMA x")
    url = f"{plain}?options=-csearch_path%3Dx"
    schema.migrate(parse_url(url))
    async with Harness(url) as harness:
        await harness.group_of("Jana")
        assert await harness.sql("SELECT title FROM x.groups") == [("Chalupa",)]
        assert await harness.sql(LIMITS) == [("3s", "30s")]


@pytest.fixture
async def proxy(tg, monkeypatch):
    """It leads to the local server, whatever address is asked for."""
    for name in "http_proxy", "https_proxy", "no_proxy":
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)

    async def forward(request):
        server.asked.append(request.method)
        if request.method == "CONNECT":
            return web.Response(status=403)
        async with aiohttp.request("POST", tg.url + request.path) as answer:
            return web.json_response(await answer.json())

    async with RawTestServer(forward) as server:
        server.asked, server.address = [], f"127.0.0.1:{server.port}"
        yield server


@pytest.mark.parametrize(
    ("variables", "use_proxy", "asked"),
    [
        ({"HTTP_PROXY": "http://{}"}, True, ["POST"]),
        ({"http_proxy": "{}"}, True, ["POST"]),
        ({"HTTP_PROXY": "http://{}", "NO_PROXY": "example.org, 127.0.0.1"}, True, []),
        ({"HTTP_PROXY": "http://{}", "NO_PROXY": "*"}, True, []),
        ({"HTTPS_PROXY": "http://{}"}, True, []),
        ({"HTTP_PROXY": "http://{}"}, False, []),
    ],
)
async def test_the_proxy_variables(tg, proxy, monkeypatch, variables, use_proxy, asked):
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(proxy.address))
    api = Api(tg.token, tg.url, use_proxy)
    await api.open()
    await api.close()
    assert proxy.asked == asked and api.bot.username == tg.username


async def test_a_proxy_that_refuses_https_is_named_without_its_password(tg, proxy, monkeypatch):
    monkeypatch.setattr("zkbot.bot.api._PAUSES", ())
    monkeypatch.setenv("HTTPS_PROXY", f"http://me:hunter2@{proxy.address}")
    with pytest.raises(Fatal, match=r"through the proxy at 127\.0\.0\.1") as failure:
        await Api(tg.token, tg.url.replace("http:", "https:")).open()
    assert proxy.asked == ["CONNECT"] and "hunter2" not in str(failure.value)


@pytest.mark.parametrize("hooked", [False, True], ids=["polling", "webhook"])
async def test_a_start_outlasts_a_502_and_a_revoked_token_ends_in_a_sentence(zkbot, tg, sqlite_url, hooked):
    for method in "getMe", "getWebhookInfo", "deleteWebhook", "setWebhook":
        tg.fail("502", method)
    port = free_port()
    hook = {"ZKBOT_WEBHOOK_URL": f"http://127.0.0.1:{port}/", "PORT": port} if hooked else {}
    async with zkbot.start("run", **reaching(tg), DATABASE_URL=sqlite_url, **hook) as bot:
        await line_with(bot, "is running")
        tg.token = "1:another"
        tg.updates.interrupt()
        said, _ = await asyncio.wait_for(bot.communicate(), 30)
    assert bot.returncode == 1 and b"Traceback" not in said and b"not found" not in said
    assert said.splitlines()[-1] == b"The Bot API server rejected ZKBOT_TOKEN: check it with @BotFather."


@pytest.mark.parametrize("result", [..., None, [1], {"id": 1}, {"id": 1, "is_bot": True, "first_name": "Z"}])
async def test_an_incomplete_getme_ends_in_a_sentence(result):
    async def odd(_):
        return web.json_response({"ok": True} if result is ... else {"ok": True, "result": result})

    async with RawTestServer(odd) as server:
        with pytest.raises(Fatal, match="incomplete answer to getMe: check ZKBOT_API_URL"):
            await Api("1:a", str(server.make_url("")), use_proxy=False).open()
