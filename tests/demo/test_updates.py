import asyncio
from collections.abc import AsyncIterator
from random import Random

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.demo.client import Client, Clock, Json
from zkbot.demo import Chat, LocalTelegram, Person
from zkbot.demo.addresses import is_loopback


async def waiting_poll(api: Client) -> asyncio.Task[Json]:
    api.tg.listening.clear()
    poll = asyncio.create_task(api.raw("getUpdates", timeout=30))
    await api.tg.listening.wait()
    return poll


async def test_a_long_poll_wakes_and_repeats_until_acknowledged(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person
) -> None:
    poll = await waiting_poll(api)
    petr.say(group, "/new")
    assert (await poll)["result"] == await api.updates() == [tg.last_update]
    assert tg.unconfirmed == 1
    assert await api.updates() == []
    assert tg.unconfirmed == 0


async def test_a_second_poller_ends_the_first_and_stopping_ends_the_second(
    tg: LocalTelegram, api: Client
) -> None:
    first, second = await waiting_poll(api), await waiting_poll(api)
    assert (await first)["description"].startswith("Conflict: terminated by other getUpdates request")
    await tg.stop()
    assert (await second)["result"] == []


async def test_allowed_updates_stay_until_set_again(api: Client, group: Chat, petr: Person) -> None:
    await api.updates(allowed_updates=["message"])
    await api.updates()
    petr.press(petr.say(group, "a"), "x")
    assert len(await api.updates(allowed_updates=[])) == 1
    petr.press(petr.say(group, "b"), "x")
    assert len(await api.updates()) == 2


async def test_taps_expire_long_before_messages(api: Client, group: Chat, petr: Person, clock: Clock) -> None:
    petr.press(petr.say(group, "a"), "x")
    clock.now += 151
    assert ["message" in update for update in await api.ok("getUpdates")] == [True]
    clock.now += 24 * 3600
    assert await api.ok("getUpdates") == []


async def test_reordered_repeated_and_malformed_updates_each_arrive_once(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person
) -> None:
    tg.hold()
    for text in "abcdef":
        petr.say(group, text)
    tg.repeat(tg.last_update)
    tg.push({"message": {"text": "?"}})
    assert await api.updates() == []
    tg.release(Random(1))
    texts = ""
    while batch := await api.updates():
        texts += "".join(update["message"]["text"] for update in batch)
    assert sorted(texts) == sorted("abcdeff?") and texts != "abcdeff?"


class Hook:
    """A webhook that answers with the given statuses, then with 200."""

    def __init__(self) -> None:
        self.url = ""
        self.statuses: list[int] = []
        self.received: asyncio.Queue[tuple[str, str | None, str]] = asyncio.Queue()

    async def handle(self, request: web.Request) -> web.Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        self.received.put_nowait((request.path, secret, (await request.json())["message"]["text"]))
        return web.Response(
            status=self.statuses.pop(0) if self.statuses else 200, headers={"Location": "/moved"}
        )

    async def take(self, count: int) -> list[tuple[str, str | None, str]]:
        return [await asyncio.wait_for(self.received.get(), 5) for _ in range(count)]


@pytest.fixture
async def hook() -> AsyncIterator[Hook]:
    hook, app = Hook(), web.Application()
    app.router.add_post("/{name}", hook.handle)
    async with TestServer(app) as server:
        hook.url = str(server.make_url("/"))
        yield hook


async def test_a_webhook_is_retried_in_order_and_not_redirected(
    api: Client, group: Chat, petr: Person, hook: Hook
) -> None:
    hook.statuses = [500, 307]
    petr.say(group, "a")
    await api.ok("setWebhook", url=f"{hook.url}in", secret_token="s3")
    petr.say(group, "b")
    assert await hook.take(4) == [("/in", "s3", text) for text in "aaab"]
    assert "webhook is active" in await api.refusal("getUpdates")
    assert "307" in (await api.ok("getWebhookInfo"))["last_error_message"]


async def test_what_a_webhook_refused_can_be_polled(
    api: Client, group: Chat, petr: Person, hook: Hook
) -> None:
    hook.statuses = [500] * 1000
    await api.ok("setWebhook", url=f"{hook.url}in")
    petr.say(group, "a")
    await hook.take(1)
    assert (await api.ok("getWebhookInfo"))["pending_update_count"] == 1
    await api.ok("deleteWebhook")
    assert [update["message"]["text"] for update in await api.updates()] == ["a"]


async def test_targets_take_turns_in_place_of_the_webhook(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person, hook: Hook
) -> None:
    tg.webhook_targets = [f"{hook.url}one", f"{hook.url}two"]
    await api.ok("setWebhook", url=f"{hook.url}balancer")
    for text in "abc":
        petr.say(group, text)
    assert [path for path, _, _ in await hook.take(3)] == ["/one", "/two", "/one"]


async def test_a_bad_webhook_is_refused(api: Client, hook: Hook) -> None:
    assert "loopback" in await api.refusal("setWebhook", url="not-an-address")
    assert "secret token" in await api.refusal("setWebhook", url=hook.url, secret_token="a:b")


def test_only_this_machine_counts_as_loopback() -> None:
    assert all(map(is_loopback, ["http://127.0.0.1:1/a", "https://localhost/", "http://[::1]:1"]))
    others = [
        "https://bot.invalid",
        "http://127.0.0.1.invalid",
        "http://127.0.0.1@bot.invalid",
        "http://[",
        "",
    ]
    assert not any(map(is_loopback, others))
