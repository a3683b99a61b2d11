import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.miniapp.hosting import files_served
from zkbot.commands.doctor import app
from zkbot.settings import Settings

PAGE = '<body data-socket="/ws">'


async def findings(**settings):
    return [str(finding) for finding in await app.check(Settings.model_construct(**settings))]


async def test_a_running_app_is_found_and_a_stopped_one_or_a_lone_name_is_not():
    async with files_served() as url:
        [found] = await findings(app_url=url, app_name="stul")
        assert found.startswith("ok") and "@BotFather" in found
    assert "cannot be reached" in (await findings(app_url=url))[0]
    assert "set both" in (await findings(app_name="stul"))[0]
    assert await findings() == []


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        ({"text": "Welcome to the proxy"}, "not with the app"),
        ({"status": 301, "headers": {"Location": "/elsewhere"}}, "redirects"),
        ({"text": PAGE, "headers": {"X-Frame-Options": "DENY"}}, "X-Frame-Options"),
        ({"text": PAGE}, "WebSockets"),
    ],
)
async def test_what_a_proxy_can_spoil_is_named(answer, trouble):
    async def respond(_):
        return web.Response(**answer)

    proxy = web.Application()
    proxy.router.add_get("/", respond)
    async with TestServer(proxy) as server:
        [found] = await findings(app_url=str(server.make_url("/")))
    assert found.startswith("FIX") and trouble in found
