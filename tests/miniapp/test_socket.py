import asyncio
import logging
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.miniapp.launches import NOW, TABLE, launch
from tests.miniapp.pub import STRANGER, Pub, serving
from tests.support.positions import position
from zkbot.miniapp.connection import Farewell
from zkbot.miniapp.limits import Limits


@pytest.fixture
def pub():
    return Pub(position("8g 9r Qa | 7b 9a", "9b"))


@asynccontextmanager
async def door(pub, **limits):
    """Gives a function that opens a socket, and signs a user in if one is named."""
    async with serving(pub, limits=Limits(**limits)) as url, aiohttp.ClientSession() as session:

        async def enter(user=None, **how):
            socket = await session.ws_connect(f"{url}/ws", **how)
            if user:
                await socket.send_json({"init_data": launch(user)})
                assert (await socket.receive_json())["type"] == "table"
            return socket

        async with asyncio.timeout(30):
            yield enter


async def farewell(socket):
    """The close code, after whatever frames were still on their way."""
    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    return message.data


def tap(data):
    return {"type": "tap", "tap": data}


async def test_a_move_reaches_everyone_and_sent_twice_is_made_once(pub):
    async with door(pub) as enter:
        jana, petr, onlooker = await enter(1, compress=15), await enter(2), await enter(STRANGER)
        assert not jana.compress
        await jana.send_json(tap("p:1:0:9r"))
        views = [await each.receive_json() for each in (jana, petr, onlooker)]
        assert [(view["top"], view["now"]) for view in views] == [("9r", NOW)] * 3
        assert not (await jana.receive_json())["refused"]
        await jana.send_json(tap("p:1:0:9r"))
        assert (await jana.receive_json())["refused"] and pub.moves == ["9r"]


@pytest.mark.parametrize(
    ("first", "why"),
    [
        ({"init_data": launch(1, token="43:OTHER")}, Farewell.REFUSED),
        ({"init_data": launch(1).replace("%3A%201", "%3A%202")}, Farewell.REFUSED),
        ({"init_data": launch(1) + "&start_param=x"}, Farewell.REFUSED),
        ({"init_data": launch(1, at=NOW - 90_000)}, Farewell.EXPIRED),
        ({"init_data": 1}, Farewell.REFUSED),
        (tap("p:1:0:9r"), Farewell.REFUSED),
        ({"init_data": launch(1, table="another")}, Farewell.CLOSED),
        ({"init_data": launch(1, table="another"), "table": TABLE}, Farewell.CLOSED),
        ({"init_data": launch(1, table=None)}, Farewell.CLOSED),
        ({"init_data": launch(1, table=None), "table": "\0"}, Farewell.CLOSED),
        ({"init_data": "x" * 9000}, aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
    ],
)
async def test_a_bad_first_frame_gets_nothing_but_a_close_code(pub, caplog, first, why):
    caplog.set_level(logging.DEBUG)
    async with door(pub) as enter:
        socket = await enter()
        await socket.send_json(first)
        assert (await socket.receive()).data == why
    assert "hash=" not in caplog.text and not pub.watchers


async def test_a_web_app_launch_names_its_table_beside_the_data(pub):
    async with door(pub) as enter:
        socket = await enter()
        await socket.send_json({"init_data": launch(2, table=None), "table": TABLE})
        assert [each["card"] for each in (await socket.receive_json())["hand"]["cards"]] == ["7b", "9a"]


@pytest.mark.parametrize(
    "message",
    [
        *("", "[]", "[" * 5000, b"{}", '{"type":"tap"}', '{"type":"standings","page":-1}'),
        *(f'{{"type":"tap","tap":"{data}"}}' for data in ("join:1", "forget", "p:" + "1" * 70, "p:ž")),
    ],
    ids=lambda message: ascii(message[:30]),
)
async def test_what_no_page_sends_ends_the_socket(pub, message):
    async with door(pub) as enter:
        socket = await enter(1)
        await (socket.send_bytes if isinstance(message, bytes) else socket.send_str)(message)
        assert await farewell(socket) == Farewell.MALFORMED and not pub.moves


async def test_the_others_get_no_frame_while_a_drawn_card_is_secret():
    pub = Pub(position(" | 7b 9a", "9b", "8b 8g"))
    async with door(pub) as enter:
        jana, petr = await enter(1), await enter(2)
        await jana.send_json(tap("p:1:0:draw"))
        assert (await jana.receive_json())["hand"]["cards"][0]["card"] == "8b"
        await petr.send_json({"type": "rules"})
        assert (await petr.receive_json())["type"] == "rules"


async def test_the_standings_are_for_members(pub):
    async with door(pub) as enter:
        jana, onlooker = await enter(1), await enter(STRANGER)
        for socket in (jana, onlooker):
            await socket.send_json({"type": "standings", "scope": 0})
        assert [row["name"] for row in (await jana.receive_json())["rows"]] == ["Jana", "Petr"]
        assert (await onlooker.receive_json())["text"] == "Tabulku vidí jen členové skupiny."


async def test_leafing_through_the_standings_is_not_too_fast(pub):
    async with door(pub) as enter:
        socket = await enter(1)
        for _ in range(30):
            await socket.send_json({"type": "standings"})
            assert (await socket.receive_json())["type"] == "standings"
            pub.now += 1 / 3


async def test_strangers_have_little_time_and_room_to_sign_in(pub):
    async with door(pub, sign_in=0.5, signing_in=1) as enter:
        silent = await enter()
        await enter(1)
        for socket in (silent, await enter()):
            assert await farewell(socket) == Farewell.TOO_SLOW


async def test_messages_are_limited_in_rate_and_pings_count(pub):
    seen = {"type": "seen", "stamp": 1, "revision": 0}
    async with door(pub, burst=6, rate=1) as enter:
        socket = await enter(1)
        for _ in range(3):
            await socket.send_json({"type": "rules"})
            assert (await socket.receive_json())["type"] == "rules"
            pub.now += 60
        for _ in range(4):
            await socket.ping()
            await socket.send_json(seen)
        assert await farewell(socket) == Farewell.TOO_FAST and pub.shown == [(1, 1, 0)] * 3


async def test_a_persons_oldest_socket_gives_way(pub):
    async with door(pub, sockets_a_person=2) as enter:
        petr, oldest, *newer = [await enter(user) for user in (2, 1, 1, 1)]
        assert await farewell(oldest) == Farewell.REPLACED
        pub.play("9r")
        assert [(await each.receive_json())["top"] for each in (petr, *newer)] == ["9r"] * 3


async def test_a_quiet_socket_gets_beats_and_ends_with_its_launch(pub):
    pub.now += 9.3
    async with door(pub, beat=0.4, launch_age=10) as enter:
        socket = await enter(1)
        assert await socket.receive_json() == {"type": "beat"}
        assert await farewell(socket) == Farewell.EXPIRED


async def test_a_closed_table_ends_its_sockets(pub):
    async with door(pub) as enter:
        socket = await enter(1)
        pub.open = False
        pub.changed()
        assert await farewell(socket) == Farewell.CLOSED


async def test_a_failing_game_tells_the_page_to_come_back(pub, caplog):
    async with door(pub) as enter:
        socket = await enter(1)
        pub.round = "unreadable"
        pub.changed()
        assert await farewell(socket) == Farewell.COME_BACK
    assert "A socket of the Mini App failed" in caplog.text and "hash=" not in caplog.text


async def clog(pub, petr):
    """Changes the table until only Petr, who must get each change, keeps up. Returns how many it took."""
    for beers in range(1, 500):
        looks = pub.looks
        # Far longer than a real frame, to fill the network's buffers soon.
        pub.table_extras = {"beers": beers, "log": tuple(pub.log * 1000)}
        pub.changed()
        assert f" {beers} " in (await petr.receive_json())["notes"][0]
        if pub.looks == looks + 1:
            return beers
    raise AssertionError("the buffers never filled")


async def test_a_slow_reader_delays_no_one_and_then_gets_only_the_newest_view(pub):
    pub.play("9r")
    async with door(pub) as enter:
        slow, petr = await enter(1), await enter(2)
        sent = await clog(pub, petr)
        pub.table_extras = {}
        for move in ("9a", "draw", "draw"):
            pub.play(move)
            await petr.receive_json()
        views = [await slow.receive_json()]
        while views[-1]["notes"]:
            views.append(await slow.receive_json())
        assert len(views) <= sent + 1 and len(views[-1]["log"]) == 4


async def test_a_reader_who_stays_stuck_is_dropped(pub):
    pub.play("9r")
    async with door(pub, stalled=0.5) as enter:
        stuck, petr = await enter(1), await enter(2)
        await clog(pub, petr)
        while len(pub.watchers) > 1:
            await asyncio.sleep(0.05)
        assert await farewell(stuck) in (Farewell.TOO_SLOW, None)
