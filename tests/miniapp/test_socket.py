import asyncio
import logging
from contextlib import asynccontextmanager

import aiohttp

from tests.miniapp.hosting import STRANGER, hosted
from tests.miniapp.launches import NOW
from tests.support.process import until
from zkbot.miniapp.farewell import Farewell
from zkbot.miniapp.limits import Limits


@asynccontextmanager
async def door(url, hands="8g 9r Qa | 7b 9a", talon="", **limits):
    """Gives a table, and a function that opens a socket to it and signs a person in if one is named."""
    async with (
        hosted(url, hands, talon=talon, limits=Limits(**limits)) as table,
        aiohttp.ClientSession() as session,
    ):

        async def enter(number=None, **how):
            socket = await session.ws_connect(f"{table.url}/ws", **how)
            if number:
                await socket.send_json({"init_data": table.launch(number)})
                assert (await socket.receive_json())["type"] == "table"
            return socket

        async with asyncio.timeout(60):
            yield table, enter


async def farewell(socket):
    """The close code, after whatever frames were still on their way."""
    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    return message.data


def tap(data):
    return {"type": "tap", "tap": data}


async def test_a_move_reaches_everyone_and_sent_twice_is_made_once(sqlite_url):
    async with door(sqlite_url, beat=60) as (table, enter):
        jana, petr, onlooker = await enter(1, compress=15), await enter(2), await enter(STRANGER)
        assert not jana.compress
        await jana.send_json(tap("p:2:0:9r"))
        views = [await each.receive_json() for each in (jana, petr, onlooker)]
        assert [(view["top"], view["now"]) for view in views] == [("9r", NOW)] * 3
        assert not (await jana.receive_json())["refused"]
        await jana.send_json(tap("p:2:0:9r"))
        assert (await jana.receive_json())["refused"] and await table.moves() == ["9r"]


async def test_a_bad_first_frame_gets_nothing_but_a_close_code(sqlite_url, caplog):
    caplog.set_level(logging.DEBUG)
    async with door(sqlite_url) as (table, enter):
        launch, jana, petr = table.launch, str(table.user(1)), str(table.user(2))
        for first, why in [
            ({"init_data": launch(1, token="43:OTHER")}, Farewell.REFUSED),
            ({"init_data": launch(1).replace(jana, petr)}, Farewell.REFUSED),
            ({"init_data": launch(1) + "&start_param=x"}, Farewell.REFUSED),
            ({"init_data": launch(1, at=NOW - 90_000)}, Farewell.EXPIRED),
            ({"init_data": 1}, Farewell.REFUSED),
            (tap("p:2:0:9r"), Farewell.REFUSED),
            ({"init_data": launch(1, table="another")}, Farewell.CLOSED),
            ({"init_data": launch(1, table="another"), "table": table.parameter}, Farewell.CLOSED),
            ({"init_data": launch(1, table=None)}, Farewell.CLOSED),
            ({"init_data": launch(1, table=None), "table": "\0"}, Farewell.CLOSED),
            ({"init_data": "x" * 9000}, aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        ]:
            socket = await enter()
            await socket.send_json(first)
            assert (await socket.receive()).data == why, first
        assert "hash=" not in caplog.text and not table.sockets


async def test_a_web_app_launch_names_its_table_beside_the_data(sqlite_url):
    async with door(sqlite_url) as (table, enter):
        socket = await enter()
        await socket.send_json({"init_data": table.launch(2, table=None), "table": table.parameter})
        assert [each["card"] for each in (await socket.receive_json())["hand"]["cards"]] == ["7b", "9a"]


async def test_what_no_page_sends_ends_the_socket(sqlite_url):
    async with door(sqlite_url) as (table, enter):
        for message in [
            *("", "[]", "[" * 5000, b"{}", '{"type":"tap"}', '{"type":"standings","page":-1}'),
            *(
                f'{{"type":"tap","tap":"{data}"}}'
                for data in ("void:1:1:0", "forget", "p:" + "1" * 70, "p:ž")
            ),
        ]:
            socket = await enter(1)
            await (socket.send_bytes if isinstance(message, bytes) else socket.send_str)(message)
            assert await farewell(socket) == Farewell.MALFORMED, message[:30]
        assert not await table.moves()


async def test_the_others_get_no_frame_while_a_drawn_card_is_secret(sqlite_url):
    async with door(sqlite_url, " | 7b 9a", "8b 8g", beat=60) as (_, enter):
        jana, petr = await enter(1), await enter(2)
        await jana.send_json(tap("p:2:0:draw"))
        assert (await jana.receive_json())["hand"]["cards"][0]["card"] == "8b"
        await petr.send_json({"type": "rules"})
        assert (await petr.receive_json())["type"] == "rules"


async def test_the_standings_are_for_members_who_may_leaf_through_them(sqlite_url):
    async with door(sqlite_url, "Qa | 7b", beat=60) as (table, enter):
        await table.play("Qa>g")
        jana, onlooker = await enter(1), await enter(STRANGER)
        await onlooker.send_json({"type": "standings", "scope": 0})
        assert (await onlooker.receive_json())["type"] == "standings"  # He has never tapped.
        for _ in range(30):
            await jana.send_json({"type": "standings", "scope": 0})
            assert [row["name"] for row in (await jana.receive_json())["rows"]] == ["Jana", "Petr"]
            table.harness.now += 1 / 3


async def test_names_stay_with_members_even_if_nothing_says_who_has_left(sqlite_url):
    async with door(sqlite_url, "8g 9r Qa | 7b 9a | 8b 7r", beat=60) as (table, enter):
        chat, (jana, petr, zofie) = table.friends.chat, table.friends.people
        watching, asking, announced, staying = [await enter(each) for each in (2, 2, 3, STRANGER)]
        chat.leave(petr, announced=False)
        again = await enter()
        await again.send_json({"init_data": table.launch(2)})
        await asking.send_json({"type": "standings", "scope": 0})
        table.harness.now += Limits().vouched
        await table.friends.play(jana, "9r")
        assert (await staying.receive_json())["top"] == (await announced.receive_json())["top"] == "9r"
        chat.leave(zofie)
        for socket in (again, asking, watching, announced):
            assert "jen členové" in (await socket.receive_json())["text"]
            assert (await socket.receive()).data == Farewell.NO_MEMBER

        table.harness.tg.fail("500", "getChatMember", times=None)
        await enter(1)
        unknown = await enter()
        await unknown.send_json({"init_data": table.launch(STRANGER)})
        assert "nepotvrdil" in (await unknown.receive_json())["text"]
        assert (await unknown.receive()).data == Farewell.NO_MEMBER


async def test_strangers_have_little_time_and_room_to_sign_in(sqlite_url):
    async with door(sqlite_url, sign_in=0.5, signing_in=1) as (_, enter):
        silent = await enter()
        await enter(1)
        for socket in (silent, await enter()):
            assert await farewell(socket) == Farewell.TOO_SLOW


async def test_messages_are_limited_in_rate_and_pings_count(sqlite_url):
    async with door(sqlite_url, burst=6, rate=1, beat=60) as (table, enter):
        socket = await enter(1)
        for _ in range(3):
            await socket.send_json({"type": "rules"})
            assert (await socket.receive_json())["type"] == "rules"
            table.harness.now += 6
        for _ in range(3):
            await socket.ping()
            await socket.send_json(tap("p:2:0:8g"))
            assert (await socket.receive_json())["type"] == "answer"
        await socket.ping()
        assert await farewell(socket) == Farewell.TOO_FAST


async def test_a_persons_oldest_socket_gives_way(sqlite_url):
    async with door(sqlite_url, sockets_a_person=2, beat=60) as (_, enter):
        petr, oldest, *newer = [await enter(number) for number in (2, 1, 1, 1)]
        assert await farewell(oldest) == Farewell.REPLACED
        await newer[0].send_json(tap("p:2:0:9r"))
        assert [(await each.receive_json())["top"] for each in (petr, *newer)] == ["9r"] * 3


async def test_a_quiet_socket_gets_beats_and_ends_with_its_launch(sqlite_url):
    async with door(sqlite_url, beat=0.4, launch_age=10) as (table, enter):
        table.harness.now += 9.3
        socket = await enter(1)
        assert await socket.receive_json() == {"type": "beat"}
        assert await farewell(socket) == Farewell.EXPIRED


async def test_a_closed_table_ends_its_sockets(sqlite_url):
    async with door(sqlite_url) as (table, enter):
        socket, jana = await enter(1), table.friends.people[0]
        await table.friends.say(jana, "/stop")
        await table.friends.tap(jana, "Ano")
        assert await farewell(socket) == Farewell.CLOSED


async def test_a_failing_game_tells_the_page_to_come_back(sqlite_url, caplog):
    async with door(sqlite_url) as (table, enter):
        socket = await enter(1)
        await table.alter(shuffler=4)  # There is no such seat.
        table.wake()
        assert await farewell(socket) == Farewell.COME_BACK
        table.harness.expect_errors("A socket of the Mini App failed")
    assert "hash=" not in caplog.text


async def clog(table, petr):
    """Changes the table until only Petr, who must get each change, keeps up. Returns how many it took."""
    look, lookers, log = table.tables.look, [], (await table.deal()).log

    def counted(viewer, admin):
        lookers.append(viewer.person.user_id)
        return look(viewer, admin)

    table.tables.look = counted
    for beers in range(1, 500):
        lookers.clear()
        # Far longer than a real frame, to fill the network's buffers soon.
        await table.alter(beers=beers, log=log * 2000)
        table.wake()
        assert f" {beers} " in (await petr.receive_json())["notes"][0]
        if lookers == [table.user(2)]:
            await table.alter(beers=0, log=log)
            return beers
    raise AssertionError("the buffers never filled")


async def test_a_slow_reader_delays_no_one_and_then_gets_only_the_newest_view(sqlite_url):
    async with door(sqlite_url, beat=60) as (table, enter):
        await table.play("9r")
        await table.harness.settle()
        slow, petr = await enter(1), await enter(2)
        sent = await clog(table, petr)
        for move in ("9a", "draw", "draw"):
            await table.play(move)
            await petr.receive_json()
        views = [await slow.receive_json()]
        while views[-1]["notes"]:
            views.append(await slow.receive_json())
        assert len(views) <= sent + 1 and len(views[-1]["log"]) == 4


async def test_a_reader_who_stays_stuck_is_dropped(sqlite_url):
    async with door(sqlite_url, stalled=0.5, beat=60) as (table, enter):
        await table.play("9r")
        await table.harness.settle()
        stuck, petr = await enter(1), await enter(2)
        await clog(table, petr)
        await stuck.send_json({"type": "rules"})  # A second sender waits behind the first.
        await until(lambda: table.sockets == 1)
        server = table.harness.app._web.server
        await until(lambda: not any(each.transport and each.writing_paused for each in server.connections))
        assert await farewell(stuck) in (Farewell.TOO_SLOW, None)
