import aiohttp
import pytest
from pydantic import SecretStr

from tests.faults.table import about_to_win
from tests.support.harness import Harness
from tests.support.postgres import free_port
from zkbot.bot.web import MAX_BODY
from zkbot.demo.webhook import SECRET_HEADER


def hooked(database_url, **settings):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    return Harness(database_url, webhook_url=url, host="127.0.0.1", port=port, **settings)


async def ask(harness, method, path, **request):
    url = f"http://127.0.0.1:{harness.settings['port']}{path}"
    async with aiohttp.ClientSession() as session, session.request(method, url, **request) as response:
        return response.status, await response.text()


async def post(harness, **body):
    status, _ = await ask(
        harness, "POST", "/hook", headers={SECRET_HEADER: harness.tg.webhook.secret}, **body
    )
    return status


def start_from(person):
    user = {"id": person.id, "is_bot": False, "first_name": person.first_name}
    chat = {"id": person.id, "type": "private"}
    return {
        "update_id": 1,
        "message": {"message_id": 1, "date": 1, "from": user, "chat": chat, "text": "/start"},
    }


async def test_a_round_is_played_over_the_webhook(database_url):
    async with hooked(database_url) as harness:
        jana, _ = friends = await about_to_win(harness)
        await friends.play(jana, "Qa")
        assert friends.showing("Vyhrává Jana")
        assert not harness.tg.counts["getUpdates"]


@pytest.mark.parametrize("secret", [None, SecretStr("chosen")])
async def test_the_secret_is_required_whether_or_not_one_is_set(sqlite_url, secret):
    async with hooked(sqlite_url, webhook_secret=secret) as harness:
        update, known = start_from(harness.tg.person("Jana")), harness.tg.webhook.secret
        assert known == "chosen" if secret else len(known) >= 32
        for headers in [{}, *({SECRET_HEADER: wrong} for wrong in ("", "ž", known[:-1], harness.tg.token))]:
            assert (await ask(harness, "POST", "/hook", json=update, headers=headers))[0] == 403
        assert await harness.sql("SELECT * FROM groups") == []
        assert await post(harness, json=update) == 200
        assert len(await harness.sql("SELECT * FROM groups")) == 1


async def test_oversized_and_malformed_bodies_are_refused(sqlite_url):
    async def endless():
        for _ in range(MAX_BODY // 1000 + 10):
            yield b" " * 1000

    async with hooked(sqlite_url) as harness:
        update = start_from(harness.tg.person("Jana"))
        assert await post(harness, json=update | {"padding": "x" * MAX_BODY}) == 413
        assert await post(harness, data=endless()) == 413
        for body in b"", b"{", b"\xff\xfe", b"[" * 100_000:
            assert await post(harness, data=body) == 400
        gzipped = {SECRET_HEADER: harness.tg.webhook.secret, "Content-Encoding": "gzip"}
        assert (await ask(harness, "POST", "/hook", headers=gzipped, data=b"\x1f\x8b broken"))[0] == 400
        # Telegram would offer these again for a day if they were refused.
        for odd in [], 7, {}, update | {"update_id": 2**70}, update | {"update_id": "one"}:
            assert await post(harness, json=odd) == 200
        assert await harness.sql("SELECT * FROM groups") == []


async def test_a_command_that_could_not_be_saved_is_left_for_telegram_to_offer_again(sqlite_url):
    async with hooked(sqlite_url) as harness:
        update = start_from(harness.tg.person("Jana"))
        await harness.sql("ALTER TABLE players RENAME TO away")
        assert await post(harness, json=update) == 503
        await harness.sql("ALTER TABLE away RENAME TO players")
        assert await post(harness, json=update) == 200
        assert len(await harness.sql("SELECT * FROM players")) == 1
        harness.expect_errors("nothing was written")


async def test_healthz_follows_the_database(postgres_url, cluster):
    async with hooked(postgres_url) as harness:
        assert await ask(harness, "GET", "/healthz") == (200, "ok\n")
        name = postgres_url.rpartition("/")[2]
        cluster.drop(name)
        status, _ = await ask(harness, "GET", "/healthz")
        await harness.stop()
        cluster.create(name)
        assert status == 503
        harness.errors.lines.clear()


async def test_metrics_are_closed_without_the_token(sqlite_url):
    async with hooked(sqlite_url) as harness:
        assert (await ask(harness, "GET", "/metrics", headers={"Authorization": "Bearer "}))[0] == 404
    async with hooked(sqlite_url, metrics_token=SecretStr("open-sesame")) as harness:
        for headers in {}, {"Authorization": "Bearer wrong"}:
            assert (await ask(harness, "GET", "/metrics", headers=headers))[0] == 401
        status, body = await ask(harness, "GET", "/metrics", headers={"Authorization": "Bearer open-sesame"})
        assert status == 200 and "zkbot_handling_seconds" in body
