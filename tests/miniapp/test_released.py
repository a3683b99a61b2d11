"""Connections that do nothing are closed, and shut no player out."""

import asyncio

import aiohttp

from tests.support.harness import with_app
from zkbot.bot import idlers


async def test_silent_connections_make_room_for_a_player_and_are_closed_in_time(sqlite_url, monkeypatch):
    monkeypatch.setattr(idlers, "MOST", 5)
    async with with_app(sqlite_url) as harness, aiohttp.ClientSession() as session, asyncio.timeout(8):
        address = ("127.0.0.1", harness.settings["port"])
        player = await session.ws_connect("http://{}:{}/app/ws".format(*address))
        silent = [await asyncio.open_connection(*address) for _ in range(9)]
        assert [await reader.read() for reader, _ in silent[:4]] == [b""] * 4
        assert (await session.get("http://{}:{}/healthz".format(*address))).ok
        await player.send_json({"init_data": "none"})
        assert (await player.receive()).data == 4401

        monkeypatch.setattr(idlers, "FIRST_REQUEST", 0.05)
        reader, halfway = await asyncio.open_connection(*address)
        halfway.write(b"GET /app HTTP/1.1\r\n")
        assert await reader.read() == b""
        for writer in (halfway, *(writer for _, writer in silent)):
            writer.close()
