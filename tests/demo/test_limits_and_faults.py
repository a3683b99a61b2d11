import asyncio
from random import Random

import aiohttp
import pytest

from tests.demo.client import Client, Clock
from zkbot.demo import Chat, LocalTelegram, Person


async def test_the_minute_slides_and_counts_edits_but_not_deletions(
    tg: LocalTelegram, api: Client, group: Chat, clock: Clock
) -> None:
    tg.rate = 20
    it = {
        "chat_id": group.id,
        "message_id": (await api.ok("sendMessage", chat_id=group.id, text="x"))["message_id"],
    }
    for number in range(19):
        clock.now += 1
        await api.ok("editMessageText", text=str(number), **it)
    assert (await api.raw("editMessageText", text="y", **it))["parameters"] == {"retry_after": 41}
    await api.ok("deleteMessage", **it)
    clock.now += 41
    await api.ok("sendMessage", chat_id=group.id, text="x")
    assert await api.refusal("sendMessage", chat_id=group.id, text="x") == "Too Many Requests: retry after 1"
    assert tg.flood_errors == 2


async def test_a_private_chat_is_limited_in_bursts_only(
    tg: LocalTelegram, api: Client, petr: Person, clock: Clock
) -> None:
    tg.rate = 20
    petr.say(petr.private, "/start")
    for _ in range(6):
        replies = [await api.raw("sendMessage", chat_id=petr.id, text="x") for _ in range(6)]
        assert [reply["ok"] for reply in replies] == [True] * 5 + [False]
        clock.now += 3


async def test_a_fault_hits_only_its_method_and_chat_so_many_times(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person
) -> None:
    petr.say(petr.private, "/start")
    tg.fail("429", chat=group, times=2, retry_after=7)
    await api.ok("getChatMember", chat_id=group.id, user_id=petr.id)
    await api.ok("sendMessage", chat_id=petr.id, text="x")
    replies = [await api.raw("sendMessage", chat_id=group.id, text="x") for _ in range(3)]
    assert [reply.get("parameters") for reply in replies] == [{"retry_after": 7}] * 2 + [None]
    assert tg.flood_errors == 0


async def test_a_lasting_fault_ends_with_heal(tg: LocalTelegram, api: Client) -> None:
    tg.fail("500", method="getMe", times=None)
    assert [await api.refusal("getMe") for _ in range(3)] == ["Internal Server Error"] * 3
    tg.heal()
    tg.fail("502", method="getMe")
    async with api.session.post(api.url("getMe")) as response:
        assert (response.status, response.content_type) == (502, "text/html")
    await api.ok("getMe")


@pytest.mark.parametrize(("kind", "done"), [("drop", False), ("lost_reply", True)])
async def test_a_closed_connection_may_hide_a_sent_message(
    tg: LocalTelegram, api: Client, group: Chat, kind: str, done: bool
) -> None:
    tg.fail(kind)
    with pytest.raises(aiohttp.ServerDisconnectedError):
        await api.raw("sendMessage", chat_id=group.id, text="x")
    assert (group.messages[-1].text == "x") is done
    assert tg.calls[-1].fault == kind


async def test_a_slow_call_is_done_long_before_its_reply(tg: LocalTelegram, api: Client, group: Chat) -> None:
    tg.fail("slow", delay=3600)
    done = asyncio.Event()
    tg.on_call(lambda call: done.set())
    request = asyncio.create_task(api.raw("sendMessage", chat_id=group.id, text="x"))
    await done.wait()
    await api.ok("getMe")
    assert group.messages[-1].text == "x" and not request.done()
    request.cancel()


async def test_chaos_is_repeatable_from_its_seed(tg: LocalTelegram, api: Client, group: Chat) -> None:
    runs = []
    for _ in range(2):
        tg.chaos(Random(1), 0.5, kinds=("429", "500"))
        runs.append(
            [(await api.raw("sendMessage", chat_id=group.id, text="x")).get("error_code") for _ in range(20)]
        )
    assert runs[0] == runs[1] and set(runs[0]) == {None, 429, 500}


async def test_latency_holds_a_call_on_its_way_there(tg: LocalTelegram, api: Client, group: Chat) -> None:
    delays = iter([7200, 0])
    arrived = asyncio.Event()
    tg.latency = lambda: arrived.set() or next(delays)
    far = asyncio.create_task(api.raw("sendMessage", chat_id=group.id, text="far"))
    await arrived.wait()
    await api.ok("sendMessage", chat_id=group.id, text="near")
    assert [each.text for each in group.messages if each.text in ("far", "near")] == ["near"]
    far.cancel()
