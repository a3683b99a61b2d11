from collections.abc import AsyncIterator

import aiohttp
import pytest

from tests.demo.client import Client, Clock
from zkbot.demo import Chat, LocalTelegram, Person


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
async def tg(clock: Clock) -> AsyncIterator[LocalTelegram]:
    server = LocalTelegram(clock=clock, rate=0)
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def api(tg: LocalTelegram) -> AsyncIterator[Client]:
    async with aiohttp.ClientSession() as session:
        yield Client(tg, session)


@pytest.fixture
def jana(tg: LocalTelegram) -> Person:
    return tg.person("Jana")


@pytest.fixture
def petr(tg: LocalTelegram) -> Person:
    return tg.person("Petr")


@pytest.fixture
async def group(tg: LocalTelegram, api: Client, jana: Person, petr: Person) -> Chat:
    """A group that has the bot, with no update waiting."""
    chat = tg.group("Chata", [jana, petr], admins=[jana])
    chat.add_bot(jana)
    await api.ok("deleteWebhook", drop_pending_updates=True)
    return chat
