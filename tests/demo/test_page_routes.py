from collections.abc import AsyncIterator

import pytest

from tests.demo.client import Client, Json, keyboard
from zkbot.demo import LocalTelegram
from zkbot.demo.page import mount


@pytest.fixture
async def tg() -> AsyncIterator[LocalTelegram]:
    server = LocalTelegram(rate=0)
    mount(server)
    await server.start()
    yield server
    await server.stop()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.invalid"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://other.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
async def test_other_sites_reach_neither_the_page_nor_the_bot_api(
    tg: LocalTelegram, api: Client, headers: dict[str, str]
) -> None:
    for url in (f"{tg.url}/page/state", api.url("getMe")):
        async with api.session.get(url, headers=headers) as response:
            assert response.status == 403
        async with api.session.get(url, headers={"Origin": tg.url}) as response:
            assert response.status == 200


@pytest.mark.parametrize(
    ("action", "change"),
    [
        ("say", {"text": " "}),
        ("say", {"text": "a" * 4097}),
        ("say", {"text": 7}),
        ("say", {"text": "a", "person": [1]}),
        ("say", {"text": "a", "chat": "other"}),
        ("follow", {"url": "t.me/other_bot?start=a"}),
        ("language", {"language": "xx"}),
        ("limits", {"real": "yes"}),
    ],
)
async def test_a_bad_action_is_refused_and_tells_the_bot_nothing(
    tg: LocalTelegram, api: Client, action: str, change: Json
) -> None:
    before = tg.unconfirmed
    body = {"person": min(tg.people), "chat": "group", **change}
    async with api.session.post(f"{tg.url}/page/{action}", json=body) as response:
        assert (response.status, tg.unconfirmed) == (400, before)


async def test_limits_that_nobody_can_switch_stay_as_they_are(tg: LocalTelegram, api: Client) -> None:
    async with api.session.post(f"{tg.url}/page/limits", json={"real": True}) as response:
        assert (response.status, tg.rate) == (409, 0)


async def test_a_phone_cannot_press_what_it_does_not_see(tg: LocalTelegram, api: Client) -> None:
    jana, petr, *_ = tg.people.values()
    jana.say(jana.private, "/start")
    await api.ok("sendMessage", chat_id=jana.id, text="x", reply_markup=keyboard("K"))
    body = {"person": petr.id, "chat": "private", "message": jana.private.messages[-1].serial, "data": "K"}
    async with api.session.post(f"{tg.url}/page/press", json=body) as response:
        assert (response.status, len(tg.taps)) == (404, 0)
