import pytest

from zkbot.demo import LocalTelegram


@pytest.fixture
async def tg():
    server = LocalTelegram(rate=0)
    await server.start()
    yield server
    await server.stop()
